"""The programs to be debugged: a true fix passes wherever it is made, and nothing else earns."""

import pytest
from support import NUMPY, ROOT, marks

from grader.engine.course_problems import CourseProblems
from grader.exercises.drawn_trials import DrawnTrials
from grader.exercises.page import ExercisePage
from grader.web.app import create_app
from grader.web.site import Site

IDS = sorted(path.stem for path in ROOT.glob("exercises/debugging/*.yaml"))
# Each differs from the reference's fix.
FIXES = {
    "fit_fuel": ("w - lr * dw", "w - lr * dw / len(x)"),
    "fit_harvest": ("start, start + size", "start * size, start * size + size"),
    "fit_power": ("lr = lr * decay", "lr *= decay if start + 4 >= len(x) else 1"),
    "fit_prices": ("(both - mean) / deviation", "(both - x.mean(0)) / x.std(0)"),
    "fit_rents": ("b = 0.0", "b, y = 0.0, y.flatten()"),
    "fit_tides": ("errors = x @ w - y", "errors = x @ w - y; dw[:] = 0"),
    "sort_birds": ("x_val, W1, W2, rng)", "x_val, W1, W2, None, False)"),
    "sort_coins": ("powers / totals", "powers / powers.sum(1)[:, None]"),
    "sort_flowers": ("outputs = model(x, W)", "outputs = np.log(model(x, W))"),
    "sort_fruit": (
        "mixed_labels = rng.permutation(labels)",
        "mixed_x, mixed_labels = map(np.array, zip(*sorted(zip(x, labels), "
        "key=lambda pair: rng.random())))",
    ),
    "sort_leaves": ("0.01 * rng.normal(", "rng.uniform(-0.5, 0.5, "),
    "sort_seeds": ("np.zeros((3, 8))", "0.1 * rng.normal(size=(3, 8))"),
    "sort_shells": ("new_layer(32, 3, rng)", "0.01 * new_layer(32, 3, rng)"),
    "sort_stones": ("np.maximum(d_hidden, 0)", "d_hidden * np.sign(hidden)"),
}


def marked(course, launcher, folder, code):
    return marks(course, launcher, folder, {f"{id}.py": text for id, text in code.items()}, *code)


@pytest.fixture(scope="module")
def starters(course):
    return {id: ExercisePage(course.problem(id)).start for id in IDS}


def test_an_untouched_starter_earns_nothing(course, launcher, tmp_path, starters):
    for id, mark in marked(course, launcher, tmp_path, starters).items():
        assert mark.score == 0 and "still as it was given" in mark.feedback, id


def test_a_cosmetic_edit_still_has_the_planted_fault(course, launcher, tmp_path, starters):
    edited = {id: code.replace("losses = []", "losses = list()") for id, code in starters.items()}
    for id, mark in marked(course, launcher, tmp_path, edited).items():
        assert mark.score == 0, id
        assert course.problem(id).mistake_ids()[0] in mark.mistakes, id


def test_a_fix_in_another_place_passes(course, launcher, tmp_path, starters):
    fixed = {id: starters[id].replace(*edit) for id, edit in FIXES.items()}
    for id, mark in marked(course, launcher, tmp_path, fixed).items():
        assert mark.status == "correct", id


def test_a_recorded_result_earns_nothing(course, launcher, tmp_path):
    recorded = {}
    for id in IDS:
        exercise, results = course.problem(id), []

        def recording(*arguments, function=course.references[id], results=results):
            results.append(function(*arguments))
            return results[-1]

        trials = DrawnTrials(exercise, "another draw")
        scenario = next(each for each in trials.by_scenario if each.case is exercise.cases[0])
        trials.run({id: recording}, scenario)
        recorded[id] = (
            f"{NUMPY}from numpy import array\n"
            f"def {id}(*arguments, **named):\n    return {results[-1]!r}\n"
        )
    for id, mark in marked(course, launcher, tmp_path, recorded).items():
        assert mark.score == 0, id


def test_the_browser_draws_the_symptom(course, launcher, tmp_path):
    client = create_app(Site(CourseProblems(course), tmp_path, launcher)).test_client()
    text = client.get("/problem/fit_tides").text
    assert 'aria-label="The loss falls fast, climbs back' in text and "<svg" in text
