"""The facts and numbers that the layers topic teaches."""

from itertools import pairwise

import numpy as np
import pytest
from support import textbook

from grader.quizzes.variants import draw_variant


def random_layers(sizes, rng):
    weights = [rng.normal(size=(m, n)) for n, m in pairwise(sizes)]
    return weights, [rng.normal(size=m) for m in sizes[1:]]


@pytest.mark.parametrize(("sizes", "count"), [([1, 2, 1], 7), ([1, 9, 1], 28), ([256, 10], 2570)])
def test_parameter_counts(course, sizes, count):
    assert course.references["count_parameters"](sizes) == count


@pytest.mark.parametrize(
    ("id", "answers"),
    [
        ("width-for-a-budget", {"parameters": "3h + 1", "count": "28", "widest": "2"}),
        ("counting-layers", {"layers": "2", "hidden": "1", "neurons": "3", "other_hidden": "1"}),
        ("network-as-function", {"inputs": "256", "outputs": "10", "weights": "7680"}),
    ],
)
def test_textbook_answers(course, id, answers):
    parts = textbook(course, id, **answers).parts
    assert {part.name for part in parts if part.status == "correct"} == set(answers)


def test_counting_the_input_as_a_layer_is_named(course):
    mark = textbook(course, "counting-layers", layers="3", hidden="1", other_hidden="0")
    assert "input-counted" in mark.mistakes


def test_the_lesson_s_layer(course):
    z = course.references["dense"](np.array([1, -1]), np.array([[1, -2], [-1, 1]]), [1, 0])
    assert z.tolist() == [4, -2]
    assert course.references["sigmoid"](z) == pytest.approx([0.98, 0.12], abs=0.005)


def test_a_stack_without_activations_is_one_affine_map(course):
    rng = np.random.default_rng(0)
    weights, biases = random_layers([3, 5, 4, 6, 2], rng)
    a = x = rng.normal(size=(7, 3))
    for layer in zip(weights, biases, strict=True):
        a = course.references["dense"](a, *layer)
    collapsed = course.references["collapse_layers"](weights, biases)
    assert course.references["dense"](x, *collapsed) == pytest.approx(a)
    assert course.references["relu_network"](x, weights, biases) != pytest.approx(a)


@pytest.mark.parametrize("student", "abcde")
def test_relu_bends_match_the_network(course, student):
    values = draw_variant(course.problem("relu-bends"), student).values
    left, right = values["bends"]
    x = np.array([left - 1, left, right, right + 1])
    weights = [values["w"][:, None], values["v"][None, :]]
    y = course.references["relu_network"](x[:, None], weights, [values["b"], np.zeros(1)])
    assert np.diff(y[:, 0]) / np.diff(x) == pytest.approx(values["slopes"])
