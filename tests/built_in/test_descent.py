"""The descent topic's facts, and its gradients against finite differences."""

import numpy as np
import pytest
from support import textbook, typed

from grader.quizzes.variants import draw_variant

STUDENTS = [f"s{number}" for number in range(6)]


@pytest.fixture
def rng():
    return np.random.default_rng(4)


def assert_gradient(grad, loss, array):
    """`loss` takes no arguments, and reads `array`, which is nudged in place."""
    slopes = np.zeros_like(array)
    for index in np.ndindex(array.shape):
        kept = array[index]
        array[index] = kept + 1e-6
        above = loss()
        array[index] = kept - 1e-6
        slopes[index] = (above - loss()) / 2e-6
        array[index] = kept
    assert np.shape(grad) == array.shape
    np.testing.assert_allclose(grad, slopes, atol=1e-7)


def bowl_path(ref, lr, steps):
    return ref["descent_path"](lambda w: 2 * (w - 3), np.zeros(1), lr, steps).ravel()


def values(course, id, student):
    return draw_variant(course.problem(id), student).values


def test_one_step(course, ref):
    assert ref["sgd_step"](0.04, 0.45, 0.1) == pytest.approx(-0.005)
    mark = textbook(course, "one-descent-step", w_new="-0.005", loss_change="-0.02025")
    assert mark.status == "correct"


@pytest.mark.parametrize("lr", [0.1, 0.5, 0.8, 1, 1.1])
def test_each_step_scales_the_distance(ref, lr):
    assert bowl_path(ref, lr, 6) - 3 == pytest.approx(-3 * (1 - 2 * lr) ** np.arange(7))


def test_lands_bounces_or_diverges(ref):
    assert bowl_path(ref, 0.5, 2).tolist() == [0, 3, 3]
    assert bowl_path(ref, 1, 4).tolist() == [0, 6, 0, 6, 0]
    assert abs(bowl_path(ref, 1.01, 500)[-1]) > 1000


@pytest.mark.parametrize("student", STUDENTS)
def test_the_start_decides_the_minimum(course, ref, student):
    v = values(course, "which-minimum", student)

    def gradient(w):
        return (w - v["left"]) * (w - v["top"]) * (w - v["far"])

    path = ref["descent_path"](gradient, np.array([v["start"]]), 0.01, 2000)
    assert path[-1, 0] == pytest.approx(v["end"])


def test_numerical_gradient(ref):
    grad = ref["numerical_gradient"](lambda w: w[0] ** 2 * w[1], np.array([3.0, 2.0]), 1e-4)
    assert grad == pytest.approx([12, 9])


def test_logistic_gradient(ref, rng):
    x, w, b = rng.normal(size=(5, 3)), rng.normal(size=3), np.array(0.3)
    y = np.array([1.0, 0, 0, 1, 1])
    for grad, array in zip(ref["logistic_gradient"](x, y, w, b), (w, b), strict=True):
        assert_gradient(grad, lambda: ref["bce"](y, ref["sigmoid"](x @ w + b)), array)


def test_softmax_ce_gradient(ref, rng):
    z, labels = rng.normal(size=(4, 3)), np.array([2, 0, 0, 1])
    grad = ref["softmax_ce_gradient"](z, labels)
    assert_gradient(grad, lambda: ref["cross_entropy"](ref["softmax"](z), labels), z)


def test_dense_backward(ref, rng):
    x, W, b, dz = (rng.normal(size=shape) for shape in ((4, 3), (2, 3), 2, (4, 2)))
    for grad, array in zip(ref["dense_backward"](x, W, dz), (x, W, b), strict=True):
        assert_gradient(grad, lambda: (ref["dense"](x, W, b) * dz).sum(), array)


def test_mlp_backward(ref, rng):
    x, y = rng.normal(size=2), rng.random(3)
    weights = [rng.normal(size=shape) for shape in ((4, 2), (2, 4), (3, 2))]
    biases = [rng.normal(size=len(W)) for W in weights]
    weight_grads, bias_grads = ref["mlp_backward"](x, y, weights, biases)
    for grad, array in zip(weight_grads + bias_grads, weights + biases, strict=True):
        assert_gradient(grad, lambda: ref["mse"](y, ref["mlp_forward"](x, weights, biases)), array)


def test_a_full_batch_epoch_is_one_step(ref, rng):
    x, y, w = rng.normal(size=(5, 2)), rng.normal(size=5), rng.normal(size=2)
    moved = ref["sgd_epoch"](x, y, w, [np.arange(5)], 0.1)
    assert_gradient((w - moved) / 0.1, lambda: ref["mse"](y, x @ w), w)


@pytest.mark.parametrize(("size", "updates"), [(1, 60000), (64, 938), (60000, 1)])
def test_updates_in_an_epoch(ref, rng, size, updates):
    batches = ref["minibatches"](60000, size, rng)
    assert len(batches) == ref["updates_per_epoch"](60000, size) == updates
    assert np.array_equal(np.sort(np.concatenate(batches)), np.arange(60000))


@pytest.mark.parametrize("formula", ["(ŷ − y)x", "(y_hat - y) * x", "x*y_hat - x*y"])
def test_the_neuron_gradient_is_error_times_input(course, formula):
    variant = draw_variant(course.problem("neuron-gradient"), "s1")
    answers = variant.sheet() | {"dL_dz": "ŷ − y", "dL_dw": formula}
    assert typed(variant, **answers).status == "correct"


@pytest.mark.parametrize("student", STUDENTS)
def test_hand_calculations_agree_with_the_references(course, ref, student):
    v = values(course, "neuron-update", student)
    dw, db = ref["logistic_gradient"](v["x"][None], np.array([v["y"]]), v["w"], v["b"])
    assert [*v["dL_dw"], v["dL_db"]] == pytest.approx([*dw, db])

    v = values(course, "softmax-error-signal", student)
    dz = ref["softmax_ce_gradient"](v["z"][None], np.array([v["label"] - 1]))
    assert v["dL_dz"] == pytest.approx(dz[0])

    v = values(course, "converge-or-diverge", student)
    path = ref["descent_path"](lambda w: 2 * v["c"] * (w - v["target"]), np.zeros(1), v["lr"], 2)
    assert v["w2"] == pytest.approx(path[-1, 0])


@pytest.mark.parametrize("student", STUDENTS)
def test_backprop_by_hand(course, ref, student):
    v = values(course, "backprop-by-hand", student)
    W, out = v["W"] * 1.0, v["v"] * 1.0
    for grad, array in ((v["dL_dW"], W), (v["dL_dv"], out)):
        assert_gradient(grad, lambda: (out @ ref["relu"](W @ v["x"]) - v["y"]) ** 2, array)


def test_a_fitted_line_matches_the_lesson_and_least_squares(ref, rng):
    _w, _b, history = ref["fit_line"](np.array([1.0, 2.0]), np.array([3.0, 5.0]), 0.1, 2)
    assert history == pytest.approx([17, 1.685])
    x, y = rng.normal(size=(2, 20))
    assert ref["fit_line"](x, y, 0.1, 500)[:2] == pytest.approx(np.polyfit(x, y, 1))
