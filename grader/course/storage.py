"""Values as JSON that any later Python and NumPy can read back. A pickle promises neither."""

import math
from importlib import import_module
from typing import Any

import numpy as np

from grader.sandbox.arguments import GivenFunction
from grader.sandbox.protocol import Raised
from grader.values import Foreign, is_tensor


def stored(value: Any) -> Any:
    """Raises TypeError for a value that has no stored form."""
    match value:
        case np.ndarray() | np.generic():
            entries = np.ravel(value).tolist()
            if value.dtype.kind not in "fib" or not np.isfinite(value).all():
                entries = stored(entries)
            return {"array": [entries, value.dtype.str, value.shape, isinstance(value, np.generic)]}
        case float() if not math.isfinite(value):
            return {"float": str(value)}
        case None | bool() | int() | float() | str():
            return value
        case list():
            return list(map(stored, value))
        case tuple():
            return {"tuple": stored(list(value))}
        case dict():
            return {"dict": stored(list(value.items()))}
        case np.random.Generator():
            return {"generator": value.bit_generator.seed_seq.entropy}  # type: ignore[attr-defined]
        case GivenFunction():
            return {"function": stored(list(value.__reduce__()[1]))}
        case Raised():
            return {"raised": [value.kind, value.message]}
        case Foreign():
            return {"foreign": value.type_name}
    if is_tensor(value):
        return {"tensor": [stored(value.detach().numpy()), value.requires_grad]}
    if isinstance(value, set | range):
        return {type(value).__name__: stored(_parts_of(value))}
    raise TypeError(f"a {type(value).__name__} cannot be stored")


def restored(data: Any) -> Any:
    if isinstance(data, list):
        return list(map(restored, data))
    if not isinstance(data, dict):
        return data
    ((tag, content),) = data.items()
    makers: dict[str, Any] = {
        "array": lambda parts: _array(*parts),
        "float": float,
        "tuple": tuple,
        "dict": dict,
        "generator": lambda seed: np.random.default_rng(seed),
        "function": lambda parts: GivenFunction(*parts),
        "raised": lambda parts: Raised(*parts),
        "foreign": Foreign,
        "tensor": lambda parts: import_module("torch").tensor(parts[0], requires_grad=parts[1]),
        "set": set,
        "range": lambda parts: range(*parts),
    }
    return makers[tag](restored(content))


def _parts_of(value: set[Any] | range) -> list[Any]:
    return list(value) if isinstance(value, set) else [value.start, value.stop, value.step]


def _array(entries: list[Any], dtype: str, shape: list[int], is_scalar: bool) -> Any:
    array = np.array(entries, dtype=dtype).reshape(shape)
    return array[()] if is_scalar else array
