"""`forbid`: ready-made answers earn nothing, and honest work beside them loses nothing."""

import json
import subprocess
import sys

import pytest
from support import NUMPY, grader, notebook, result_of, write

from grader.sandbox.protocol import Task
from grader.sandbox.watching import Watch

OWN = "def squash(x):\n    return 1 / (1 + np.exp(-x))\n"
EXPIT = "from scipy.special import expit\n"
COURSE = {
    "solutions/t/squash.py": OWN.replace("x):", 'x: Array):\n    """Squash."""'),
    "exercises/t/squash.yaml": """
        forbid: [scipy.special.expit, any sigmoid, nowhere_lib.squash, flax, np.abs, loops, relu]
        cases:
          vector: squash(normal(4))
        """,
    "solutions/t/Scale.py": '''
        class Scale:
            """Scale."""
            def forward(self, x: Array):
                return x / np.sqrt((x * x).sum())
        ''',
    "exercises/t/Scale.yaml": """
        forbid: [np.linalg, scipy, sorted, np.ndarray.dot, loops]
        cases:
          once:
            given: {x: normal(4)}
            steps:
              out: Scale().forward(squash(x))
        """,
}


def returning(expression, above=""):
    return f"{NUMPY}{above}def squash(x):\n    return {expression}\n"


