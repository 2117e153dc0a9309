"""The facts that the activations topic teaches, checked against its references and quizzes."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support import central_differences, statuses, textbook

GRID = np.linspace(-6, 6, 121)
OFF_THE_KINK = GRID + 0.03
LOGITS = np.array([3.0, 1.0, -3.0])


@pytest.mark.parametrize(
    ("name", "constants"),
    [("sigmoid", ()), ("tanh", ()), ("relu", ()), ("leaky_relu", (0.2,)), ("elu", (1.7,))],
)
def test_derivatives_match_finite_differences(ref, name, constants):
    measured = central_differences(lambda x: ref[name](x, *constants).sum(), OFF_THE_KINK)
    assert_allclose(ref[f"{name}_derivative"](OFF_THE_KINK, *constants), measured, atol=1e-6)


def test_softmax_backward_matches_finite_differences(ref):
    z, upstream = np.random.default_rng(0).normal(size=(2, 3, 4))
    measured = central_differences(lambda z: (ref["softmax"](z) * upstream).sum(), z)
    assert_allclose(ref["softmax_backward"](ref["softmax"](z), upstream), measured, atol=1e-7)


def test_maxout_backward_matches_finite_differences(ref):
    pieces, upstream = np.random.default_rng(0).normal(size=(2, 3, 4)), GRID[:12].reshape(3, 4)
    measured = central_differences(lambda z: (z.max(axis=0) * upstream).sum(), pieces)
    assert_allclose(ref["maxout_backward"](*pieces, upstream), measured, atol=1e-7)


@pytest.mark.parametrize(("name", "steepest"), [("sigmoid", 0.25), ("tanh", 1)])
def test_squashing_functions_are_steepest_at_zero_and_saturate(ref, name, steepest):
    slope = ref[f"{name}_derivative"]
    assert slope(GRID).max() == pytest.approx(steepest) == slope(0.0)
    assert slope(np.array([-10.0, 10.0])).max() < 1e-4


def test_tanh_is_a_zero_centred_sigmoid(ref):
    assert_allclose(2 * ref["sigmoid"](2 * GRID) - 1, np.tanh(GRID), atol=1e-12)
    assert_allclose(ref["tanh"](-GRID), -ref["tanh"](GRID), atol=1e-12)


@pytest.mark.parametrize(
    ("name", "constants", "ends"),
    [
        ("sigmoid", (), [0, 1]),
        ("tanh", (), [-1, 1]),
        ("relu", (), [0, np.inf]),
        ("leaky_relu", (0.1,), [-np.inf, np.inf]),
        ("elu", (2,), [-2, np.inf]),
    ],
)
def test_ranges(ref, name, constants, ends):
    assert_array_equal(ref[name](np.array([-np.inf, np.inf]), *constants), ends)


def test_relu_is_a_special_case_of_maxout(ref):
    x, W = np.random.default_rng(0).normal(size=(2, 4, 3))
    b = GRID[50:54]
    assert_allclose(ref["maxout"](x, W, b, 0 * W, 0 * b), ref["relu"](ref["dense"](x, W, b)))


def test_dead_relus_are_those_with_no_gradient(ref):
    z = np.array([[-1.0, 2, -3, 1], [-2, -1, 0, 4]])
    assert ref["count_dead_relus"](z) == 2 == (ref["relu_derivative"](z).sum(axis=0) == 0).sum()


def test_a_zero_logit_adds_one_to_the_sum(ref):
    assert 1 / ref["softmax"](np.append(LOGITS, 0))[-1] == pytest.approx(np.exp(LOGITS).sum() + 1)


def test_softmax_ignores_a_shift_and_keeps_the_order(ref):
    assert_allclose(ref["softmax"](LOGITS + 1000), ref["softmax"](LOGITS))
    assert_array_equal(ref["softmax"](LOGITS).argsort(), LOGITS.argsort())


def test_a_low_temperature_sharpens_and_a_high_one_flattens(ref):
    cold, plain, hot = (ref["softmax_with_temperature"](LOGITS, t)[0] for t in (0.5, 1, 2))
    assert cold > plain == ref["softmax"](LOGITS)[0] > hot > 1 / 3


def test_one_sigmoid_serves_two_classes(ref):
    assert ref["softmax"](LOGITS[:2])[0] == pytest.approx(ref["sigmoid"](LOGITS[0] - LOGITS[1]))
    assert ref["sigmoid"](LOGITS[:2]).sum() > 1.5


def test_log_softmax_survives_a_probability_too_small_to_store(ref):
    assert_array_equal(ref["log_softmax"](np.array([0.0, -1000])), [0, -1000])


@pytest.mark.parametrize(
    ("quiz", "answers"),
    [
        ("sigmoid-saturation", {"output": "0.953", "slope": "0.045", "steepest": "0.25"}),
        ("tanh-from-a-sigmoid", {"new_w": "4", "new_b": "2", "new_v": "6", "new_c": "-1"}),
        ("rectifiers-by-hand", {"elu_out": "-1.264, 2", "elu_slopes": "0.736, 1"}),
        ("usable-activation", {"f": "-2, 2", "g": "-2, 0.2"}),
        ("is-this-relu-dead", {"new_w": "-2.2", "new_b": "-0.6", "z": "-2.8, -5, -7.2"}),
        ("softmax-three-classes", {"exps": "20.09, 2.72, 0.05", "p": "0.88, 0.12, 0.00"}),
        ("softmax-with-zeros", {"total": "29.85", "p1": "0.673"}),
        ("softmax-huge-logits", {"p": "0.090, 0.245, 0.665"}),
        ("sharpen-or-flatten", {"p": "0.245, 0.090, 0.665", "cold": "0, 0, 1"}),
        ("one-sigmoid-two-classes", {"total": "1.503", "p1": "0.818", "logit": "1.5"}),
        ("choose-the-output-layer", {"units": "10, 1, 5, 3"}),
        ("softmax-calibration", {"expected": "20", "gap": "0.2"}),
        ("relu-or-identity", {"h1": "max(0, 2x)", "y": "8relu(x) + 6relu(-x)", "y_linear": "2x"}),
        ("relu-or-identity", {"h1": "x + |x|", "y": "max(8x, -6x)", "slope": "14 step(x) - 6"}),
    ],
)
def test_textbook_answers(course, quiz, answers):
    marked = statuses(textbook(course, quiz, **answers))
    assert {name: marked[name] for name in answers} == dict.fromkeys(answers, "correct")


def test_the_identity_does_not_pass_for_relu(course):
    mark = textbook(course, "relu-or-identity", h1="2x")
    assert statuses(mark)["h1"] == "wrong"
    assert "identity-for-relu" in mark.mistakes


def test_relu_does_not_pass_for_the_identity(course):
    mark = textbook(course, "relu-or-identity", y_linear="relu(2x)")
    assert statuses(mark)["y_linear"] == "wrong"
