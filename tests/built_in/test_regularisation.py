"""The facts that the regularisation topic teaches, against its references and quizzes."""

import numpy as np
import pytest
from support import central_differences, textbook

from grader.exercises.drawn_trials import DrawnTrials
from grader.quizzes.variants import draw_variant


@pytest.fixture
def rng():
    return np.random.default_rng(9)


@pytest.mark.parametrize(
    ("quiz", "answers"),
    [
        ("weight-decay", {"grad_total": "0.7", "w_new": "1.93"}),
        ("weight-decay-factor", {"factor": "0.99", "w_end": "1.81", "torch_setting": "0.1"}),
        ("l2-minimum", {"slope": "4(w - 3) + 2 lam w", "w_best": "6 / (2 + lam)"}),
        ("l1-exact-zeros", {"with_l2": "2, -0.2", "with_l1": "3.5, 0"}),
        ("penalty-values", {"l1": "0.8", "l2": "0.26", "grad": "0.16, -0.18, 0.12"}),
        ("lambda-from-prior", {"lam_gaussian": "2", "lam_mean": "0.02", "lam_laplace": "4"}),
        ("dropout-outputs", {"dropped_out": "2.5, 0, 7.5, 0", "z_train": "17.5", "z_test": "34"}),
        ("dropout-ensemble", {"masks": "32", "active": "4", "all_kept": "0.328", "expected": "4"}),
        ("stopping-epoch", {"stop_epoch": "8", "best_epoch": "5"}),
        ("stopping-as-shrinkage", {"w_stopped": "1.08", "lam": "1.78"}),
        ("batchnorm-by-hand", {"mean": "5", "variance": "4", "y": "-2, 0, 1, 2, 4"}),
        ("batchnorm-scale-and-shift", {"out_mean": "-1", "out_variance": "2.25", "undo": "3, 5"}),
        ("batchnorm-params", {"learnable": "16"}),
        (
            "batchnorm-running-averages",
            {"running_mean": "0.96", "running_var": "2.72", "y": "2.45"},
        ),
        ("train-or-test-mode", {"y_test": "7", "y_train": "1"}),
        (
            "input-scale-steepness",
            {"curvature": "50", "rate_limit": "0.04", "normalised_limit": "1"},
        ),
    ],
)
def test_textbook_answers(course, quiz, answers):
    parts = textbook(course, quiz, **answers).parts
    assert {part.name for part in parts if part.status == "correct"} == set(answers)


@pytest.mark.parametrize(
    ("quiz", "answers", "mistake"),
    [
        ("weight-decay", {"grad_total": "0.6", "w_new": "1.94"}, "pytorch-form"),
        ("batchnorm-params", {"learnable": "32"}, "running-statistics"),
        ("batchnorm-running-averages", {"running_mean": "5.76"}, "pytorch-momentum"),
        ("batchnorm-by-hand", {"mean": "5", "variance": "5"}, "unbiased-variance"),
        ("dropout-outputs", {"z_test": "27.2"}, "scaled-at-test-time"),
    ],
)
def test_other_conventions_are_named(course, quiz, answers, mistake):
    assert mistake in textbook(course, quiz, **answers).mistakes


def test_covariate_shift_is_not_the_key(course):
    assert set(draw_variant(course.problem("why-batchnorm-helps"), "s").values["reason"]) == {
        "smoother"
    }


@pytest.mark.parametrize(
    ("name", "strengths"),
    [("l1_penalty", [0.3]), ("l2_penalty", [0.3]), ("elastic_net_penalty", [0.3, 0.7])],
)
def test_penalty_gradients(ref, rng, name, strengths):
    w = rng.normal(size=(2, 3))
    expected = central_differences(lambda at: ref[name](at, *strengths)[0], w)
    assert ref[name](w, *strengths)[1] == pytest.approx(expected)


def test_weight_decay_descends_the_penalised_loss(ref, rng):
    w, grad = rng.normal(size=(2, 4))
    total = central_differences(lambda at: grad @ at + ref["l2_penalty"](at, 0.05)[0], w)
    stepped = ref["weight_decay_step"](w, grad, 0.1, 0.05)
    assert stepped == pytest.approx(w - 0.1 * total)
    assert stepped == pytest.approx(0.99 * w - 0.1 * grad)
    assert ref["weight_decay_step"](2, 0.5, 0.1, 0.05) == pytest.approx(1.93)


def test_biases_are_not_penalised(ref):
    layers = [(np.array([[3.0, -4.0]]), np.array([100.0]))]
    assert ref["l2_regularised_loss"](0.5, layers, 0.1) == pytest.approx(3)


def test_l1_reaches_zero_and_l2_does_not(ref):
    target, l1, l2 = np.array([4, -0.4]), np.ones(2), np.ones(2)
    for _ in range(200):
        l1 = ref["soft_threshold_step"](l1, 2 * (l1 - target), 0.1, 1)
        l2 = ref["weight_decay_step"](l2, 2 * (l2 - target), 0.1, 1)
    assert l1.tolist() == [pytest.approx(3.5), 0]
    assert l2 == pytest.approx([2, -0.2])


