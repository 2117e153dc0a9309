"""The facts about searches and cross-validation, against the references."""

import numpy as np
import pytest
from support import textbook


def test_2000_samples_10_folds_and_6_settings(course):
    runs = []

    def val_error(setting, train, val):
        runs.append((len(train), len(val)))
        return abs(setting - 4) + val[0]

    folds = course.references["kfold"](2000, 10)
    assert course.references["choose_by_cv"](val_error, [1, 2, 3, 4, 5, 6], folds) == (4, 900)
    assert runs == [(1800, 200)] * 60
    answers = {"validation": "200", "training": "1800", "runs": "60", "uses": "54"}
    assert textbook(course, "count-the-folds", **answers).status == "correct"


def test_nine_trials_give_three_values_on_a_grid_and_nine_at_random(course):
    tried = []

    def val_loss(lr, lam):
        tried.append(lr)
        return abs(lr - 0.01) + lam

    assert course.references["grid_search"](val_loss, [0.1, 0.01, 1], [3, 1, 2]) == (0.01, 1, 1)
    assert (len(tried), len(set(tried))) == (9, 3)
    assert len(set(course.references["log_uniform"](0.01, 1, 9, np.random.default_rng(0)))) == 9
    mark = textbook(course, "grid-against-random", grid="3", random="9", chance="0.61")
    assert mark.status == "correct"


def test_each_factor_of_ten_gets_an_equal_share(course):
    drawn = course.references["log_uniform"](1e-4, 1, 40_000, np.random.default_rng(0))
    counts, _ = np.histogram(drawn, [1e-4, 1e-3, 1e-2, 1e-1, 1])
    assert counts / drawn.size == pytest.approx([0.25] * 4, abs=0.01)


@pytest.mark.parametrize("depth", [1, 4, 7])
def test_each_layer_of_two_relus_doubles_the_pieces(course, depth):
    relu, y = course.references["relu"], np.linspace(0, 1, 1025)
    for _ in range(depth):
        y = 2 * relu(y) - 4 * relu(y - 0.5)
    assert np.count_nonzero(np.diff(y, 2)) == 2**depth - 1
