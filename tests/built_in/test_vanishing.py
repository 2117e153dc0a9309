"""The facts and numbers that the vanishing-gradient topic teaches."""

from itertools import pairwise

import numpy as np
import pytest
from support import central_differences, textbook

from grader.quizzes.variants import draw_variant


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_ten_sigmoids_pass_about_a_millionth(course):
    product = course.references["chain_factors"](np.ones(10), np.full(10, 0.25))[0]
    assert product == pytest.approx(1e-6, rel=0.05)
    answers = {"slopes": "9.5e-7", "with_weights": "0.00098", "layers": "10"}
    assert textbook(course, "sigmoid-depth-bound", **answers).status == "correct"


def test_chain_factors_match_finite_differences(course, rng):
    weights, activations = rng.normal(size=4), [np.array([0.7])]
    for w in weights:
        activations.append(sigmoid(w * activations[-1]))

    def onward(a, start):
        for w in weights[start:]:
            a = sigmoid(w * a)
        return a[0]

    a = np.concatenate(activations[1:])
    numerical = [
        central_differences(lambda a, k=k: onward(a, k), activations[k])[0] for k in range(4)
    ]
    factors = course.references["chain_factors"](weights, a * (1 - a))
    assert factors == pytest.approx(numerical, rel=1e-4)


@pytest.mark.parametrize("student", "abc")
def test_chain_product_matches_finite_differences(course, student):
    values = draw_variant(course.problem("chain-product"), student).values
    w, a, x = values["w"] * 1.0, values["a"], values["x"]
    biases = np.log(a / (1 - a)) - w * [x, *a[:2]]

    def output(w):
        return course.references["mlp_forward"](np.array([x]), w.reshape(3, 1, 1), biases)[0]

    numerical = central_differences(output, w)
    assert [values["first"], values["last"]] == pytest.approx(numerical[[0, 2]], rel=1e-5)


def test_layer_gradient_norms_match_finite_differences(course, rng):
    x, y = rng.normal(size=(5, 3)), rng.random((5, 2))
    weights = [rng.normal(size=(m, n)) for n, m in pairwise([3, 4, 3, 2])]

    def loss(changed, k):
        a = x
        for W in (*weights[:k], changed, *weights[k + 1 :]):
            a = sigmoid(a @ W.T)
        return np.mean((a - y) ** 2)

    grads = [central_differences(lambda W, k=k: loss(W, k), weights[k]) for k in range(3)]
    norms = course.references["layer_gradient_norms"](x, y, weights)
    assert norms == pytest.approx([np.linalg.norm(grad) for grad in grads], rel=1e-5)


def test_residual_backward_matches_finite_differences(course, rng):
    shapes = [(4, 2), (4, 2), (3, 2), 3, (2, 3), 2]
    x, grad_y, W1, b1, W2, b2 = (rng.normal(size=shape) for shape in shapes)
    block = course.references["residual_block"]
    numerical = central_differences(lambda x: (grad_y * block(x, W1, b1, W2, b2)).sum(), x)
    grad_x = course.references["residual_backward"](grad_y, x @ W1.T + b1, W1, W2)
    assert grad_x == pytest.approx(numerical, rel=1e-5)


def test_vanishing_is_worst_near_the_input_and_more_data_does_not_help(course, rng):
    weights = [course.references["xavier_init"](50, 50, rng) for _ in range(12)]
    for samples in (16, 1024):
        x, y = rng.normal(size=(samples, 50)), rng.random((samples, 50))
        norms = course.references["layer_gradient_norms"](x, y, weights)
        assert (np.diff(norms[1:]) > 0).all()
        assert norms[0] / norms[-1] < 1e-5


@pytest.mark.parametrize(("name", "gain"), [("xavier_init", 1), ("he_init", 2)])
def test_initial_variance(course, rng, name, gain):
    weights = course.references[name](200, 500, rng)
    assert weights.shape == (500, 200)
    assert weights.var() == pytest.approx(gain / 200, rel=0.02)


@pytest.mark.parametrize(("name", "factor"), [("xavier_init", 0.5), ("he_init", 1)])
def test_what_a_relu_layer_does_to_the_mean_square(course, rng, name, factor):
    x = rng.normal(size=(200, 300))
    a = np.maximum(x @ course.references[name](300, 300, rng).T, 0)
    assert np.mean(a**2) / np.mean(x**2) == pytest.approx(factor, rel=0.05)


@pytest.mark.parametrize(
    ("grad", "clipped"), [([3, 4], [0.6, 0.8]), ([0.3, 0.4], [0.3, 0.4]), ([0, 0], [0, 0])]
)
def test_clipping_to_norm_one(course, grad, clipped):
    assert course.references["clip_by_norm"](np.array(grad), 1) == pytest.approx(clipped)


def test_global_clipping_shares_one_factor(course):
    clipped = course.references["clip_by_global_norm"]([np.array([3.0]), np.array([4.0])], 1)
    assert np.concatenate(clipped) == pytest.approx([0.6, 0.8])
