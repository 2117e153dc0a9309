"""The optimisers topic: its published numbers, and the forms that students really write."""

import numpy as np
import pytest
from support import NUMPY, marks, textbook

from grader.exercises.drawn_trials import DrawnTrials
from grader.quizzes.variants import draw_variant, textbook_variant


def bowl(w):
    return 2 * (w - 3)


def descend(course, grad_fn, w, lr, beta, steps):
    path, v = [w], 0
    for _ in range(steps):
        w, v = course.references["momentum_step"](w, v, grad_fn(w), lr, beta)
        path.append(w)
    return np.array(path)


def look_ahead(course, steps, grad_fn=bowl, lr=0.1, beta=0.9):
    w = v = 0
    for _ in range(steps):
        w, v = course.references["nesterov_step"](grad_fn, w, v, lr, beta)
    return w, v


def keys(course, id):
    return textbook_variant(course.problem(id)).values


@pytest.mark.parametrize(("beta", "reached"), [(0, 1.08), (0.9, 1.62)])
def test_two_steps_with_and_without_momentum(course, beta, reached):
    assert descend(course, bowl, 0, 0.1, beta, 2)[-1] == pytest.approx(reached)


def test_only_momentum_overshoots(course):
    assert descend(course, bowl, 0, 0.1, 0, 30).max() < 3
    assert descend(course, bowl, 0, 0.1, 0.9, 30).max() > 4


def test_momentum_reaches_the_valley_quizs_top_speed(course):
    key = keys(course, "momentum-valley")
    path = descend(course, lambda w: -key["slope"], 0, key["lr"], key["beta"], 300)
    assert path[-1] - path[-2] == pytest.approx(key["top_speed"])


def test_other_conventions_of_momentum(course):
    key = keys(course, "momentum-conventions")
    assert key["v_course"] == pytest.approx(-key["lr"] * key["v_pytorch"])
    assert key["v_course"] != pytest.approx(-key["lr"] * key["v_averaged"])
    assert key["v_course"] == pytest.approx(-key["matching_rate"] * key["v_averaged"])


def test_nesterov_by_hand(course):
    assert look_ahead(course, 2)[0] == pytest.approx(1.512)
    assert keys(course, "nesterov-by-hand")["w2"] == pytest.approx(1.512)
    mark = textbook(course, "nesterov-by-hand", v1="0.6", ahead="1.14", v2="0.912", w2="2.3328")
    assert list(mark.mistakes) == ["pytorch-form"]


# A function cannot be an argument in tests/recorded, so PyTorch 2's results on the bowl are here.
@pytest.mark.parametrize(("steps", "pytorch"), [(2, 2.3328), (10, 2.8459177930112944)])
def test_pytorch_reports_nesterovs_look_ahead_point(course, steps, pytorch):
    w, v = look_ahead(course, steps)
    assert w + 0.9 * v == pytest.approx(pytorch)


def test_adam_descent_agrees_with_pytorch(course):
    w = course.references["adam_descent"](bowl, np.zeros(1), 50, 0.1, 0.9, 0.999, 1e-8)
    assert w == pytest.approx([3.168890142842271])


def test_both_adagrads(course):
    key = keys(course, "adagrad-by-hand")
    assert (key["sigma_mean"], key["sigma_sum"]) == pytest.approx((1.581, 2.236), abs=5e-4)
    by_sum = course.references["adagrad_step"](0, 4, 1, 0.1, 0)[0]
    by_mean = course.references["adagrad_mean_step"](0, 4, 1, 2, 0.1, 0)[0]
    assert (key["change_sum"], key["change_mean"]) == pytest.approx((by_sum, by_mean))


def test_the_burst_is_the_references_step(course):
    key = keys(course, "adaptive-burst")
    w, _ = course.references["adagrad_mean_step"](0, 0, key["g"], key["t"], key["lr"], 0)
    assert -w == pytest.approx(key["size"]) == key["lr"] * key["t"] ** 0.5


def test_rmsprop_from_zero_takes_a_larger_first_step(course):
    step = course.references["rmsprop_step"]
    from_zero, from_square = step(0, 0, 2, 0.1, 0.9, 0)[0], step(0, 4, 2, 0.1, 0.9, 0)[0]
    assert from_zero / from_square == pytest.approx(3.16, abs=5e-3)
    mark = textbook(course, "rmsprop-by-hand", s1="4", w1="0.9", s2="4.5", w2="1.041")
    assert list(mark.mistakes) == ["starts-from-square"]