def test_priors_differ_from_penalties_by_a_constant(ref):
    s, b = 0.5, 0.25
    for w in np.array([[-1.0], [0.3], [2.0]]):
        gaussian = np.exp(-(w[0] ** 2) / (2 * s**2))
        assert -np.log(gaussian) == pytest.approx(ref["l2_penalty"](w, 2)[0])
        assert -np.log(np.exp(-abs(w[0]) / b)) == pytest.approx(ref["l1_penalty"](w, 4)[0])


@pytest.mark.parametrize("p", [0.2, 0.5])
def test_dropout_keeps_the_mean(ref, rng, p):
    x = np.full((200, 200), 2.0)
    out = ref["dropout"](x, p, rng, True)
    assert np.unique(out) == pytest.approx([0, 2 / (1 - p)])
    assert out.mean() == pytest.approx(2, abs=0.05)
    assert np.array_equal(ref["dropout"](x, p, rng, False), x)


def test_dropout_gradient(ref, rng):
    def forward(at):
        return ref["dropout"](at, 0.3, np.random.default_rng(1), True)

    x, grad_out = rng.normal(size=(2, 3, 4))
    expected = central_differences(lambda at: (grad_out * forward(at)).sum(), x)
    assert ref["dropout_backward"](grad_out, forward(x) != 0, 0.3) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("losses", "patience", "epochs"),
    [
        ([1], 1, (1, 1)),
        ([1, 2, 0], 1, (2, 1)),
        ([1, 1, 1, 0], 2, (3, 1)),
        ([1, 2, 1, 2], 2, (3, 1)),
        ([1, 3, 2, 0], 2, (3, 1)),
        ([3, 4, 2, 3, 1], 2, (5, 5)),
        ([3, 2, 4], 5, (3, 2)),
    ],
)
def test_early_stopping(ref, losses, patience, epochs):
    assert ref["early_stopping"](np.array(losses, dtype=float), patience) == epochs


def test_best_weights_survive_later_epochs(ref):
    w = np.zeros(1)
    best = ref["keep_best_weights"](
        w, lambda at: np.copyto(at, at + 1), lambda at: abs(at[0] - 2), 5
    )
    assert (best[0], w[0]) == (2, 5)


def test_batchnorm_sets_the_moments_and_can_undo_itself(ref, rng):
    x = rng.normal(size=(6, 2)) * [3, 10] + [5, -2]
    out = ref["batchnorm_forward"](x, np.ones(2), np.zeros(2), 0)
    assert out.mean(axis=0) == pytest.approx([0, 0])
    assert out.var(axis=0) == pytest.approx([1, 1])
    assert ref["batchnorm_forward"](x, x.std(axis=0), x.mean(axis=0), 0) == pytest.approx(x)


def test_batchnorm_gradients(ref, rng):
    def loss(x, gamma, beta):
        return (grad_out * ref["batchnorm_forward"](x, gamma, beta, 0.1)).sum()

    x, grad_out = rng.normal(size=(2, 5, 3))
    gamma, beta = rng.normal(size=(2, 3))
    grad_x, grad_gamma, grad_beta = ref["batchnorm_backward"](grad_out, x, gamma, 0.1)
    assert grad_x == pytest.approx(
        central_differences(lambda at: loss(at, gamma, beta), x), abs=1e-7
    )
    assert grad_gamma == pytest.approx(central_differences(lambda at: loss(x, at, beta), gamma))
    assert grad_beta == pytest.approx(central_differences(lambda at: loss(x, gamma, at), beta))


def test_running_statistics_settle_on_a_repeated_batch(ref, rng):
    x, stats = 3 * rng.normal(size=(5, 2)) + 4, (np.zeros(2), np.ones(2))
    for _ in range(300):
        stats = ref["batchnorm_running_stats"](*stats, x, 0.9)
    alone = ref["batchnorm_inference"](x[:1], 2, 1, *stats, 1e-5)
    assert alone == pytest.approx(ref["batchnorm_forward"](x, 2, 1, 1e-5)[:1])


def test_running_average_quiz_agrees_with_the_reference(course, ref):
    values = draw_variant(course.problem("batchnorm-running-averages"), "s").values
    stats = np.zeros(1), np.ones(1)
    for mean, variance in zip(values["means"], values["variances"], strict=True):
        batch = mean + np.sqrt(variance) * np.array([[-1], [1]])
        stats = ref["batchnorm_running_stats"](*stats, batch, values["m"])
    assert np.ravel(stats) == pytest.approx([values["running_mean"], values["running_var"]])


def test_batchnorm_passes_in_single_precision_on_many_seeds(course):
    exercise = course.problem("batchnorm_forward")
    forms = [form for form in exercise.also_right if form.id.startswith("single-precision")]
    assert forms
    for seed in range(100):
        trials = DrawnTrials(exercise, f"float32-{seed}")
        for form in forms:
            assert not trials.failing({t: trials.made_by((form,), t) for t in trials.all}), seed
