"""Reads an export as Moodle's or Canvas's importer would."""

import html
import io
import re
import zipfile
from decimal import Decimal
from xml.etree import ElementTree as ET

GAP = re.compile(r"\{(\d*):([A-Z]+):(.*?)(?<!\\)\}", re.DOTALL)


def moodle_gaps(question):
    """Each gap's weight, kind and answers, as (percent, text, feedback)."""
    if question.get("type") != "cloze":
        answers = [
            (
                float(each.get("fraction")),
                ":".join(filter(None, [each.findtext("text"), each.findtext("tolerance")])),
                each.findtext("feedback/text"),
            )
            for each in question.iter("answer")
        ]
        return [(1, "NM" if question.get("type") == "numerical" else "MCV", answers)]

    def answer(source):
        found = re.fullmatch(r"(?:=|%(-?\d+)%)(.+?)(?:(?<!\\)#(.*))?", source, re.DOTALL)
        texts = [html.unescape(text or "") for text in found.groups()[1:]]
        return float(found[1] or 100), *(re.sub(r"\\([}#])", r"\1", text) for text in texts)

    return [
        (int(weight), kind, list(map(answer, body.split("~"))))
        for weight, kind, body in GAP.findall(question.findtext("questiontext/text"))
    ]


def moodle_questions(data):
    found = {}
    for question in ET.fromstring(data):
        if question.get("type") != "category":
            found.setdefault(question.findtext("name/text").split()[0], []).append(question)
    return found


def moodle_match(gap, number):
    for percent, text, feedback in gap[2]:
        middle, tolerance = map(float, text.split(":"))
        if middle - tolerance <= number <= middle + tolerance:
            return percent, feedback
    return 0, ""


def canvas_groups(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    manifest = ET.fromstring(archive.read("imsmanifest.xml"))
    files = [each.get("href") for each in manifest.iterfind(".//{*}file")]
    assert {*files, "imsmanifest.xml"} == set(archive.namelist())
    root = ET.fromstring(archive.read(files[0]))
    for element in root.iter():
        element.tag = element.tag.partition("}")[2]
    idents = [each.get("ident") for tag in ("item", "section") for each in root.iter(tag)]
    assert len(set(idents)) == len(idents)
    found = {}
    for group in root.iterfind("assessment/section/section"):
        found.setdefault(group.get("title").partition(":")[0], []).append(group)
    return found


def canvas_accepts(item, number):
    """As the importer has it: any numerical condition is right, whatever it sets."""
    scale = re.search(r'multiply by <img[^>]*title="10\^\{(\d+)\}"', item.findtext(".//mattext"))
    number = Decimal(f"{Decimal(repr(number)).scaleb(int(scale[1]) if scale else 0):.4f}")
    return any(
        Decimal(each.findtext(".//vargte")) <= number <= Decimal(each.findtext(".//varlte"))
        for each in item.iter("respcondition")
        if each.find(".//other") is None
    )


def canvas_id(item, ident):
    """What Canvas tells an item's options apart by."""
    if item.findtext(".//fieldentry") == "matching_question":
        digits = re.search(r"\d+", ident)
        return int(digits[0]) if digits else ident
    number = re.sub("(?i)response_", "", ident, count=1)
    return int(number) if number.isdigit() and int(number) else ident


def canvas_keys(item):
    """Each right text, or the place of each option that earns the mark."""
    scoring = [each for each in item.iter("respcondition") if each.find("setvar") is not None]
    keys = [test.text for each in scoring for test in each.iter("varequal")]
    options = item.find(".//render_choice")
    if options is None:
        return keys
    ids = [canvas_id(item, each.get("ident")) for each in options]
    return [place for key in keys for place, id in enumerate(ids) if id == canvas_id(item, key)]
