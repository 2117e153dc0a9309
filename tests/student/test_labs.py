"""Each lab shows its effect, and shows it on the student's own functions."""

import re
import subprocess
import sys
from importlib import import_module

import numpy as np
import pytest
from matplotlib import font_manager
from support import NUMPY, grader, write

from grader import language
from grader.errors import GraderError
from grader.labs import adaptive_rates, charts, loss_surfaces, narrow_valley, vanishing
from grader.labs.bench import Bench, Stopped
from grader.labs.catalogue import LABS
from grader.labs.running import contained, experiment, save

seeds = pytest.mark.parametrize("seed", range(3))
SGD = "def sgd_step(w, grad, lr):\n    return w - lr * grad\n"
LOOPS = {
    "helpers.py": "def scaled(values, by):\n    return [by * each for each in values]\n",
    "sgd_step.py": """
        def sgd_step(w, grad, lr):
            from helpers import scaled
            print("CHATTER")
            return [a - b for a, b in zip(w, scaled(grad, lr))]
        print("CHATTER")
        input()
        import os
        os._exit(3)
    """,
    "week3.py": """
        def momentum_step(w, v, grad, lr, beta):
            for i in range(len(w)):
                v[i] = beta * v[i] - lr * grad[i]
                w[i] += v[i]
            return [list(w), list(v)]
        momentum_step = momentum_step([1], [0], [1], 0.1, 0.9)
    """,
}


@pytest.fixture(scope="module")
def run(course, tmp_path_factory):
    """Measures with just the exercises that the lab lists, and draws each lab's first run."""
    folder = tmp_path_factory.mktemp("labs")

    def measured(id, seed=0, **replaced):
        lab, picture = LABS[id], folder / f"{id}.png"
        functions = {name: course.references[name] for name in lab.needs} | replaced
        with contained():
            result = experiment(lab).measure(Bench(functions, seed))
        if replaced or not picture.exists():
            save(lab, result, "", [picture])
        return result

    return measured


def test_step_size(run):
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
    visited = run("adaptive-rates")
    adaptive, decayed, slow, unstable = map(narrow_valley.loss, visited)
    assert slow[-1] > 0.5 and unstable[-1] > 1e6
    assert adaptive[200] < 1e-6 and adaptive_rates.bursts(visited.adaptive) >= 2
    assert decayed[200:].max() < 1e-6 and adaptive_rates.bursts(visited.decayed) == 0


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
    assert loss_surfaces.slope_when_wrong(mse) < 0.01
    assert loss_surfaces.slope_when_wrong(cross_entropy) > 1.4


@seeds
def test_small_batches_are_slow_and_noisy(run, seed):
    runs = run("batch-size", seed)
    assert [each.updates for each in runs.values()] == [400, 50, 7, 1]
    assert runs[1].training.seconds > 5 * runs[400].training.seconds
    assert runs[1].rises > 10 and runs[400].rises == 0
    assert runs[1].training.excess[1] < runs[400].training.excess[-1]


@seeds
def test_only_plain_sigmoids_lose_the_gradient(run, seed):
    sigmoid, *others = map(vanishing.ratio, run("vanishing", seed).values())
    assert 1e-13 < sigmoid < 1e-12
    assert all(0.1 < ratio < 10 for ratio in others)


@seeds
def test_capacity(run, seed):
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
def test_digits(run, seed):
    measured = run("digits", seed)
    assert measured.accuracies[-1] >= 0.95
    assert len(measured.misread) == round(450 * (1 - measured.accuracies[-1]))


def test_digits_says_how_to_get_its_data(monkeypatch):
    monkeypatch.delitem(sys.modules, "grader.labs.digits", raising=False)
    monkeypatch.setitem(sys.modules, "sklearn.datasets", None)
    with pytest.raises(GraderError, match="pip install scikit-learn"):
        import_module("grader.labs.digits")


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


def test_pictures_are_in_english_without_a_chinese_font(tmp_path, monkeypatch):
    monkeypatch.setattr(font_manager, "get_font_names", list)
    with language.using("zh"), charts.panels(tmp_path / "lab.svg", "", 1, 1):
        assert language.current.get() == "en"


def test_the_catalogue_is_light():
    code = "import sys, grader.cli.labs; print({'numpy', 'matplotlib'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_command_runs_loops_and_remembers_their_marks(tmp_path):
    grader("init", tmp_path, "sgd_step", "momentum_step")
    (tmp_path / "momentum_step.py").unlink()
    done = grader("lab", "narrow-valley", "--out", "copy.svg", cwd=write(tmp_path, LOOPS))
    assert (done.returncode, done.stderr) == (0, "")
    assert "CHATTER" not in done.stdout
    for text in (done.stdout, (tmp_path / "labs/narrow-valley.txt").read_text("utf-8")):
        assert re.findall(r"θ₁ = (\S+),", text) == ["-1.43", "0.15"]
    assert (tmp_path / "labs/narrow-valley.png").read_bytes().startswith(b"\x89PNG")
    assert "θ₁" in (tmp_path / "copy.svg").read_text("utf-8")
    assert "✓sgd_step  ·adagrad_mean_step" in grader("lab", cwd=tmp_path).stdout


def test_a_wrong_function_changes_the_outcome(tmp_path):
    write(tmp_path, {"sgd_step.py": SGD.replace("w - lr", "w + lr")})
    done = grader("lab", "step-size", cwd=tmp_path)
    assert done.returncode == 0
    assert "Not right yet: sgd_step" in done.stdout
    assert "α = 0.5: w = 0, -3, -9" in done.stdout


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("", "No file defines sgd_step"),
        (SGD.replace("grad\n", "gard\n"), "NameError"),
        (
            NUMPY + SGD.replace("    return", "    assert lr != 1.1 or np.any(w)\n    return"),
            "stopped the lab.\n  AssertionError\n  sgd_step.py, line 3",
        ),
    ],
)
def test_code_that_cannot_run_stops_the_command(tmp_path, code, said):
    done = grader("lab", "step-size", cwd=write(tmp_path, {"sgd_step.py": code} if code else {}))
    assert (done.returncode, done.stderr) == (1, "")
    assert said in done.stdout
    assert not (tmp_path / "labs").exists()


def test_a_handout_runs_only_its_own_exercises_and_no_references(tmp_path):
    assert grader("release", "sgd_step", "--out", "hw", cwd=tmp_path).returncode == 0
    folder = write(tmp_path / "hw/handout", {"sgd_step.py": SGD})
    assert "w = 0, 3, 3" in grader("lab", "step-size", cwd=folder).stdout
    refusals = {"no reference": ("step-size", "--reference"), "momentum_step": ("narrow-valley",)}
    for said, words in refusals.items():
        done = grader("lab", *words, cwd=folder)
        assert done.returncode == 2 and said in done.stderr


def test_a_lecture_needs_no_work(tmp_path):
    assert "w = 0, 6, 0" in grader("lab", "step-size", "--reference", cwd=tmp_path).stdout
