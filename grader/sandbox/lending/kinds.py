"""The kinds of value that can change, and how each is copied and then kept up to date.

A `header` says what is needed to `make` an empty one. Its `state` is what `fill` puts into it.
"""

import json
from collections import OrderedDict, defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np

Code: TypeAlias = Callable[[Any], Any]  # encodes a value that is inside another, or decodes it
_BIT_GENERATORS = ("PCG64", "PCG64DXSM", "MT19937", "Philox", "SFC64")


class Kind(NamedTuple):
    header: Callable[[Any, Code], Any]
    make: Callable[[Any, Code], Any]
    state: Callable[[Any, Code], Any]
    fill: Callable[[Any, Any, Code], None]


def plain_dtype(name: str) -> np.dtype[Any]:
    """Never that of objects, whose bytes would be taken for addresses."""
    dtype = np.dtype(name)
    if dtype.kind not in "biufcUS":
        raise ValueError("not a plain type")
    return dtype


def _fill_array(array: Any, data: bytes, decode: Code) -> None:
    np.asarray(array)[...] = np.frombuffer(data, array.dtype).reshape(array.shape)


def _fill_list(items: list[Any], state: list[Any], decode: Code) -> None:
    items[:] = map(decode, state)


def _fill_set(items: set[Any], state: list[Any], decode: Code) -> None:
    items.clear()
    items.update(map(decode, state))


def _fill_dict(mapping: dict[Any, Any], state: list[Any], decode: Code) -> None:
    pairs = [(decode(key), decode(value)) for key, value in state]
    mapping.clear()
    mapping.update(pairs)


def _fill_generator(generator: Any, state: str, decode: Code) -> None:
    generator.bit_generator.state = json.loads(state)


def _make_generator(name: str, decode: Code) -> Any:
    if name not in _BIT_GENERATORS:
        raise ValueError("not a generator")
    return np.random.Generator(getattr(np.random, name)(0))


def _members(items: Any, encode: Code) -> list[Any]:
    return list(map(encode, items))


def _pairs(mapping: dict[Any, Any], encode: Code) -> list[Any]:
    return [[encode(key), encode(value)] for key, value in mapping.items()]


def _as_json(state: Any) -> str:
    """A generator's state has integers that are too large for MessagePack."""
    return json.dumps(state, default=np.ndarray.tolist)


def _no_header(item: Any, encode: Code) -> None:
    return None


KINDS = {
    "array": Kind(
        lambda array, _: [array.shape, array.dtype.str],
        lambda header, _: np.zeros(header[0], plain_dtype(header[1])),
        lambda array, _: array.tobytes(),
        _fill_array,
    ),
    "list": Kind(_no_header, lambda *_: [], _members, _fill_list),
    "set": Kind(_no_header, lambda *_: set(), _members, _fill_set),
    "dict": Kind(_no_header, lambda *_: {}, _pairs, _fill_dict),
    "OrderedDict": Kind(_no_header, lambda *_: OrderedDict(), _pairs, _fill_dict),
    "defaultdict": Kind(
        lambda mapping, encode: encode(mapping.default_factory),
        lambda factory, decode: defaultdict(decode(factory)),
        _pairs,
        _fill_dict,
    ),
    "Generator": Kind(
        lambda generator, _: type(generator.bit_generator).__name__,
        _make_generator,
        lambda generator, _: _as_json(generator.bit_generator.state),
        _fill_generator,
    ),
    "RandomState": Kind(
        _no_header,
        lambda *_: np.random.RandomState(0),
        lambda generator, _: _as_json(generator.get_state(legacy=False)),
        lambda generator, state, _: generator.set_state(json.loads(state)),
    ),
    "instance": Kind(
        lambda instance, encode: encode(type(instance)),
        lambda header, decode: (cls := decode(header)).__new__(cls),
        lambda instance, encode: _pairs(vars(instance), encode),
        lambda instance, state, decode: _fill_dict(vars(instance), state, decode),
    ),
}


def kind_of(item: object) -> str | None:
    """For any but an instance or a tensor."""
    if isinstance(item, np.ndarray):
        return "array" if item.dtype.kind in "biufcUS" else None
    cls = type(item)
    if cls in (list, set, dict, OrderedDict, defaultdict):
        return cls.__name__
    return cls.__name__ if cls in (np.random.Generator, np.random.RandomState) else None
