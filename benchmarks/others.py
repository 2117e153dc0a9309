"""Other graders, each set up in its usual way on the same cases, with no container."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

ENVIRONMENT = os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
_UNITTEST = """
import importlib, sys, unittest
from gradescope_utils.autograder_utils.decorators import weight
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner
from checks import CASES, check

def test_of(id, case):
    @weight(1 / len(CASES[id]))
    def test(self):
        check(getattr(importlib.import_module(id), id), id, case)
    return test

sys.path.insert(0, sys.argv[1])
ids = sys.argv[2:] or CASES
tests = {f"test_{id}_{n}": test_of(id, n) for id in ids for n in range(len(CASES[id]))}
suite = unittest.defaultTestLoader.loadTestsFromTestCase(type("Tests", (unittest.TestCase,), tests))
JSONTestRunner(stream=sys.stdout).run(suite)
"""
_PYTEST = """
import importlib, pytest
from checks import CASES, check

@pytest.mark.parametrize(("id", "case"), [(id, n) for id in CASES for n in range(len(CASES[id]))])
def test(id, case):
    check(getattr(importlib.import_module(id), id), id, case)
"""
_BARE_FORK = """
import contextlib, os, pickle, sys
from checks import CASES

for student in sys.argv[1:]:
    if os.fork() == 0:
        for id, cases in CASES.items():
            with contextlib.suppress(Exception), open(f"{student}/{id}.py", "rb") as file:
                exec(file.read(), names := {})
                for arguments, *_expected in sum(cases, []):
                    names[id](*pickle.loads(arguments))
        os._exit(0)
    os.wait()
"""
_OTTER_TEST = """
from otter.test_files import test_case
OK_FORMAT = False
name = {id!r}
points = 1
"""
_OTTER_CASE = """
@test_case()
def test_{case}({id}):
    import sys; sys.path.append({folder!r})
    from checks import check
    check({id}, {id!r}, {case})
"""
_OTTER = "import sys, otter.api; print(otter.api.grade_submission(*sys.argv[1:], quiet=True).total)"


def _output(*command: object, **options: object) -> str:
    options = {"env": ENVIRONMENT, "capture_output": True, "text": True} | options
    return subprocess.run([sys.executable, *map(str, command)], check=False, **options).stdout


class Others:
    """Each method marks one student's folder in a process of its own, and returns the total."""

    def __init__(self, folder: Path, cases: dict[str, int]) -> None:
        self.folder, self.cases = folder, cases
        (folder / "run_tests.py").write_text(_UNITTEST)
        (folder / "test_all.py").write_text(_PYTEST)

    def gradescope_utils(self, student: Path, *exercises: str) -> float:
        return json.loads(_output("-B", self.folder / "run_tests.py", student, *exercises))["score"]

    def bare_forks(self, students: list[Path]) -> None:
        """No grader, but a bound on one: a fork each, that calls the code and checks nothing."""
        _output("-c", _BARE_FORK, *students, cwd=self.folder)

    def pytest(self, student: Path) -> float:
        arguments = ("-B", "-m", "pytest", "-q", "--tb=line", "-rp", "-p", "no:cacheprovider")
        said = _output(*arguments, self.folder / "test_all.py", cwd=student)
        return sum(1 / self.cases[id] for id in re.findall(r"PASSED .*\[(\w+)-\d+\]", said))

    def set_up_otter(self) -> None:
        (self.folder / "tests").mkdir()
        for id, count in self.cases.items():
            tests = [
                _OTTER_CASE.format(id=id, case=n, folder=str(self.folder)) for n in range(count)
            ]
            (self.folder / f"tests/{id}.py").write_text(
                "".join([_OTTER_TEST.format(id=id), *tests])
            )
        _output("-m", "otter", "generate", cwd=self.folder)

    def otter(self, student: Path) -> float:
        script = self.folder / f"{student.name}.py"
        script.write_text(
            "\n".join(path.read_text("utf-8") for path in student.glob("*.py")), "utf-8"
        )
        return float(_output("-c", _OTTER, script, self.folder / "autograder.zip").split()[-1])