def test_adams_first_step(course):
    key = keys(course, "adam-bias-correction")
    assert (key["corrected"], key["uncorrected"]) == pytest.approx((0.01, 0.0316), abs=5e-5)


@pytest.mark.parametrize("student", "abcde")
def test_worked_chains_end_where_the_references_do(course, student):
    def drawn(id, names):
        values = draw_variant(course.problem(id), student).values
        return [values[name] for name in names.split()]

    w2, *state, lr, beta1, beta2 = drawn("adam-by-hand", "w2 w1 m1 v1 g2 lr beta1 beta2")
    assert w2 == pytest.approx(course.references["adam_step"](*state, 2, lr, beta1, beta2, 0)[0])
    w2, *arguments = drawn("rmsprop-by-hand", "w2 w1 s1 g2 lr rho")
    assert w2 == pytest.approx(course.references["rmsprop_step"](*arguments, 0)[0])
    w2, target, lr, beta = drawn("nesterov-by-hand", "w2 target lr beta")
    assert w2 == pytest.approx(look_ahead(course, 2, lambda w: 2 * (w - target), lr, beta)[0])
    rate, *arguments = drawn("rate-at-epoch", "cosine lr lowest length epoch")
    assert rate == pytest.approx(course.references["cosine_decay"](*arguments))


def test_misplaced_scheduler(course):
    key = keys(course, "misplaced-scheduler")
    assert key["calls"] == 200
    assert key["actual"] == pytest.approx(7e-10, rel=0.01)


@pytest.mark.parametrize("student", "abcdef")
def test_loss_curves_show_what_their_key_says(course, student):
    variant = draw_variant(course.problem("loss-curves"), student)
    curves = variant.quiz.figure.plot(variant.values).curves
    names = dict(zip("pqrs", curves, strict=True))
    loss = {kind: curves[names[run]] for run, kind in variant.values["rate"].items()}
    assert loss["good"][-1] < loss["stalls"][-1] < loss["creeps"][-1] < loss["explodes"][-1]
    assert loss["stalls"][-1] == pytest.approx(loss["stalls"][5], rel=0.2)
    assert (np.diff(loss["creeps"]) < 0).all()


@pytest.mark.parametrize(
    "id", ["adagrad_step", "adagrad_mean_step", "rmsprop_step", "adam_step", "adam_descent"]
)
def test_every_place_for_eps_passes_on_many_seeds(course, id):
    exercise = course.problem(id)
    forms = [exercise.alternatives.namespace((form,)) for form in exercise.also_right]
    for seed in range(25):
        trials = DrawnTrials(exercise, f"eps {seed}")
        assert not any(trials.failing(trials.run_all(form)) for form in forms)


ADAM = """
def adam_step(w, m, v, grad, t, lr, beta1, beta2, eps):
    m = beta1 * m + (1 - beta1) * grad
    v = beta2 * v + (1 - beta2) * grad**2
    c1, c2 = 1 - beta1**t, 1 - beta2**t
    return w - {}, m, v
"""


@pytest.mark.parametrize(
    ("step", "mistakes"),
    [
        ("lr * m / c1 / np.sqrt(v / c2 + eps)", []),
        ("lr * np.sqrt(c2) / c1 * m / (np.sqrt(v) + eps)", []),
        ("lr * np.sqrt(c2) / c1 * m / np.sqrt(v + eps)", []),
        ("lr * m / np.sqrt(v + eps)", ["no-correction"]),
        ("lr * m / c1 / np.sqrt(v / c1 + eps)", ["wrong-beta-in-correction"]),
        ("lr * m / c1 / np.sqrt(v / c2) + eps", ["no-guard"]),
        ("lr * m / c1 / (np.sqrt(v / c2) - eps)", ["eps-subtracted"]),
    ],
)
def test_adam_as_students_write_it(course, launcher, tmp_path, step, mistakes):
    files = {"adam_step.py": NUMPY + ADAM.format(step)}
    mark = marks(course, launcher, tmp_path, files, "adam_step")["adam_step"]
    assert (mark.status == "correct", list(mark.mistakes)) == (not mistakes, mistakes)
