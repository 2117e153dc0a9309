"""Puts the files that a student's code may open into its scratch folder."""

import posixpath
from contextlib import suppress
from pathlib import Path

from grader.sandbox.finder import folders_above
from grader.sandbox.protocol import Program


def lay_out(program: Program, entry: str, scratch: Path) -> Path:
    """Returns the folder to run the entry file in."""
    files = dict(program.data)
    text = "".join(cell.text for cell in program.sources[entry])
    if "open(" in text or "spec_from_file" in text or "run_path" in text:
        for name, cells in program.sources.items():
            if name.endswith(".py") and posixpath.basename(name) in text:
                files[name] = "\n".join(cell.text for cell in cells).encode(errors="replace")
    if not files:
        return scratch
    home = posixpath.dirname(entry)
    paths = dict(files)
    for folder in folders_above(entry):  # they may have run their code from any folder above it
        for name, data in files.items():
            if not folder or name.startswith(f"{folder}/"):
                paths.setdefault(posixpath.join(home, name[len(folder) :].lstrip("/")), data)
    for name, data in paths.items():
        path = (scratch / name).resolve()
        if path.is_relative_to(scratch.resolve()):
            with suppress(OSError):  # code that needs the file is then held
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
    with suppress(OSError):
        (scratch / home).mkdir(parents=True, exist_ok=True)
        return scratch / home
    return scratch
