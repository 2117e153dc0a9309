"""A lab runs on the student's own functions, under the limits that marking has."""

import re
import subprocess
import sys

import psutil
import pytest
from matplotlib import font_manager
from support import NUMPY, grader, write

from grader import language
from grader.student.labs import charts
from grader.student.labs.catalogue import all_labs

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


def test_pictures_are_in_english_without_a_chinese_font(tmp_path, monkeypatch):
    monkeypatch.setattr(font_manager, "get_font_names", list)
    title = all_labs(None)[0].title
    with language.using("zh"), charts.panels(tmp_path / "lab.svg", title, 1, 1):
        assert language.current.get() == "en"


def test_the_command_loads_no_heavy_library_until_it_runs():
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


def failing_on_the_labs_data(statement, record):
    """Marking never starts from 0 at a rate of 1.1, and the step-size lab does."""
    return f"""
        import os, signal, time
        import numpy as np
        def sgd_step(w, grad, lr):
            if lr == 1.1 and not np.any(w):
                with open({str(record)!r}, "w") as file:
                    print(os.getpid(), os.getppid(), file=file)
                end = time.monotonic() + 120
                {statement}
            return w - lr * grad
    """


@pytest.mark.parametrize(
    ("statement", "said", "spawn"),
    [
        ("while time.monotonic() < end: pass", "Still running after 5 s", ""),
        ("time.sleep(120)", "sleeping or waiting after 5 s", "1"),
        ("os.kill(os.getpid(), signal.SIGSEGV)", "SIGSEGV", ""),
        ("os._exit(7)", "7", "1"),
        ("kept = np.ones(80_000_000); time.sleep(120)", "512", ""),
        ("np.ones(10**15)", "MemoryError", ""),
    ],
)
def test_a_fault_on_the_labs_data_names_the_function_and_leaves_no_process(
    tmp_path, statement, said, spawn
):
    record = tmp_path / "pid"
    code = failing_on_the_labs_data(statement, record)
    folder = write(tmp_path / "work", {"sgd_step.py": code})
    done = grader("lab", "step-size", cwd=folder, env={"GRADER_SPAWN": spawn})
    assert (done.returncode, done.stderr) == (1, "")
    assert done.stdout.startswith("Your sgd_step stopped the lab.") and said in done.stdout
    assert not (folder / "labs").exists()
    assert not any(psutil.pid_exists(int(pid)) for pid in record.read_text().split())


def test_the_limit_is_on_each_call_and_not_on_the_whole(tmp_path):
    slow = "import time\n" + SGD.replace("    return", "    time.sleep(lr == 1.1)\n    return")
    done = grader("lab", "step-size", cwd=write(tmp_path, {"sgd_step.py": slow}))
    assert done.returncode == 0 and "α = 1.1: w = 0, 6.6," in done.stdout


def test_the_function_that_hangs_is_named_among_several(tmp_path):
    momentum = """
        import time
        def momentum_step(w, v, grad, lr, beta):
            if list(w.flat) == [-9, 1.2]:
                time.sleep(120)
            v = beta * v - lr * grad
            return w + v, v
    """
    write(tmp_path, {"sgd_step.py": SGD, "momentum_step.py": momentum})
    done = grader("lab", "narrow-valley", cwd=tmp_path)
    assert done.returncode == 1 and "Your momentum_step stopped the lab." in done.stdout


def test_the_marked_copy_runs_beside_its_data_files(tmp_path):
    files = {
        "sgd_step.py": SGD.replace("w - lr", "w + lr"),
        "second/sign.txt": "-1",
        "second/work.py": SGD.replace("w - lr", "w + float(open('sign.txt').read()) * lr"),
    }
    done = grader("lab", "step-size", cwd=write(tmp_path, files))
    assert done.returncode == 0 and "w = 0, 3, 3" in done.stdout


def test_a_function_that_needs_its_whole_file_gets_it(tmp_path):
    code = "exec('SIGN = -1')\n" + SGD.replace("w - lr", "w + SIGN * lr")
    done = grader("lab", "step-size", cwd=write(tmp_path, {"sgd_step.py": code}))
    assert done.returncode == 0 and "w = 0, 3, 3" in done.stdout
