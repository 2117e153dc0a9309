"""The pages of progress and of each topic."""

from itertools import groupby

from flask import Blueprint, abort

from grader.render.markup import to_html
from grader.student.schedule import due_now
from grader.web.site import page, site

views = Blueprint("overview", __name__)
_MOST_LISTED = 6


@views.get("/")
def progress() -> str:
    problem_set, history, standings = site().problem_set, site().history, site().standings()
    topics = [
        (topic, site().topic_title(topic), list(group))
        for topic, group in groupby(standings, key=lambda each: each.topic)
    ]
    due = [id for id in due_now(history) if id in problem_set.drills] if history else []
    waiting = [each.id for each in standings if not each.done]
    return page(
        "progress",
        topics=topics,
        standings=standings,
        following=[problem_set.summary(id) for id in waiting[:1]],
        due=[problem_set.summary(id) for id in due[:_MOST_LISTED]],
        repeated=history.repeated_mistakes(_MOST_LISTED) if history else [],
        has_history=bool(history),
    )


@views.get("/topic/<topic>")
def topic(topic: str) -> str:
    problem_set = site().problem_set
    problems = [
        (each, problem_set.summary(each.id).title)
        for each in site().standings()
        if each.topic == topic
    ]
    lesson = problem_set.lesson(topic)
    if not (problems or lesson):
        abort(404)
    text = to_html(lesson.text.source()) if lesson else ""
    return page("topic", title=site().topic_title(topic), text=text, problems=problems)
