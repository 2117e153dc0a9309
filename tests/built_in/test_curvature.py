"""The facts about critical points, against the references."""

import numpy as np
import pytest
from support import textbook

from grader.quizzes.variants import draw_variant, textbook_variant


def product_loss(w):
    return (1 - w[0] * w[1]) ** 2


def test_the_product_loss_has_a_saddle_at_the_origin(course):
    use = course.references
    H = use["numerical_hessian"](product_loss, np.zeros(2), 0.01)
    assert use["numerical_gradient"](product_loss, np.zeros(2), 0.01) == pytest.approx([0, 0])
    assert np.allclose(H, [[0, -2], [-2, 0]])
    assert use["classify_critical_point"](H, 1e-6) == "saddle"
    assert use["minimum_ratio"](H, 1e-6) == 0.5
    direction = use["escape_direction"](H)
    assert abs(direction.sum()) == pytest.approx(2**0.5)
    assert max(product_loss(0.1 * direction), product_loss(-0.1 * direction)) < 1


def test_the_textbook_hessian(course):
    values = textbook_variant(course.problem("hessian-at-the-origin")).values
    assert values["verdict"] == ("saddle",)
    mark = textbook(course, "hessian-at-the-origin", H="[[0, -2], [-2, 0]]", eigenvalues="[-2, 2]")
    assert [part.status for part in mark.parts[:2]] == ["correct", "correct"]


def test_the_numerical_hessian_matches_the_derivatives(course):
    a, b = 0.7, -1.3
    H = course.references["numerical_hessian"](product_loss, np.array([a, b]), 1e-4)
    assert np.allclose(H, [[2 * b**2, 4 * a * b - 2], [4 * a * b - 2, 2 * a**2]])


def test_the_taylor_estimate_is_wrong_only_at_third_order(course):
    use, w0 = course.references, np.array([0.7, -1.3])
    grad = use["numerical_gradient"](product_loss, w0, 1e-4)
    H = use["numerical_hessian"](product_loss, w0, 1e-4)
    far, near = (
        use["taylor_estimate"](product_loss(w0), grad, H, w0, w0 + step) - product_loss(w0 + step)
        for step in (0.02, 0.01)
    )
    assert far / near == pytest.approx(8, rel=0.05)


@pytest.mark.parametrize(
    ("eigenvalues", "verdict"),
    [
        ([1, 2, 3], "minimum"),
        ([-1, -2, -3], "maximum"),
        ([1, 2, -3], "saddle"),
        ([1, 0, -3], "saddle"),
        ([1, 0, 3], "undecided"),
        ([-1, 0, -3], "undecided"),
        ([0, 0, 0], "undecided"),
    ],
)
def test_signs_decide_whatever_the_axes(course, eigenvalues, verdict):
    Q = np.linalg.qr(np.random.default_rng(0).normal(size=(3, 3)))[0]
    assert course.references["classify_critical_point"](Q * eigenvalues @ Q.T, 1e-9) == verdict


@pytest.mark.parametrize("student", "abcd")
def test_the_quizzes_agree_with_the_references(course, student):
    use = course.references
    step = draw_variant(course.problem("step-off-the-saddle"), student).values
    v = step["size"] * np.linalg.norm(step["p"]) * use["escape_direction"](step["H"])
    estimate = use["taylor_estimate"](step["loss"], np.zeros(2), step["H"], 0, v)
    assert step["new_loss"] == pytest.approx(estimate)

    counts = draw_variant(course.problem("saddles-in-many-dimensions"), student).values
    signs = np.repeat([1, 0, -1], [counts[name] // 2 for name in ("up", "flat", "down")])
    assert counts["ratio"] == pytest.approx(use["minimum_ratio"](np.diag(signs), 0), abs=0.005)
    assert counts["ratio"] <= 0.6
