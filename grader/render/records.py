"""Records for other programs, and for us to read back: JSON and JUnit XML."""

from pathlib import Path
from typing import TypeVar

import msgspec

from grader.errors import GraderError
from grader.language import _
from grader.plaintext import printable
from grader.results import Result

T = TypeVar("T")


class _Versioned(msgspec.Struct):
    format: int = 1


def as_json(record: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record), indent=2) + b"\n"


def read_record(path: Path, kind: type[T]) -> T:
    """One of our own stored files. A kind that is past format 1 says so in `NEWEST_FORMAT`."""
    data = path.read_bytes()
    if read_part(path, data, _Versioned).format > getattr(kind, "NEWEST_FORMAT", 1):
        raise GraderError(_("{file} needs a newer grader. Please upgrade.", file=path))
    return read_part(path, data, kind)


def read_part(path: Path, data: bytes | msgspec.Raw, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except msgspec.MsgspecError as error:
        raise GraderError(_("{file} is damaged: {cause}.", file=path, cause=error)) from error


def as_junit(result: Result) -> bytes:
    from xml.etree import ElementTree

    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        root, "testsuite", name="grader", tests=str(len(result.problems))
    )
    for mark in result.problems:
        case = ElementTree.SubElement(suite, "testcase", classname=mark.kind, name=mark.id)
        if mark.file and mark.lines:
            case.attrib |= {"file": mark.file, "line": str(mark.lines[0])}
        summary = f"{mark.status}: {mark.score:g} of {mark.max_score:g}"
        if mark.done:
            detail = ElementTree.SubElement(case, "system-out")
        else:
            detail = ElementTree.SubElement(
                case, "failure" if mark.marked else "error", message=summary
            )
        detail.text = printable(f"{summary}\n{mark.feedback}".strip())  # GitLab shows only the text
    suite.set("failures", str(len(suite.findall("*/failure"))))
    suite.set("errors", str(len(suite.findall("*/error"))))
    if result.notices:
        ElementTree.SubElement(suite, "system-out").text = "\n".join(result.notices)
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"
