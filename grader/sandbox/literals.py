"""A given value as the Python that makes it, so that a student can paste it."""

import math
from typing import Any

import numpy as np

from grader.values import is_tensor


def as_code(value: Any) -> str:
    """On one line and in full. It needs `np` in scope, and for a tensor `torch`."""
    if isinstance(value, np.ndarray):
        return _array(value)
    if is_tensor(value):
        return _tensor(value)
    if isinstance(value, float | np.floating):
        return _number(value)
    if isinstance(value, np.generic):
        return repr(value.item())
    if isinstance(value, list):
        return f"[{', '.join(map(as_code, value))}]"
    if isinstance(value, tuple):
        inside = ", ".join(map(as_code, value))
        return f"({inside},)" if len(value) == 1 else f"({inside})"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{as_code(k)}: {as_code(v)}" for k, v in value.items()) + "}"
    if hasattr(value, "bit_generator"):
        return f"np.random.default_rng({value.bit_generator.seed_seq.entropy})"
    return repr(value)


def _number(value: Any) -> str:
    """With its point, since an array of integers behaves otherwise."""
    if math.isnan(value):
        return "np.nan"
    if math.isinf(value):
        return "np.inf" if value > 0 else "-np.inf"
    figures = 7 if isinstance(value, np.float32) else 10
    return repr(float(f"{value:.{figures}g}"))


def _entries(array: Any) -> str:
    return f"[{', '.join(map(_entries, array))}]" if np.ndim(array) else as_code(array[()])


def _array(array: Any) -> str:
    is_usual = array.dtype.name in ("float64", "int64", "bool") or array.dtype.kind == "U"
    if not array.size:
        return f"np.zeros({array.shape}, dtype={array.dtype.name!r})"
    if array.dtype.kind in "UO":
        return f"np.array({as_code(array.tolist())})"
    kind = "" if is_usual else f", dtype=np.{array.dtype.name}"
    return f"np.array({_entries(array)}{kind})"


def _tensor(tensor: Any) -> str:
    array = tensor.detach().numpy()
    parts = [_entries(array)]
    if array.dtype.name not in ("float32", "int64", "bool"):
        parts.append(f"dtype={tensor.dtype}")
    if tensor.requires_grad:
        parts.append("requires_grad=True")
    return f"torch.tensor({', '.join(parts)})"
