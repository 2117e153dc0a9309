"""An exercise's figure, from running its starter and its reference on the example."""

from types import SimpleNamespace
from typing import Any

from grader.exercises.drawn_trials import DrawnTrials, example_trials
from grader.exercises.spec import Exercise
from grader.render.plot import Plot


def exercise_plot(exercise: Exercise) -> Plot | None:
    if exercise.figure is None or exercise.stated.lacking():
        return None
    trials = example_trials(exercise)
    versions = {"reference": exercise.reference.namespace}
    if exercise.terms.starter:
        versions["starter"] = trials.starter_namespace()
    return exercise.figure.plot({name: _results(trials, code) for name, code in versions.items()})


def _results(trials: DrawnTrials, namespace: dict[str, Any]) -> SimpleNamespace:
    """By step. Predictions on held-out data are keys, so no figure can show them."""
    outcomes = trials.run_all(namespace)
    shown = {t.step: t.first(outcome) for t, outcome in outcomes.items() if not trials.withholds(t)}
    return SimpleNamespace(**shown)
