"""Moodle XML: a category for each problem, holding its variants."""

import base64
from xml.etree import ElementTree as ET

from grader.export import cloze
from grader.export.content import prompt_html, solution_html
from grader.export.figures import picture
from grader.export.files import add, xml_bytes
from grader.export.plan import Plan
from grader.export.questions import NO_CARRYING, LmsQuiz, lms_quiz
from grader.quizzes.base.lms import Choice, Numbers
from grader.render.markup import to_html

_SOME_TICKS = "Among several choices, some of the right ticks earn a share; any wrong tick earns 0."
_POINTS = (
    "Moodle takes a random question's mark from the quiz, not from this file. Set each to the"
    " points in its category's name."
)


def moodle_xml(plan: Plan) -> bytes:
    root = ET.Element("quiz")
    for quiz, points, questions in plan.drawn(lms_quiz):
        names = (plan.title, f"{quiz.id} ({points:g} pt)")
        # A slash is doubled to keep it, which is unambiguous only away from a name's ends.
        path = "/".join(name.strip("/ ").replace("/", "//") for name in names)
        add(add(root, "question", type="category"), "category/text", f"$course$/top/{path}")
        for number, each in enumerate(questions, start=1):
            _add_question(root, each, f"{quiz.id} {number}", points)
            for part in each.parts:
                plan.listing.convert(quiz.id, part.conversion)
                if isinstance(part, Choice) and part.several:
                    plan.listing.convert(quiz.id, _SOME_TICKS)
    plan.listing.notes += [NO_CARRYING, _POINTS]
    return xml_bytes(root)


def _add_question(root: ET.Element, each: LmsQuiz, name: str, points: float) -> None:
    variant, parts = each
    figure = picture(variant)
    html: str = prompt_html(variant, cloze.maths)
    if figure:
        html += figure.html(f"@@PLUGINFILE@@/figure.{figure.suffix}")
    match parts:
        case [Numbers(entries=[entry])]:
            kind, answers = "numerical", cloze.number_answers(entry)
        case [Choice(several=False) as choice]:
            kind, answers = "multichoice", cloze.choice_answers(choice)
        case _:
            kind, answers = "cloze", []
    if answers:
        html += to_html(parts[0].heading, cloze.maths)
    else:
        html = cloze.cloze_html(html, parts, variant.quiz.shares, points)

    element = add(root, "question", type=kind)
    add(element, "name/text", name)
    text = _add_html(element, "questiontext", html)
    if figure:
        data = base64.b64encode(figure.data).decode()
        add(text, "file", data, name=f"figure.{figure.suffix}", path="/", encoding="base64")
    _add_html(element, "generalfeedback", solution_html(variant))
    add(element, "defaultgrade", f"{points:g}")
    if kind == "multichoice":
        add(element, "single", "true")
        add(element, "shuffleanswers", "false")  # the worked solution names options by letter
        add(element, "answernumbering", "ABCD")
    for answer in answers:
        listed = _add_html(element, "answer", answer.text)
        listed.set("fraction", str(answer.percent))
        _add_html(listed, "feedback", answer.feedback)
        if answer.tolerance:
            add(listed, "tolerance", answer.tolerance)


def _add_html(parent: ET.Element, tag: str, html: str) -> ET.Element:
    element = add(parent, tag, format="html")
    add(element, "text", html)
    return element
