"""Values that cannot change, as plain data: a list of a tag and whatever goes with it."""

from collections import namedtuple
from collections.abc import Callable
from functools import cache
from types import MethodType
from typing import Any

import numpy as np

from grader.sandbox.lending import tensors
from grader.sandbox.lending.kinds import Code, plain_dtype

_SINGLE = {"...": Ellipsis, "NotImplemented": NotImplemented}


def is_bare(item: Any) -> bool:
    """Whether MessagePack holds it as it is."""
    if type(item) is int:
        return item.bit_length() < 64
    return item is None or type(item) in (bool, float, str, bytes)


def encoded(item: Any, encode: Code) -> list[Any] | None:
    torch = tensors.library()
    match item:
        case np.generic() if item.dtype.kind in "biufcUS":
            return ["scalar", item.dtype.str, item.tobytes()]
        case np.dtype():
            return ["dtype", item.str]
        case tuple() if hasattr(item, "_fields"):
            return ["namedtuple", type(item).__name__, item._fields, *map(encode, item)]
        case tuple():
            return ["tuple", *map(encode, item)]
        case frozenset():
            return ["frozenset", *map(encode, item)]
        case range() | slice():
            return [type(item).__name__, *map(encode, (item.start, item.stop, item.step))]
        case int():
            return ["int", hex(item)]
        case complex():
            return ["complex", item.real, item.imag]
        case MethodType():
            return ["method", encode(item.__func__), encode(item.__self__)]
        case _ if torch and isinstance(item, torch.dtype | torch.device):
            return [f"torch.{type(item).__name__}", str(item).removeprefix("torch.")]
    return next((["single", name] for name, each in _SINGLE.items() if each is item), None)


def decoded(tag: str, parts: list[Any], decode: Code) -> Any:
    if tag == "namedtuple":
        name, fields, *values = parts
        return _named_tuple(name, tuple(fields))(*map(decode, values))
    return _MAKERS[tag](*map(decode, parts))


@cache
def _named_tuple(name: str, fields: tuple[str, ...]) -> Any:
    return namedtuple(name, fields)


def _torch_dtype(name: str) -> Any:
    if not isinstance(dtype := getattr(tensors.library(), name), tensors.library().dtype):
        raise ValueError("not a type")
    return dtype


_MAKERS: dict[str, Callable[..., Any]] = {
    "scalar": lambda dtype, data: np.frombuffer(data, plain_dtype(dtype))[0],
    "dtype": plain_dtype,
    "tuple": lambda *parts: parts,
    "frozenset": lambda *parts: frozenset(parts),
    "range": range,
    "slice": slice,
    "int": lambda digits: int(digits, 16),
    "complex": complex,
    "method": MethodType,
    "torch.dtype": _torch_dtype,
    "torch.device": lambda name: tensors.library().device(name),
    "single": _SINGLE.__getitem__,
}
