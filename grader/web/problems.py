"""A problem's page. A quiz is answered on it; other work is marked from the student's files."""

import secrets
from typing import Any

from flask import Blueprint, abort, redirect, request
from werkzeug import Response

from grader.engine.entered import mark_entered
from grader.engine.stages import Engine
from grader.language import _
from grader.quizzes.page import worked_steps
from grader.quizzes.variants import Variant
from grader.render.markup import code_spans, to_html
from grader.render.plot import Plot, plot_in_words
from grader.render.syntax import as_markdown
from grader.results import Mark
from grader.student.folder import remember
from grader.student.pointing import pointed
from grader.student.schedule import reschedule
from grader.web.forms import field_for, typed_text
from grader.web.lessons import around
from grader.web.site import page, site

views = Blueprint("problems", __name__)


@views.route("/problem/<id>", methods=["GET", "POST"])
def problem(id: str) -> str | Response:
    problem_set = site().problem_set
    if id not in problem_set.kinds:
        abort(404)
    if id not in problem_set.drills:
        return _from_files(id)
    if not (numbers := request.args.get("numbers")):
        return redirect(f"?numbers={secrets.token_hex(4)}")
    return _quiz(id, f"#web {numbers}")


def _quiz(id: str, seed: str) -> str:
    variant = site().problem_set.drill(id).variant(seed)
    quiz, values, action = variant.quiz, variant.values, request.form.get("do")
    state = _shared(
        quiz.id, [to_html(hint.source(values)) for hint in quiz.hints], has_solution=True
    )
    mark, counted = None, bool(request.form.get("counted"))
    # Asking for a hint keeps the marks on the page, and makes no new attempt.
    if action == "check" or (action and counted):
        typed = {step.name: typed_text(step, variant, request.form) for step in quiz.asked}
        mark = mark_entered(site().problem_set, id, seed, typed)
    if mark and action == "check" and not any(part.status == "unreadable" for part in mark.parts):
        counted = (
            _count(mark, first=not counted, helped=bool(state["hints"]), solved=state["solved"])
            or counted
        )
    return page(
        "quiz",
        **state,
        title=quiz.title.plain(),
        prompt=to_html(quiz.prompt.source(values)),
        **_figure(quiz.figure.plot(values) if quiz.figure else None),
        fields=[field_for(step, variant) for step in quiz.asked],
        form=request.form,
        mark=mark,
        counted=counted,
        solution=_worked(variant) if state["solved"] else None,
    )


def _figure(plot: Plot | None) -> dict[str, Any]:
    if plot is None:
        return {"plot": None}
    from grader.render.pictures import plot_svg

    return {"plot": plot, "picture": plot_svg(plot), "in_words": to_html(plot_in_words(plot))}


def _count(mark: Mark, first: bool, helped: bool, solved: bool) -> bool:
    """Only a first try at the numbers moves the review, and none counts after the solution."""
    if mark.status == "unanswered":
        return False
    if (history := site().history) and not solved:
        history.record([mark], fresh=first)
        if first:
            reschedule(history, mark.id, mark.status == "correct", helped)
    return True


def _worked(variant: Variant) -> list[tuple[Any, list[str]]]:
    return [
        (to_html("\n\n".join(text.source(variant.values) for text in texts)), lines)
        for texts, lines in worked_steps(variant)
    ]


def _from_files(id: str) -> str:
    problem_set, folder = site().problem_set, site().folder
    work = problem_set.own_work(folder, about=[id])
    shown = problem_set.own_page(id, work.sheet)
    hints = [to_html(as_markdown(hint)) for hint in shown.hints]
    mark = None
    if request.method == "POST":
        (mark,) = Engine(problem_set, {id: 1}).mark(work, site().launcher).problems
        remember(folder, [mark])
        mark, edit = pointed(problem_set, mark, work, site().launcher)
        hints += map(code_spans, edit)
    state = _shared(id, hints, shown.has_solution)
    file, _line = problem_set.problem(id).place_in(work)
    return page(
        "files",
        **state,
        title=shown.title,
        prompt=to_html(shown.marked_up),
        **_figure(shown.plot),
        advice=_(
            "Write your answer in `{file}`, save it, and press Check.", file=folder.resolve() / file
        ),
        mark=mark,
        solution=shown.solution if state["solved"] else None,
    )


def _shared(id: str, hints: list[Any], has_solution: bool) -> dict[str, Any]:
    """What every problem's page shows, and the state that its form carries."""
    action, topic = request.form.get("do"), site().problem_set.taught_in(id)
    count = request.form.get("hints", 0, type=int)
    if action == "hint":
        count += 1
    route = site().route()
    ids = route.ids
    return {
        **around(id, route),
        "topic": topic,
        "topic_title": site().topic_title(topic),
        "hints": hints[: max(count, 0)],
        "more_hints": count < len(hints),
        "has_solution": has_solution,
        "solved": has_solution and (action == "solution" or bool(request.form.get("solved"))),
        "following": ids[ids.index(id) + 1 :][:1] if id in ids else [],
    }
