"""Data of the right shapes and types to run code on, which says nothing of any row's label."""

import hashlib
import pickle
from typing import Any

import numpy as np

from grader.values import is_tensor, without_tensors


def scrambled(values: dict[str, Any]) -> dict[str, Any]:
    """Each column is shuffled by itself. Only someone who has the data can repeat the shuffle."""
    digest = hashlib.sha256(pickle.dumps(without_tensors(values))).digest()
    rng = np.random.default_rng(list(digest))
    return {name: _shuffled(value, rng) for name, value in values.items()}


def _shuffled(value: Any, rng: np.random.Generator) -> Any:
    if isinstance(value, np.ndarray) and value.ndim:
        return rng.permuted(value, axis=0)
    if is_tensor(value):
        return value.new_tensor(_shuffled(value.detach().numpy(), rng))
    if isinstance(value, dict):
        return {key: _shuffled(part, rng) for key, part in value.items()}
    if isinstance(value, tuple):
        return tuple(_shuffled(part, rng) for part in value)
    if isinstance(value, list):
        return _apart([value[place] for place in rng.permutation(len(value))], rng)
    return value


def _apart(rows: list[Any], rng: np.random.Generator) -> list[Any]:
    """Rows such as (text, label), with their members no longer together."""
    if all(isinstance(row, dict) and row.keys() == rows[0].keys() for row in rows) and rows:
        by_key = {key: _shuffled([row[key] for row in rows], rng) for key in rows[0]}
        return [{key: column[at] for key, column in by_key.items()} for at in range(len(rows))]
    if not all(isinstance(row, list | tuple) and len(row) == len(rows[0]) > 0 for row in rows):
        return rows
    columns = (_shuffled(list(column), rng) for column in zip(*rows, strict=True))
    return [type(rows[0])(row) for row in zip(*columns, strict=True)]
