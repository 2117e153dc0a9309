"""The example in a starter runs when it is pasted, and gives the result shown."""

import re
import textwrap

import numpy as np
import pytest
from support import ROOT, grader, write

from grader.exercises.page import starter
from grader.values import snapshot, written

IDS = sorted(path.stem for path in (ROOT / "exercises").glob("*/*.yaml"))


def example_in(text):
    block = re.search(r"^( *)Example.*:\n((?:\1    .*\n|\n)+)", text, re.MULTILINE)[2]
    return textwrap.dedent(block).strip()


@pytest.mark.parametrize("id", IDS)
def test_each_built_in_example(course, id):
    exercise = course.problem(id)
    for library in exercise.terms.requires:
        pytest.importorskip(library)
    example = example_in(starter(exercise))
    code = re.sub(r"(?m)^# .*$", "", example)
    assert "…" not in code and "..." not in code
    assert max(map(len, code.split("\n"))) <= 100
    scope = {"np": np, **exercise.defined_in(exercise.reference.namespace)}
    own_imports = rf"(?m)^from ({'|'.join(IDS)}) import .*$"
    exec(re.sub(own_imports, "", example), scope)
    if not exercise.properties and example.startswith(f"{id}("):
        call, _arrow, shown = example.partition("\n# → ")
        assert written(snapshot(eval(call, scope)), 4, 12) == shown.split("\n")[0]


def test_tensors_steps_and_changes_in_place(tmp_path):
    pytest.importorskip("torch")
    solutions = {
        "shrink": 'def shrink(w: Array, /, by: float):\n    "Scale it."\n    w *= by\n',
        "slope": "import torch\ndef slope(x: torch.Tensor):\n"
        '    "Twice it."\n    return x.mul(2)\n',
        "Sum": 'class Sum:\n    "Adds up."\n    def __init__(self, start):\n'
        "        self.total = start\n    def add(self, x):\n"
        "        self.total = self.total + x.sum()\n        return self.total\n",
    }
    files = {f"solutions/a/{id}.py": code for id, code in solutions.items()} | {
        "exercises/a/shrink.yaml": "cases:\n  some: shrink([2, 4], 0.5)\n",
        "exercises/a/slope.yaml": "requires: [torch]\ncases:\n  some: slope(normal(5, 14))\n",
        "exercises/a/Sum.yaml": """
            cases:
              twice:
                given: {x: 'normal(2, 2)'}
                steps: {_sum: Sum(math.pi), first: _sum.add(x), second: _sum.add(x)}
        """,
    }
    course = write(tmp_path / "course", files)
    assert grader("--course", course, "init", tmp_path / "work", *solutions).returncode == 0
    scopes = {}
    for id, code in solutions.items():
        example = example_in((tmp_path / "work" / f"{id}.py").read_text("utf-8"))
        exec(f"{code}\n{example}", scopes.setdefault(id, {"np": np, "Array": np.ndarray}))
        assert "…" not in example.partition("\n# ")[0]
    assert scopes["shrink"]["w"].tolist() == [1, 2]
    assert scopes["Sum"]["second"] == pytest.approx(np.pi + 2 * scopes["Sum"]["x"].sum())
