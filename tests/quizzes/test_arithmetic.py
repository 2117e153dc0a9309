"""Expressions as answers, options named by a word, and what a worked solution shows."""

import json

import pytest
from support import grader, result_of, write

from grader.course.catalogue import Course
from grader.engine.course_problems import CourseProblems

QUIZ = """
    given: {side: 20}
    prompt: Give them.
    arithmetic: true
    steps:
      inputs: {ask: how many inputs, value: side * side * 3}
      loss: {value: -log(0.37), decimals: 3}
      pair: "[6, -0.5]"
      square: "[[1, 2], [3, 4]]"
      share: {value: 25, unit: "%"}
      plain: {value: inputs * 0 - 0.97, arithmetic: false}
      kind:
        choice:
          saddle: {text: A saddle point（鞍点）, right: true}
          low: {text: A dead local minimum, why: It is not.}
          high: {text: A local maximum, why: It is not.}
          flat: {text: The point does not move, why: It does.}
          other: {text: Something else, why: It is not.}
"""
DEEP = "(" * 19 + "1" + ")^1(1)" * 19
CASES = {
    "correct": {
        "inputs": ["20*20*3", "20×20×3", "20 x 20 x 3", "3*20²", "1200", "1,000 + 200 inputs"],
        "loss": ["-ln(0.37)", "−ln 0.37", "ln(1/0.37)", "-np.log(0,37)", "loss = -ln(37%)"],
        "pair": ["[2*3, -1/2]", "(1+5); -sqrt(0.25)", "(max(1, 6), 1-1.5)", "6和负0.5"],
        "square": ["[[1, 1+1], [1+2, 2^2]]", "1, 1+1; 3, 2*2"],
        "share": ["100*1/4", "5*5%"],
        "plain": ["负0.97", "答案是负 0.97"],
        "kind": ["saddle", "a saddle", "Saddle point.", "鞍点", "答案是鞍点"],
    },
    "wrong": {
        "inputs": ["20*20", DEEP],
        "loss": ["-log10(0.37)", "负0.994"],
        "kind": ["minimum", "dead", "does not move"],
    },
    "unreadable": {
        "inputs": ["9^9^9^9", "1/(1-1)", "side*side*3", "20*20*", "30 20*2", "len('a')*1200"],
        "loss": ["ln(-0.37)", "-ln(0.37) or 1+1"],
        "pair": ["2+4", "2*3, 1, 1"],
        "square": ["[[1, 1+1], [3]]"],
        "share": ["50%*50"],
        "plain": ["0.03-1", "正负0.97", "非负0.97"],
        "kind": ["local", "point", "not saddle", "不是鞍点", "move", "the", "saddle or maximum"],
    },
}
ROWS = [
    (status, step, text)
    for status, steps in CASES.items()
    for step, texts in steps.items()
    for text in texts
]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = write(tmp_path_factory.mktemp("sums"), {"course/quizzes/q.yaml": QUIZ})
    problem = CourseProblems(Course(home / "course")).problem("q")
    for number, (_status, step, text) in enumerate(ROWS):
        section = problem.page(f"s{number}").start.replace(f"\n{step} =", f"\n{step} = {text}")
        write(home, {f"class/s{number}/answers.ini": f"student = s{number}\n{section}"})
    succeeds(home, "--course", "course", "grade", "class", "q", "--out", "out")
    return home


def succeeds(folder, *arguments):
    done = grader(*arguments, cwd=folder)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize(("status", "step", "text"), ROWS)
def test_each_answer_gets_its_status(home, status, step, text):
    mark = result_of(home / "out", f"s{ROWS.index((status, step, text))}")["problems"]["q"]
    assert {part["name"]: part["status"] for part in mark["parts"]}[step] == status


def test_only_the_steps_that_take_an_expression_say_so(home):
    shown = succeeds(home, "--course", "course", "show", "q")
    assert "inputs: how many inputs (exact, an expression is welcome)" in shown
    assert "plain (exact)" in shown


def test_a_worked_solution_has_its_questions_and_no_hidden_names(home):
    shown = succeeds(home, "--course", "course", "explain", "q")
    assert "how many inputs\n  inputs = 20 × 20 × 3 = 1200" in shown
    assert "plain = inputs × 0 - 0.97 = 1200 × 0 - 0.97 = -0.97" in shown


def test_a_handout_reads_expressions_and_its_release_fixes_the_setting(tmp_path):
    quiz = "prompt: Go.\narithmetic: true\nsteps: {a: 3 + 3, b: {value: 7, arithmetic: false}}"
    write(tmp_path, {"course/quizzes/q.yaml": quiz, "hw.yaml": "problems: {q: 10}"})
    release = ("--course", "course", "release", "hw.yaml", "--out", "hw")
    succeeds(tmp_path, *release)
    succeeds(tmp_path, "--course", "hw/handout", "init", "class/s1", "--student", "s1")
    sheet = tmp_path / "class/s1/answers.ini"
    filled = sheet.read_text("utf-8").replace("\na =", "\na = 2*3").replace("\nb =", "\nb = 3+4")
    sheet.write_text(filled, "utf-8")
    (mark,) = json.loads(grader("check", "--format", "json", cwd=sheet.parent).stdout)["problems"]
    assert [part["status"] for part in mark["parts"]] == ["answered", "unreadable"]
    succeeds(tmp_path, "--course", "course", "grade", "class", "hw", "--out", "out")
    assert result_of(tmp_path / "out", "s1")["problems"]["q"]["score"] == 5
    write(tmp_path, {"course/quizzes/q.yaml": quiz.replace("true", "false")})
    assert "the arithmetic of 'a'" in grader(*release, cwd=tmp_path).stderr


def test_an_lms_is_not_said_to_take_expressions(tmp_path):
    succeeds(tmp_path, "export", "moodle", "bce-value", "--out", "bank", "--variants", 1)
    assert "expression" not in (tmp_path / "bank").read_text("utf-8")
