"""The grader and a course as plain files, to be sent to another machine."""

import hashlib
import tomllib
from importlib.metadata import requires
from pathlib import Path

from grader.course.catalogue import FOLDERS
from grader.course.layer import BUILT_IN, PACKAGE


def _files(folder: Path, prefix: str) -> dict[str, bytes]:
    found = {}
    for entry in sorted(folder.iterdir()) if folder.is_dir() else ():
        if entry.name == "__pycache__" or entry.name.startswith("."):
            continue
        if entry.is_file():
            found[f"{prefix}/{entry.name}"] = entry.read_bytes()
        elif not entry.is_symlink():
            found |= _files(entry, f"{prefix}/{entry.name}")
    return found


def course_files(root: Path, prefix: str = "course") -> dict[str, bytes]:
    return {
        name: data
        for part in FOLDERS
        for name, data in _files(root / part, f"{prefix}/{part}").items()
    }


def grader_files() -> dict[str, bytes]:
    """The package as a wheel lays it out, wherever this copy came from."""
    return _files(PACKAGE, "grader") | course_files(BUILT_IN, "grader/builtin")


def grader_requirements() -> list[str]:
    """A checkout's may have changed since it was installed."""
    project = BUILT_IN / "pyproject.toml"
    if project.is_file():
        return list(tomllib.loads(project.read_text("utf-8"))["project"]["dependencies"])
    return [line for line in requires("nn-grader") or () if "extra ==" not in line]


def grader_digest() -> str:
    """Equal on two machines only if they would mark alike."""
    digest = hashlib.sha256()
    for name, data in sorted(grader_files().items()):
        digest.update(name.encode() + data.replace(b"\r\n", b"\n"))
    return digest.hexdigest()
