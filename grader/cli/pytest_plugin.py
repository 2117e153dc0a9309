"""Makes `pytest` run one test for each problem in a student's folder, and nothing anywhere else."""

from pathlib import Path

import pytest


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.name != "answers.ini":
        return None
    if not any(file_path.with_name(name).exists() for name in (".grader.sqlite", ".grader-course")):
        return None
    from grader.cli.pytest_items import Folder

    return Folder.from_parent(parent, path=file_path)
