"""How the engine shares runs among problems, and what diagnosis may ask for."""

from msgspec.structs import replace

from grader.engine.course_problems import CourseProblems
from grader.engine.entered import mark_entered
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


def handed_in(own=False):
    return Work(Contents(sources={"main.py": (Cell(CODE),)}), (), own=own)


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


def test_diagnosis_runs_the_failed_ones_again_in_a_new_child(course, launcher):
    children = functions_in_each_child(course, launcher, handed_in())
    assert children == [["relu", "sigmoid", "tanh"], ["sigmoid", "tanh"]]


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
