"""Each example on the authoring pages is a whole file that is verified, or a true quotation."""

import re
import shlex

import pytest
from support import ROOT, grader, write

PAGES = {path.name: path.read_text("utf-8") for path in (ROOT / "docs").glob("authoring*.md")}
ALL = "\n".join(PAGES.values())
WHOLE_FILE = re.compile(r"```(?:yaml|python)\n# (\S+)\n(.*?)```", re.DOTALL)
QUOTED = re.findall(r"```(?:yaml|python)\n# from (\S+)\n(.*?)```", ALL, re.DOTALL)


def test_whole_files_verify_strictly(tmp_path):
    files = dict(WHOLE_FILE.findall(ALL))
    assert len(files) + len(QUOTED) == len(re.findall("```(?:yaml|python)", ALL))
    for kind in ("value", "formula", "choice", "choices", "ordering", "groups", "figure"):
        assert any(f"{kind}:" in text for text in files.values()), kind
    done = grader("--course", write(tmp_path, files), "verify", "--strict")
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(("name", "quoted"), QUOTED, ids=[name for name, _text in QUOTED])
def test_quoted_lines_are_in_the_example_course_in_that_order(name, quoted):
    lines = iter((ROOT / "examples/deep-learning" / name).read_text("utf-8").splitlines())
    for line in quoted.splitlines():
        assert line in lines


def test_the_first_problem_and_the_commands_after_it(tmp_path):
    page = PAGES["authoring.md"]
    write(tmp_path / "my-course", dict(WHOLE_FILE.findall(page)))
    for line in "".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL)).splitlines():
        done = grader(*shlex.split(line)[1:], cwd=tmp_path)
        assert done.returncode == int(" check " in line), done.stdout + done.stderr
        assert "warning:" not in done.stdout

    answer, said = re.search(r'Put `(.*?)` in .*? says "(.*?)"', page, re.DOTALL).groups()
    starter = tmp_path / "trial/hinge_loss.py"
    starter.write_text(starter.read_text("utf-8").replace("raise NotImplementedError", answer))
    done = grader("--course", "my-course", "check", "--dir", "trial", cwd=tmp_path)
    assert " ".join(said.split()) in done.stdout
