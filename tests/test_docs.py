"""The examples in the docs are run."""

import re
import shlex
import shutil

import pytest
from support import ROOT, grader, write

AUTHORING = (ROOT / "docs/authoring.md").read_text(encoding="utf-8")


def test_authoring_examples_verify_strictly(tmp_path):
    files = dict(re.findall(r"```(?:yaml|python)\n# (\S+)\n(.*?)```", AUTHORING, re.DOTALL))
    assert len(files) == len(re.findall("```(?:yaml|python)", AUTHORING))
    for kind in ("value", "formula", "choice", "choices", "ordering", "groups", "figure"):
        assert any(f"{kind}:" in text for text in files.values()), kind
    done = grader("--course", write(tmp_path, files), "verify", "--strict")
    assert done.returncode == 0, done.stdout + done.stderr


def test_authoring_commands(tmp_path):
    for line in re.search(r"```sh\n(.*?)```", AUTHORING, re.DOTALL)[1].splitlines():
        done = grader(*shlex.split(line)[1:], cwd=tmp_path)
        assert done.returncode == 0, done.stdout + done.stderr
        assert "warning:" not in done.stdout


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
