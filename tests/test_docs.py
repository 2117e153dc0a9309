"""The examples in the docs are run."""

import re
import shlex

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
