"""Records what PyTorch and scikit-learn compute, for test_recorded.py to compare references with.

    pip install torch scikit-learn
    python tests/recorded/record.py [TOPIC ...]

Each oracle_<topic>.py yields (function, arguments, result, source) from `records()`, and takes its
results from the other library alone.
"""

import importlib
import json
import sys
from pathlib import Path

import numpy as np

HERE = Path(__file__).parent


def encoded(value):
    if hasattr(value, "detach"):
        value = value.detach().numpy()
    if isinstance(value, np.ndarray) and value.ndim:
        return {"array": value.tolist()}
    if isinstance(value, np.ndarray | np.generic):
        return value.item()
    if isinstance(value, tuple):
        return {"tuple": [encoded(part) for part in value]}
    return [encoded(part) for part in value] if isinstance(value, list) else value


def decoded(value):
    if isinstance(value, dict):
        return np.array(value["array"]) if "array" in value else tuple(decoded(value["tuple"]))
    return [decoded(part) for part in value] if isinstance(value, list) else value


def record(topic):
    records = importlib.import_module(f"oracle_{topic}").records()
    lines = [
        json.dumps([function, encoded(list(arguments)), encoded(result), source])
        for function, arguments, result, source in records
    ]
    (HERE / f"{topic}.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    every = [path.stem.removeprefix("oracle_") for path in HERE.glob("oracle_*.py")]
    for topic in sys.argv[1:] or every:
        record(topic)
