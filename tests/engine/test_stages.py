"""How the engine shares runs among problems, and what diagnosis may ask for."""

from functools import partial

import pytest
from msgspec.structs import replace

from grader.engine.course_problems import CourseProblems
from grader.engine.entered import mark_entered
from grader.engine.locating import located
from grader.engine.rounds import run_together
from grader.engine.stages import Engine
from grader.sandbox.protocol import Cell
from grader.sandbox.requests import Request
from grader.sandbox.session import run_tasks
from grader.submission.contents import Contents
from grader.submission.work import Work

CODE = """
import numpy as np
def relu(z): return np.maximum(z, 0)
def sigmoid(z): return z + 1
def tanh(z): return z + 2
"""


def handed_in(own=False, code=CODE):
    return Work(Contents(sources={"main.py": (Cell(code),)}), (), own=own)


def functions_in_each_child(course, launcher, work):
    children = []

    def runner(program, tasks):
        children.append([task.exercise for task in tasks])
        return run_tasks(launcher, program, tasks)

    engine = Engine(CourseProblems(course), {"relu": 1, "sigmoid": 1, "tanh": 1})
    assert engine.mark_with(runner, work).score == 1
    return children


def test_all_problems_are_judged_in_one_child(course, launcher):
    children = functions_in_each_child(course, launcher, handed_in(own=True))
    assert children == [["relu", "sigmoid", "tanh"]]


def test_wrong_results_on_the_example_wait_for_a_reader(course, launcher):
    assert functions_in_each_child(course, launcher, handed_in()) == [["relu", "sigmoid", "tanh"]]


def shown_of_sigmoid(course, launcher, body):
    """What stands in for the private findings, at once and then for a reader."""
    problems, runner = CourseProblems(course), partial(run_tasks, launcher)
    work = handed_in(code=f"import numpy as np\ndef sigmoid(z):\n    {body}\n")
    result = Engine(problems, {"sigmoid": 1}).mark_with(runner, work)
    marks = [each.problems[0] for each in (result, located(problems, result, work, runner))]
    assert not marks[0].done
    return ["\n".join(each.text for each in mark.findings if each.stand_in) for mark in marks]


def test_a_named_mistake_is_shown_on_the_example_with_no_second_child(course, launcher):
    mirrored = "return 1 / (1 + np.exp(z))"
    shown, later = shown_of_sigmoid(course, launcher, mirrored)
    assert later == shown
    at_once, by_a_child = shown_of_sigmoid(course, launcher, f"print('here'); {mirrored}")
    assert at_once == "Try your code on the statement's example, where it goes wrong."
    assert "yours" in shown
    assert by_a_child.split() == [*shown.split(), "printed", "here"]


def test_code_that_does_not_run_is_told_why_at_once(course, launcher):
    assert "line 3" in shown_of_sigmoid(course, launcher, "return 1 / (1 +")[0]


@pytest.mark.parametrize("telling", ["print(size)", "return size", "raise ValueError(size)"])
def test_nothing_is_shown_that_a_child_with_hidden_inputs_could_know(course, launcher, telling):
    tasks = "(frame.f_locals.get('task') for frame, _line in traceback.walk_stack(None))"
    size = f"import traceback; size = 1000 + len(next(filter(None, {tasks})).times)"
    hidden = len(CourseProblems(course).exercise("sigmoid").trials.all)
    _at_once, shown = shown_of_sigmoid(course, launcher, f"{size}; {telling}")
    assert "1001" in shown
    assert str(1000 + hidden) not in shown


def test_a_public_run_shares_no_child_with_a_hidden_one(course):
    task, children = CourseProblems(course).exercise("relu").trials.task("main.py"), []

    def asker(name, *public):
        outcomes = []
        for is_public in public:
            outcomes.append((yield Request(replace(task, file=name), is_public)))
        return outcomes

    def runner(program, tasks):
        children.append([each.file for each in tasks])
        return [f"{each.file} {len(children)}" for each in tasks]

    askers = {"a": asker("a", True), "b": asker("b", False, True), "c": asker("c")}
    returned = run_together(askers, runner, handed_in())
    assert children == [["b"], ["a", "b"]]
    assert returned == {"a": ["a 2"], "b": ["b 1", "b 2"], "c": []}


def test_entered_answers_are_marked_on_the_numbers_of_their_seed(course):
    problems, id = CourseProblems(course), "momentum-steps"
    answers = problems.drill(id).variant("one").sheet()
    assert mark_entered(problems, id, "one", answers).status == "correct"
    assert mark_entered(problems, id, "other", answers).status != "correct"
    assert mark_entered(problems, id, "one", {}).status == "unanswered"
