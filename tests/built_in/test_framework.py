"""The library that a student builds is marked as a whole, beside their earlier functions."""

import numpy as np
import pytest
from support import ROOT, grader, result_of, write

from solutions.framework.batchnorm_layer import BatchNorm
from solutions.framework.check_gradients import check_gradients
from solutions.framework.dense_layer import Dense

IDS = sorted(path.stem for path in ROOT.glob("exercises/framework/*.yaml"))
EARLIER = ["dense", "relu", "dropout", "he_init", "minibatches"]


def as_a_student_writes(id):
    text = next(ROOT.glob(f"solutions/*/{id}.py")).read_text("utf-8")
    for topic in ("framework", "descent", "vanishing"):
        text = text.replace(f"solutions.{topic}.", "")
    return text.replace("from grader.values import Array", "Array = Integers = object  # ")


@pytest.fixture(scope="module")
def marks(tmp_path_factory):
    right = {id: as_a_student_writes(id) for id in IDS + EARLIER}
    changes = {
        "right": ("train_spirals", "", ""),
        "linear": ("train_spirals", "ReLU(), ", ""),
        "untrained": ("train_spirals", "range(EPOCHS)", "range(0)"),
        "faulty": ("sequential_model", "forward(x, training)", "forward(x, True)"),
    }
    work = {}
    for student, (changed, old, new) in changes.items():
        files = right | {changed: right[changed].replace(old, new)}
        work |= {f"{student}/{id}.py": code for id, code in files.items()}
    folder = tmp_path_factory.mktemp("framework")
    run = grader("grade", write(folder / "work", work), *IDS, "--out", folder / "out")
    assert run.returncode == 0, run.stderr
    return lambda student: result_of(folder / "out", student)["problems"]


@pytest.mark.parametrize("id", IDS)
def test_a_class_is_not_looked_for_in_the_file_of_a_function_with_its_name(marks, id):
    assert marks("right")[id]["status"] == "correct", marks("right")[id]["feedback"]


def test_the_capstone_needs_a_trained_network(marks):
    linear, untrained = (marks(each)["train_spirals"] for each in ("linear", "untrained"))
    assert (linear["score"], linear["mistakes"]) == (0, ["straight-boundaries"])
    assert untrained["score"] == 0
    assert "Under 90%" in str(untrained["feedback"])


def test_a_fault_in_the_container_is_charged_once(marks):
    wrong = [id for id, mark in marks("faulty").items() if mark["score"] < 1]
    assert wrong == ["sequential_model"]


def test_the_layers_agree_with_measured_slopes():
    rng = np.random.default_rng(0)
    x, grad_out = rng.normal(size=(2, 5, 3))
    for layer in (Dense(rng.normal(size=(3, 3)), np.zeros(3)), BatchNorm(3)):
        assert max(check_gradients(layer, x, grad_out, 1e-5).values()) < 1e-7
