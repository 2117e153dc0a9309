"""The labelled solutions under benchmarks/ stay marked and diagnosed as well as the docs say."""

import subprocess
import sys

import pytest
from support import ROOT

FOLDER = ROOT / "benchmarks/diagnosis"


@pytest.mark.parametrize("batch", ["solutions.yaml", "held_out.yaml"])
def test_no_solution_is_mismarked(batch):
    command = [sys.executable, FOLDER / "run.py", FOLDER / batch]
    said = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    assert "but" not in said, said
    counts = {label: int(n) for n, label in (line.split(maxsplit=1) for line in said.splitlines())}
    assert counts["wrong, cause named"] >= 0.9 * counts["wrong"] > 300
