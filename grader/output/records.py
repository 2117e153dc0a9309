"""A result for other programs: JSON and JUnit XML."""

import msgspec

from grader.marking.results import Result
from grader.textfiles import printable


def as_json(record: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record), indent=2) + b"\n"


def as_junit(result: Result) -> bytes:
    from xml.etree import ElementTree

    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        root, "testsuite", name="grader", tests=str(len(result.problems))
    )
    for mark in result.problems:
        case = ElementTree.SubElement(suite, "testcase", classname=mark.kind, name=mark.id)
        summary = f"{mark.status}: {mark.score:g} of {mark.max_score:g}"
        if mark.status == "correct":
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
