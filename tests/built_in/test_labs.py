"""Each built-in lab shows the effect that its text describes."""

import sys
from itertools import count
from string import Formatter
from types import SimpleNamespace

import numpy as np
import pytest

from grader import language
from grader.errors import GraderError
from grader.student.labs.bench import Stopped
from grader.student.labs.catalogue import all_labs
from grader.student.labs.experiment import Experiment

LABS = {lab.id: lab for lab in all_labs(None)}
seeds = pytest.mark.parametrize("seed", range(3))


def code_of(id):
    return Experiment(LABS[id]).module


@pytest.fixture(scope="module")
def run(course):
    """Measures with just the exercises that the lab lists, and draws each lab's first run."""

    def measured(id, seed=0, **replaced):
        experiment = Experiment(LABS[id])
        functions = {name: course.references[name] for name in LABS[id].needs} | replaced
        result = experiment.measure(functions, seed=seed)
        if seed == 0:
            assert experiment.present(result, [".png"]).pictures[".png"].startswith(b"\x89PNG")
        return result

    return measured


def test_every_text_has_both_languages_with_the_same_fields():
    def fields(node):
        return {name for _, name, _, _ in Formatter().parse(node.text()) if name}

    for lab in LABS.values():
        for text in (lab.title, lab.notice, *lab.labels.values()):
            assert set(text.versions) == set(language.LANGUAGES), text.node
            assert fields(text.versions["en"]) == fields(text.versions["zh"]), text.node


@seeds
def test_the_first_fit_finds_the_line_and_its_loss_falls(run, seed):
    fit = run("first-fit", seed)
    assert fit.lines[60] == pytest.approx((2, 1), abs=0.25)
    assert (np.diff(fit.losses) < 0).all()
    assert 0.05 < fit.losses[-1] < 0.3


def test_steps_close_in_land_bounce_or_diverge(run):
    visited = run("step-size")
    assert np.allclose(3 - visited[0.1], 3 * 0.8 ** np.arange(7))
    assert list(visited[0.5][:3]) == [0, 3, 3]
    assert list(visited[1][:4]) == [0, 6, 0, 6]
    assert (np.diff(abs(visited[1.1] - 3)) > 0).all()


def test_only_momentum_at_the_full_rate_gets_over_the_hill(run):
    ends = {key: w[-1] for key, w in run("over-the-hill").items()}
    assert ends.pop((0.2, True)) == pytest.approx(8.3, abs=0.02)
    assert list(ends.values()) == pytest.approx([5] * 3, abs=0.1)


def test_momentum_gets_along_the_valley(run):
    assert [round(path[-1, 0], 2) for path in run("narrow-valley").values()] == [-1.43, 0.15]


def test_adaptive_rates_burst_unless_they_decay(run):
    visited, lab = run("adaptive-rates"), code_of("adaptive-rates")
    adaptive, decayed, slow, unstable = map(lab.loss, visited)
    assert slow[-1] > 0.5 and unstable[-1] > 1e6
    assert adaptive[200] < 1e-6 and lab.bursts(visited.adaptive) >= 2
    assert decayed[200:].max() < 1e-6 and lab.bursts(visited.decayed) == 0


@seeds
def test_four_shapes_of_loss_curve(run, seed):
    good, creeping, stalled, exploding = (each.excess for each in run("rate-curves", seed).values())
    assert exploding[-1] > 1e6
    assert 0.2 < np.median(stalled[1:20]) < 1 and 0.2 < np.median(stalled[20:]) < 1
    assert (np.diff(creeping) < 0).all() and creeping[-1] > 0.02
    assert good[10:].max() < 0.02


def test_mse_is_flat_where_it_is_high(run):
    mse, cross_entropy = run("loss-surfaces")
    assert mse[-1, 0] == pytest.approx(2 / 3, abs=0.01)
    assert code_of("loss-surfaces").slope_at(mse, -5, 5) < 0.01
    assert code_of("loss-surfaces").slope_at(cross_entropy, -5, 5) > 1.4


@seeds
def test_small_batches_make_more_updates_and_more_noise(run, seed):
    runs = run("batch-size", seed)
    assert [each.updates for each in runs.values()] == [400, 50, 7, 1]
    assert runs[1].rises > 10 and runs[400].rises == 0
    assert runs[1].training.excess[1] < runs[400].training.excess[-1]


def test_an_epoch_is_timed_by_its_updates_alone(run, course, monkeypatch):
    updates = []

    def sgd_epoch(x, y, w, batches, lr):
        updates.extend(batches)
        return course.references["sgd_epoch"](x, y, w, batches, lr)

    regression = sys.modules[code_of("batch-size").Regression.__module__]
    monkeypatch.setattr(regression, "time", SimpleNamespace(perf_counter=lambda: len(updates)))
    runs = run("batch-size", sgd_epoch=sgd_epoch)
    assert [each.training.seconds for each in runs.values()] == [400, 50, 7, 1]


def test_slow_code_gets_fewer_draws(run, monkeypatch):
    clock = SimpleNamespace(process_time=count(step=6).__next__)
    monkeypatch.setattr(code_of("vanishing"), "time", clock)
    assert {len(norms) for norms in run("vanishing").values()} == {2}


@seeds
def test_only_plain_sigmoids_lose_the_gradient(run, seed, monkeypatch):
    vanishing = code_of("vanishing")
    monkeypatch.setattr(vanishing, "time", SimpleNamespace(process_time=lambda: 0))
    sigmoid, *others = map(vanishing.ratio, run("vanishing", seed).values())
    assert 1e-13 < sigmoid < 1e-12
    assert all(0.1 < ratio < 10 for ratio in others)


@seeds
def test_validation_error_is_lowest_at_a_middling_degree(run, seed):
    errors = run("capacity", seed)
    training, validation = np.median(errors, axis=1)
    assert errors.best == 3 and validation[3] > 0.25**2
    assert training[12] < 0.01 and validation[12] > 100


@seeds
def test_some_l2_or_early_stopping_beats_none_and_too_much(run, seed):
    measured = run("l2-and-stopping", seed)
    none, some, much = (fit.validation[-1] for fit in measured.fits.values())
    assert max(some, measured.kept) < 0.9 * min(none, much)
    assert measured.best < measured.stop < 1000
    assert (np.diff([fit.training for fit in measured.fits.values()]) > 0).all()


@seeds
def test_the_network_reads_most_held_out_digits(run, seed):
    measured = run("digits", seed)
    assert measured.accuracies[-1] >= 0.95
    assert len(measured.misread) == round(450 * (1 - measured.accuracies[-1]))


def test_digits_says_how_to_get_its_data(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "sklearn.datasets", None)
    with pytest.raises(GraderError, match="pip install scikit-learn"):
        run("digits")


@pytest.mark.parametrize("result", [None, "text", 1.0, [1, 2, 3], (np.zeros(2), np.zeros(2))])
def test_a_result_of_the_wrong_shape_stops_the_lab(run, result):
    with pytest.raises(Stopped, match="what sgd_step returned"):
        run("narrow-valley", sgd_step=lambda *_: result)


@pytest.mark.parametrize("result", [None, [], [0, 1], [[0], []], [[400]], [[0.5]]])
def test_unusable_batches_stop_the_lab(run, result):
    with pytest.raises(Stopped, match="what minibatches returned"):
        run("rate-curves", minibatches=lambda *_: result)


def test_nan_is_drawn(run):
    assert np.isnan(run("step-size", sgd_step=lambda w, *_: w * np.nan)[0.5][-1])
