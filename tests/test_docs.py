"""The examples in the docs are run."""

import re
import shlex
import shutil

import pytest
from support import ROOT, grader


@pytest.mark.parametrize("page", ["student.md", "student.zh.md", "ci.md"])
def test_guide_commands(tmp_path, page):
    folder = tmp_path
    shutil.copytree(ROOT / "examples", folder / "examples")
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)
    for command, *arguments in map(shlex.split, "".join(blocks).splitlines()):
        if command == "cd":
            folder /= arguments[0]
            continue
        done = grader(*arguments, cwd=folder, input="")
        is_untouched = "check" in arguments and "softmax" in arguments
        assert (done.returncode, done.stderr) == (int(is_untouched), "")


def test_the_readme_shows_real_output():
    shown = re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[1]
    command, _, output = shown.partition("\n")
    assert grader(*shlex.split(command)[2:], cwd=ROOT).stdout == output


def test_the_list_of_problems_is_current():
    listed = grader("list", "--format", "markdown").stdout
    assert listed == (ROOT / "docs/problems.md").read_text("utf-8"), "run `make generated`"
