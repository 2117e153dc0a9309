"""The facts about generalisation, against the references."""

import numpy as np
import pytest
from support import statuses, textbook


def test_28_parameters_for_11_points(course):
    found = statuses(textbook(course, "more-parameters-than-points", parameters="28", degree="10"))
    assert found["parameters"] == found["degree"] == "correct"


def test_noise_of_three_tenths_puts_the_floor_at_its_square(course):
    assert statuses(textbook(course, "the-noise-floor", lowest="0.09"))["lowest"] == "correct"
    assert "deviation-as-floor" in textbook(course, "the-noise-floor", lowest="0.3").mistakes


def test_capacity_lowers_only_the_training_error(course):
    rng = np.random.default_rng(0)
    x, x_val = np.linspace(-1, 1, 11), rng.uniform(-1, 1, 20_000)
    y, y_val = (np.sin(np.pi * each) + rng.normal(0, 0.3, each.size) for each in (x, x_val))
    fit = course.references["polynomial_errors"]
    train, val = np.transpose([fit(x, y, x_val, y_val, degree) for degree in range(11)])
    assert (np.diff(train) <= 1e-12).all()
    assert train[10] == pytest.approx(0, abs=1e-12)
    assert 0 < val.argmin() < 10
    assert val.min() > 0.3**2


def test_bias_and_variance_add_up_to_the_error(course):
    rng = np.random.default_rng(0)
    preds, truth = rng.normal(size=(7, 4)), rng.normal(size=4)
    parts = course.references["bias_variance"](preds, truth)
    assert sum(parts) == pytest.approx(np.mean((preds - truth) ** 2))


@pytest.mark.parametrize("n_test", [0, 3])
def test_the_split_uses_each_index_once(course, n_test):
    parts = course.references["three_way_split"](20, 5, n_test, np.random.default_rng(0))
    assert [len(part) for part in parts] == [15 - n_test, 5, n_test]
    assert sorted(np.concatenate(parts)) == list(range(20))
