"""The seven founding quizzes, on their textbook numbers."""

import numpy as np
import pytest
from support import statuses, textbook

from grader.quizzes.variants import textbook_variant

KEYS = {
    "forward-pass": {
        "z1": [4, -2],
        "a1": [0.982014, 0.119203],
        "z2": [1.844825, -2.083231],
        "a2": [0.863518, 0.110737],
        "z3": [0.479817, 1.579431],
        "a3": [0.617705, 0.829124],
    },
    "softmax-with-zeros": {"total": 29.853606, "p1": 0.672801},
    "bce-value": {"loss": 0.162519},
    "momentum-steps": {"v1": 0.6, "w1": 0.6, "v2": 1.02, "w2": 1.62},
    "weight-decay": {"grad_total": 0.7, "w_new": 1.93},
    "epoch-count": {"per_epoch": 938, "total": 9380},
    "batchnorm-params": {"learnable": 16},
}
FIRST_LAYERS = "[4, -2] | [0.98, 0.12] | [1.84, -2.08] | [0.86, 0.11]"
TRIES = [
    ("forward-pass", f"{FIRST_LAYERS} | [0.48, 1.58] | [0.62, 0.83]", "correct", None),
    ("forward-pass", f"{FIRST_LAYERS} | [0.47, 1.58] | [0.62, 0.83]", "correct", None),
    (
        "forward-pass",
        "[3, -2] | [0.95, 0.12] | [1.78, -2.02] | [0.86, 0.12] | [0.46, 1.62] | [0.61, 0.83]",
        "partial",
        "no-first-bias",
    ),
    ("softmax-with-zeros", "29.85 | 0.673", "correct", None),
    ("softmax-with-zeros", "29.86 | 0.673", "correct", None),
    ("softmax-with-zeros", "22.85 | 0.879", "partial", "zeros-left-out"),
    ("bce-value", "0.1625", "correct", None),
    ("bce-value", "0.0706", "wrong", "base-10"),
    ("bce-value", "-0.1625", "wrong", "no-minus"),
    ("bce-value", "1.8971", "wrong", "other-label"),
    ("momentum-steps", "0.6 | 0.6 | 1.02 | 1.62", "correct", None),
    ("momentum-steps", "0.6 | 0.6 | 0.48 | 1.08", "partial", "no-velocity"),
    ("momentum-steps", "0.6 | 0.6 | 1.14 | 1.74", "partial", "stale-gradient"),
    ("momentum-steps", "0 | 0 | 0 | 0", "wrong", None),
    ("momentum-steps", "3 | 3 | 2.7 | 5.7", "wrong", None),
    ("weight-decay", "0.7 | 1.93", "correct", None),
    ("weight-decay", "0.6 | 1.94", "partial", "pytorch-form"),
    ("weight-decay", "0.5 | 1.95", "partial", "no-penalty"),
    ("epoch-count", "938 | 9380", "correct", None),
    ("epoch-count", "937 | 9370", "partial", "last-batch-dropped"),
    ("batchnorm-params", "16", "correct", None),
    ("batchnorm-params", "32", "wrong", "running-statistics"),
    ("batchnorm-params", "2", "wrong", "one-pair-per-layer"),
]


def attempt(course, id, line):
    return textbook(course, id, **dict(zip(KEYS[id], line.split(" | "), strict=True)))


@pytest.mark.parametrize("id", KEYS)
def test_keys_and_asked_steps(course, id):
    variant = textbook_variant(course.problem(id))
    assert [step.name for step in variant.quiz.asked] == list(KEYS[id])
    for name, key in KEYS[id].items():
        np.testing.assert_allclose(variant.values[name], key, atol=1e-6)


@pytest.mark.parametrize(("id", "line", "status", "mistake"), TRIES)
def test_each_try_gets_its_status_and_diagnosis(course, id, line, status, mistake):
    mark = attempt(course, id, line)
    assert (mark.status, mark.mistakes) == (status, [mistake] if mistake else [])


def test_one_missing_bias_costs_one_step_of_six(course):
    mark = attempt(course, *TRIES[2][:2])
    assert mark.score == pytest.approx(5 / 6, abs=1e-6)
    assert statuses(mark)["z1"] == "wrong"
    assert "entry 1" in mark.feedback


def test_feedback_says_what_follows_from_what(course):
    assert attempt(course, "momentum-steps", "0.6 | 0.6 | 1.14 | 1.74").feedback == (
        "v1 ✓   w1 ✓   v2 ✗   w2 ✓ (follows from your v2)\n"
        "You reused the first gradient. Take the second one at w1."
    )
