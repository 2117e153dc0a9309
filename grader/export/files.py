"""Writes an export's files. Each bears a stamp, and an earlier export is moved aside, not lost."""

import io
import zipfile
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path
from xml.etree import ElementTree as ET

from grader.errors import GraderError
from grader.plaintext import printable
from grader.textfiles import write_whole

STAMP = "Written by grader export"
_HEAD = 120  # bytes, within which a text file has its stamp


def add(parent: ET.Element, path: str, text: object = None, /, **attributes: str) -> ET.Element:
    """Adds nested elements, as in `name/text`. The innermost gets the text and the attributes."""
    for tag in path.split("/"):
        parent = ET.SubElement(parent, tag)
    parent.attrib.update(attributes)
    parent.text = None if text is None else f"{text}"
    return parent


def xml_bytes(root: ET.Element) -> bytes:
    ET.indent(root, " ")
    body = printable(ET.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<!-- {STAMP} -->\n{body}\n'.encode()


def zip_bytes(members: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.comment = STAMP.encode()
        for name, content in members.items():
            member = zipfile.ZipInfo(name)  # undated, so that an export can be repeated exactly
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    data = path.read_bytes()
    return STAMP.encode() in data[:_HEAD] or data.endswith(STAMP.encode())


def check_free(path: Path) -> None:
    if path.is_symlink() or (path.exists() and not is_ours(path)):
        raise GraderError(
            f"{path} exists, and `grader export` did not write it. Choose another --out."
        )


def write_all(files: Mapping[Path, bytes], earlier: Iterable[Path]) -> Path | None:
    """Nothing is written unless everything may be. Returns where an earlier export now is.

    Its papers may have been printed, or its files edited, so it moves whole if any of it differs.
    """
    for path in files:
        check_free(path)
    present = sorted(filter(is_ours, {*earlier, *files}))
    kept = None
    if any(path.read_bytes() != files.get(path) for path in present):
        folders = (present[0].with_name(f"earlier-export-{number}") for number in count(1))
        kept = next(folder for folder in folders if not folder.exists())
        kept.mkdir()
        for path in present:
            path.rename(kept / path.name)
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)
    return kept
