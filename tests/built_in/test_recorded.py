"""References against values recorded from PyTorch and scikit-learn."""

import json

import pytest
from recorded.record import HERE, decoded

from grader.values import Tolerance, equal, to_value

RECORDS = [
    pytest.param(*json.loads(line)[:3], id=f"{path.stem}-{json.loads(line)[0]}")
    for path in sorted(HERE.glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize(("function", "arguments", "recorded"), RECORDS)
def test_reference_agrees(course, function, arguments, recorded):
    result = course.references[function](*decoded(arguments))
    assert equal(to_value(result), to_value(decoded(recorded)), Tolerance(1e-7, 1e-9)), result