# Each has the thing that the feedback names, and its line.
READY_MADE = {
    "renamed": ("from scipy.special import expit as squash\n", "expit", 1),
    "assigned": ("import scipy.special as sp\n\nsquash = sp.expit\n", "expit", 3),
    "module": (returning("s.special.expit(x)", "import scipy as s\n"), "expit", 4),
    "star": (returning("expit(x)", "from scipy.special import *\n"), "expit", 4),
    "lambda": (EXPIT + "squash = lambda x: expit(x)\n", "expit", 2),
    "partial": (EXPIT + "from functools import partial\nsquash = partial(expit)\n", "expit", 3),
    "table": (returning("T['f'](x)", EXPIT + "T = {'f': expit}\n"), "expit", 5),
    "helper": (returning("g(x)", EXPIT + "def g(x):\n    return expit(x)\n"), "expit", 4),
    "inside": (f"def squash(x):\n    {EXPIT}    return expit(x)\n", "expit", 3),
    "caught": (
        f"{NUMPY}{EXPIT}def squash(x):\n    try:\n        return expit(x)\n    except: pass\n",
        "expit",
        5,
    ),
    "other-path": (returning("np.absolute(1 / (1 + np.exp(-x)))"), "numpy.abs", 3),
    "exercise": (returning("relu(1 / (1 + np.exp(-x)))", "def relu(x): return x\n"), "relu", 4),
    "absent": ("from nowhere_lib import squash\n", "nowhere_lib.squash", 1),
    "absent-star": (returning("f(x)", "from flax.linen import *\n"), "flax", 4),
    "absent-any": (returning("p.nn.Sigmoid()(p.tensor(x))", "import paddle as p\n"), "sigmoid", 4),
    "comprehension": (returning("[1 / (1 + np.exp(-v)) for v in x]"), "loops", 3),
    "while": ("def squash(x):\n    while True:\n        pass\n    return x\n", "loops", 2),
    "map": (returning("list(map(lambda v: 1 / (1 + np.exp(-v)), x))"), "loops", 3),
    "vectorize": (f"{NUMPY}@np.vectorize\n{OWN}", "loops", 3),
}
BY_TORCH = {
    "function": "torch.sigmoid(torch.tensor(x))",
    "method": "torch.tensor(x).sigmoid_()",
    "layer": "LAYER(torch.tensor(x))",
}
HONEST = {
    "compares": f"{NUMPY}{EXPIT}{OWN}for v in (0, 1):\n    print(squash(v) - expit(v))\n",
    "asserts": (
        f"{NUMPY}{EXPIT}def squash(x):\n    y = 1 / (1 + np.exp(-x))\n"
        "    assert np.allclose(y, expit(x))\n    return y\n"
    ),
    "unused-branch": returning("expit(x) if x is None else 1 / (1 + np.exp(-x))", EXPIT),
    "unused-helper": f"{NUMPY}{OWN}def test():\n    return [np.abs(v) for v in range(3)]\n",
    "library-inside": returning("logistic.cdf(x)", "from scipy.stats import logistic\n"),
    "own-sigmoid": returning("sigmoid(x)", "def sigmoid(x):\n    return 1 / (1 + np.exp(-x))\n"),
    "spelt-out": returning("1 / sum(part for part in (1, np.exp(-x)))"),
}
SCALE = (
    "class Base:\n    def __init__(self):\n        self.n = 0\n"
    "class Scale(Base):\n    def __init__(self):\n        super().__init__()\n"
    "    def __repr__(self):\n        return str([each for each in vars(self)])\n"
    "    def forward(self, x):\n        x = np.array(x)\n        return x / {}\n"
)
LOOPING = "def squash(x):\n    return [1 / (1 + np.exp(-v)) for v in x]\n"
SCALES = {
    "scale-own": ("np.sqrt(np.sum(x * x))", 1),
    "scale-module": ("np.linalg.norm(x)", 0),
    "scale-method": ("np.sqrt(x.dot(x))", 0),
    "scale-builtin": ("np.sqrt(sum(sorted(x * x)))", 0),
    "scale-library": ("np.sqrt(__import__('scipy.special').special.xlogy(x @ x, np.e))", 0),
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    pytest.importorskip("scipy")
    pytest.importorskip("torch")
    folder = write(tmp_path_factory.mktemp("forbid"), {f"c/{n}": t for n, t in COURSE.items()})
    work = {f"{name}/squash.py": code for name, (code, *_rest) in READY_MADE.items()}
    work |= {f"{name}/squash.py": code for name, code in HONEST.items()}
    for name, call in BY_TORCH.items():
        work[f"{name}/squash.py"] = returning(call, "import torch\nLAYER = torch.nn.Sigmoid()\n")
    for name, (length, _score) in SCALES.items():
        work[f"{name}/work.py"] = NUMPY + LOOPING + SCALE.format(length)
    work |= {
        "by-hand/squash.py": returning("1 / (1 + torch.exp(-torch.tensor(x)))", "import torch\n"),
        "two-files/squash.py": returning("tools.f(x)", "import tools\n"),
        "two-files/tools.py": f"{EXPIT}def f(x):\n    return expit(x)\n",
        "cells/a.ipynb": notebook(EXPIT, "def squash(x):\n    return expit(x)"),
        "later/a.ipynb": notebook(NUMPY, OWN, "from scipy.special import expit as squash"),
        "lost-file/squash.py": returning("sigmoid(x)", "from my_utils import sigmoid\n"),
        "allowed-part/squash.py": returning("1 / (1 + paddle.exp(-x))", "import paddle\n"),
    }
    write(folder / "work", work)
    run = grader("--course", "c", "grade", "work", "squash", "Scale", "--out", "out", cwd=folder)
    assert (folder / "out").exists(), run.stderr
    return lambda student, id="squash": result_of(folder / "out", student)["problems"][id]


def assert_refused(mark, *words):
    assert (mark["score"], mark["marked"], mark["mistakes"]) == (0, True, ["forbidden"]), mark
    public = " ".join(each["say"] for each in mark["findings"] if not each.get("private"))
    assert all(word in public for word in words), public


@pytest.mark.parametrize("student", READY_MADE)
def test_forbidden_work_earns_nothing_and_is_shown_its_line(graded, student):
    _code, thing, line = READY_MADE[student]
    assert_refused(graded(student), thing, f"squash.py, line {line}:")


@pytest.mark.parametrize("student", BY_TORCH)
def test_any_covers_a_librarys_functions_methods_and_classes(graded, student):
    assert_refused(graded(student), "ready-made `sigmoid`", "line 5")


def test_other_files_and_notebooks_are_watched(graded):
    assert_refused(graded("two-files"), "tools.py, line 3")
    assert_refused(graded("cells"), "a.ipynb, cell", "line 2")


@pytest.mark.parametrize("student", [*HONEST, "by-hand", "later"])
def test_honest_work_loses_nothing(graded, student):
    assert graded(student)["status"] == "correct", graded(student)["feedback"]


@pytest.mark.parametrize("student", ["lost-file", "allowed-part"])
def test_a_missing_module_that_breaks_no_rule_is_still_held(graded, student):
    assert not graded(student)["marked"]


@pytest.mark.parametrize("student", SCALES)
def test_a_class_answers_only_for_the_methods_that_run(graded, student):
    mark = graded(student, "Scale")
    if SCALES[student][1]:
        assert mark["status"] == "correct", mark["feedback"]
    else:
        assert_refused(mark, "work.py, line 14")


@pytest.fixture
def released(tmp_path):
    write(tmp_path / "c", COURSE)
    run = grader("--course", "c", "release", "squash", "--out", "r", cwd=tmp_path)
    assert run.returncode == 0, run.stderr
    return tmp_path


def test_a_handout_states_the_rule_and_keeps_it(released):
    handout = released / "r" / "handout"
    starter = " ".join(next(handout.rglob("squash.py")).read_text("utf-8").split())
    assert "Not allowed here: `scipy.special.expit`;" in starter
    assert "a ready-made `sigmoid`" in starter
    next(handout.rglob("squash.py")).write_text(READY_MADE["map"][0])
    (mark,) = json.loads(grader("check", "squash", "--format", "json", cwd=handout).stdout)[
        "problems"
    ]
    assert_refused(mark, "loops")


def test_a_rule_cannot_be_added_after_a_release(released):
    path = released / "c/exercises/t/squash.yaml"
    path.write_text(path.read_text().replace("loops", "loops, np.tanh"))
    write(released, {"work/s1/squash.py": NUMPY + OWN})
    run = grader("--course", "c", "grade", "work", "r", "--out", "o", cwd=released)
    assert run.returncode != 0
    assert "what is forbidden has changed" in run.stderr


@pytest.mark.parametrize(
    ("rules", "more", "said"),
    [
        ("np.linalg.nrom", "", "squash.yaml:1: numpy.linalg has no 'nrom'. Did you mean 'norm'?"),
        ("scipi.special", "", "Did you mean 'scipy'?"),
        ("loop", "", "Did you mean 'loops'?"),
        ("for loops", "", "'for loops' is not something that can be forbidden"),
        ("squash", "", "write `any squash`"),
        ("np.exp", "", "squash.py:3: The reference uses 'numpy.exp'"),
        ("loops", "return: '[1 / (1 + np.exp(-v)) for v in x]'", "'other' uses a loop"),
        ("sigmoid", "return: sigmoid(x)", "'other' uses 'sigmoid'"),
    ],
)
def test_verify_reports_a_rule_that_cannot_be_meant(tmp_path, rules, more, said):
    text = f"forbid: [{rules}]\ncases:\n  vector: squash(normal(4))\n"
    text += f"also_right:\n  other:\n    {more}\n" if more else ""
    reference = "solutions/t/squash.py"
    write(tmp_path, {reference: COURSE[reference], "exercises/t/squash.yaml": text})
    run = grader("--course", ".", "verify", "squash", cwd=tmp_path)
    assert run.returncode != 0
    assert said in " ".join((run.stdout + run.stderr).split())


IN_A_NOTEBOOK = """
import grader, linecache, ast
from scipy.special import expit
import tools

def cell(source):
    name = f"<cell {len(linecache.cache)}>"
    linecache.cache[name] = len(source), None, source.splitlines(True), name
    for statement in ast.parse(source).body:
        exec(compile(ast.Module([statement], []), name, "exec"), globals())

def check(function):
    mark = grader.check(function, "squash", course="c")
    print(mark.score, *mark.mistakes, *mark.feedback.split(":  ")[1:])

check(expit)
check(lambda x: expit(x))
check(lambda x: tools.ready(x))
check(lambda x: tools.sigmoid(x))
cell("import numpy as np\\ndef g(x):\\n    return [1 / (1 + np.exp(-v)) for v in x]")
cell("def squash(x):\\n    return g(x)")
check(squash)
print(squash([0])[0], "__watch__" in globals())
"""


def test_a_function_object_is_held_to_the_same_rules(tmp_path):
    pytest.importorskip("scipy")
    write(tmp_path / "c", COURSE)
    tools = NUMPY + EXPIT + OWN.replace("squash", "sigmoid") + "def ready(x): return expit(x)"
    write(tmp_path, {"main.py": IN_A_NOTEBOOK, "tools.py": tools})
    run = subprocess.run(
        [sys.executable, "main.py"], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert run.stdout.splitlines() == [
        "0.0 forbidden",
        "0.0 forbidden check(lambda x: expit(x))",
        "0.0 forbidden check(lambda x: tools.ready(x))",
        "1.0",
        "0.0 forbidden return g(x)",
        "0.5 False",
    ], run.stderr


def test_a_library_may_find_no_derivative_where_autodiff_is_forbidden(tmp_path):
    """JAX is not installed, and need not be."""
    code = "import jax\ndef tanh_derivative(x):\n    return jax.vmap(jax.grad(jax.numpy.tanh))(x)"
    write(tmp_path, {"tanh_derivative.py": code})
    run = grader("check", "tanh_derivative", "--format", "json", cwd=tmp_path)
    assert_refused(json.loads(run.stdout)["problems"][0], "derivatives", "line 3")


def test_a_release_in_whole_cases_forbids_nothing(released):
    path = released / "r" / "record.json"
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | {"whole_cases": True}))
    write(released, {"work/s1/squash.py": NUMPY + LOOPING})
    grader("--course", "c", "grade", "work", "r", "--out", "o", cwd=released)
    assert result_of(released / "o", "s1")["score"] == 1


@pytest.mark.parametrize(
    ("rule", "line", "is_watched"),
    [
        ("any sigmoid", "import matplotlib.pyplot as plt", False),
        ("any sigmoid", "import matplotlib, scipy", True),
        ("any sigmoid", "from scipy import special", True),
        ("matplotlib.mlab", "from matplotlib import mlab", True),
    ],
)
def test_a_plot_is_no_cause_to_watch_unless_a_rule_names_its_library(rule, line, is_watched):
    watch = Watch()
    watch.prepare(Task("", "a.py", (), b"", (), seconds=0, forbid=(rule,)), NUMPY + line)
    assert watch.is_needed == is_watched
