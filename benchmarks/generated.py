"""A generated class, and the same cases as a test suite for other graders."""

import pickle
import random
from pathlib import Path

import yaml

from grader.course.catalogue import Course
from grader.exercises.drawn_trials import DrawnTrials

SOLUTIONS = Path(__file__).parent / "diagnosis/solutions.yaml"
EXERCISES = (
    *("dense", "sigmoid", "relu", "softmax", "bce", "mse", "cross_entropy", "sgd_step"),
    *("weight_decay_step", "batchnorm_forward"),
)
WRONG_SHARE = 0.15
SECRET = "benchmark"
# One test for each named case, in the form that unittest, pytest and Otter can all call.
CHECKS = """
import pickle
import numpy as np

with open({cases!r}, "rb") as file:
    CASES = pickle.load(file)

def check(function, id, case):
    for arguments, expected, relative, absolute in CASES[id][case]:
        with np.errstate(all="ignore"):
            result = np.asarray(function(*pickle.loads(arguments)), dtype=float)
        assert result.shape == expected.shape or result.size == 1 and expected.ndim == 0
        assert np.allclose(result, expected, rtol=relative, atol=absolute)
"""


def write_class(folder: Path, count: int, pool: dict[str, dict[str, list[str]]]) -> None:
    """No two files are the same, so nothing is gained by remembering one."""
    chance = random.Random(0)
    for number in range(count):
        (student := folder / f"s{number:05}").mkdir(parents=True)
        for id in EXERCISES:
            code = chance.choice(pool[id]["wrong" if chance.random() < WRONG_SHARE else "right"])
            (student / f"{id}.py").write_text(
                f"{code}\n\ndef scratch_{number}():\n    return {chance.random()}\n", "utf-8"
            )


def solutions() -> dict[str, dict[str, list[str]]]:
    batch = yaml.safe_load(SOLUTIONS.read_text("utf-8"))
    return {
        id: {"right": batch[id]["right"], "wrong": [each["code"] for each in batch[id]["wrong"]]}
        for id in EXERCISES
    }


def write_checks(folder: Path) -> dict[str, int]:
    """Returns how many named cases each exercise has."""
    course, cases = Course(), {}
    for id in EXERCISES:
        trials = DrawnTrials(course.problem(id), SECRET)
        cases[id] = [
            [
                (pickle.dumps([*trial.scenario.sent.values()]), trial.expected, *case.tolerance)
                for trial in trials.all
                if trial.case is case
            ]
            for case in trials.cases
        ]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "cases.pickle").write_bytes(pickle.dumps(cases))
    (folder / "checks.py").write_text(CHECKS.format(cases=str(folder / "cases.pickle")))
    return {id: len(listed) for id, listed in cases.items()}
