"""The facts that the topic on data and losses teaches."""

import numpy as np
import pytest
from support import central_differences, textbook

from grader.quizzes.variants import draw_variant

BY_HAND = {
    "standardise-test-point": {"mean": "10", "deviation": "5", "z": "1.6"},
    "min-max-test-points": {"scaled": "0.25, 1.2"},
    "raw-pixels-saturate": {"raw_slope": "0.0025", "x": "0.7843", "scaled_slope": "0.25"},
    "stretched-contours": {"losses": "0.04, 4", "stretch": "10"},
    "read-the-outputs": {"target": "1, 0, 0", "predicted": "0, 2, 1, 1", "share": "0.75"},
    "mse-by-hand": {"loss": "5.33", "worst": "78%"},
    "bce-value": {"loss": "0.1625"},
    "bce-of-a-batch": {"losses": "0.105, 0.223, 0.916", "batch": "0.415"},
    "confident-and-wrong": {"losses": "0.105, 2.303, 4.605", "batch": "2.338", "rise": "2.303"},
    "likelihood-and-loss": {"likelihood": "0.36", "loss": "0.341"},
    "best-output-is-posterior": {"slope": "0.3/(1 - p) - 0.7/p", "best": "0.7"},
    "softmax-applied-twice": {"intended": "0.105", "reported": "0.618", "lowest": "0.551"},
    "several-labels-at-once": {"loss": "0.299", "ceiling": "0.5"},
    "gradient-at-a-bad-start": {"ce_slope": "-0.99", "mse_slope": "-0.0196"},
    "zero-training-error": {"r_training": "10%", "m_fresh": "18"},
}


@pytest.mark.parametrize("id", BY_HAND)
def test_textbook_answers(course, id):
    mark = textbook(course, id, **BY_HAND[id])
    assert {part.name for part in mark.parts if part.status == "correct"} == set(BY_HAND[id])


@pytest.mark.parametrize(("p", "cost"), [(0.9, 0.105), (0.1, 2.303), (0.01, 4.605)])
def test_cost_of_the_true_class(course, p, cost):
    categorical = course.references["cross_entropy"](np.array([[1 - p, p]]), np.array([1]))
    binary = course.references["bce"](np.array([1.0]), np.array([p]))
    assert [categorical, binary] == pytest.approx([cost, cost], abs=5e-4)


def test_perfect_predictions_cost_nothing(course):
    y = np.array([0.0, 1.0])
    assert course.references["bce"](y, y) == pytest.approx(0, abs=1e-9)
    assert course.references["cross_entropy"](np.eye(3), np.arange(3)) == 0


def test_confident_mistakes_are_not_capped(course):
    logits = np.array([[0.0, 1000.0]])
    assert course.references["cross_entropy_from_logits"](logits, np.array([0])) == 1000
    assert course.references["bce_from_logits"](np.zeros((1, 1)), logits[:, 1:]) == 1000


def test_scaling_pixels_divides_by_255(course):
    pixels = np.array([[0.0], [51.0], [255.0]])
    train, test = course.references["min_max_scale"](pixels, pixels[1:2])
    assert train == pytest.approx(pixels / 255)
    assert test.item() == pytest.approx(0.2)


def test_statistics_come_from_the_training_set(course):
    train, test = course.references["standardize"](np.c_[[0.0, 4.0]], np.c_[[6.0, 10.0]])
    assert train.ravel().tolist() == [-1, 1]
    assert test.ravel().tolist() == [2, 4]


@pytest.mark.parametrize("shape", [(5,), (1, 3), (4, 3)])
def test_mse_gradient_matches_finite_differences(course, shape):
    y, pred = np.random.default_rng(0).normal(size=(2, *shape))
    numerical = central_differences(lambda at: course.references["mse"](y, at), pred)
    assert course.references["mse_gradient"](y, pred) == pytest.approx(numerical, abs=1e-7)


@pytest.mark.parametrize("student", ["a", "b", "c"])
def test_slopes_at_a_bad_start_match_finite_differences(course, student):
    keys = draw_variant(course.problem("gradient-at-a-bad-start"), student).values
    logits = np.log([[keys["p"], 1 - keys["p"]]])
    functions = course.references
    losses = {
        "ce_slope": lambda z: functions["cross_entropy_from_logits"](z, np.array([0])),
        "mse_slope": lambda z: functions["mse"](np.array([[1, 0]]), functions["softmax"](z)),
    }
    for name, loss in losses.items():
        assert keys[name] == pytest.approx(central_differences(loss, logits)[0, 0], abs=1e-7)


@pytest.mark.parametrize("loss", ["bce", "mse"])
def test_the_best_output_is_the_share_of_ones(course, loss):
    y = np.repeat([1.0, 0.0], [7, 3])
    outputs = np.arange(1, 100) / 100
    assert min(outputs, key=lambda p: course.references[loss](y, np.full(10, p))) == 0.7
