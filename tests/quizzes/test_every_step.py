"""Every wrong step gets its remark, and a wrong formula is charged once."""

import json

import pytest
from support import grader, statuses, textbook, write


def test_seven_mistakes_are_all_named_and_a_repeated_one_is_traced(tmp_path):
    names = "abcdefg"
    steps = "".join(f"  {name}: x * {place}\n" for place, name in enumerate(names, start=2))
    mistakes = "".join(
        f"  off-{n}: {{{n}: x + 0.{k}, say: Not {n}.}}\n" for k, n in enumerate(names, 1)
    )
    quiz = (
        "given:\n  x: integer(3, 60)\ntextbook: {x: 10}\nprompt: Multiply {{ x }}.\n"
        f"steps:\n{steps}  h: x * 11\n  i: x * 13\n"
        f"mistakes:\n{mistakes}  negated: {{h: -x, i: -x, say: Not negative.}}\n"
    )
    answers = "".join(f"{name} = 10.{place}\n" for place, name in enumerate(names, start=1))
    sheet = f"[many]\n{answers}h = -10\ni = -10\n"
    write(tmp_path, {"course/quizzes/a/many.yaml": quiz, "work/answers.ini": sheet})
    options = "--textbook", "--dir", "work", "--format", "json"
    done = grader("--course", "course", "check", "many", *options, cwd=tmp_path)
    (mark,) = json.loads(done.stdout)["problems"]
    assert mark["mistakes"] == [*(f"off-{name}" for name in names), "negated"]
    assert "i: This has the same cause as h." in mark["feedback"]


@pytest.mark.parametrize(
    ("id", "answers"),
    [
        ("width-for-a-budget", {"parameters": "2h", "count": "18", "widest": "4"}),
        ("l2-minimum", {"slope": "4(w - 3) + lam*w", "w_best": "12/(4 + lam)"}),
    ],
)
def test_a_wrong_formula_is_carried_into_each_step_that_rests_on_it(course, id, answers):
    found = statuses(textbook(course, id, **answers))
    first, *later = answers
    assert found[first] == "wrong" and {found[name] for name in later} == {"carried"}


def test_a_wrong_slope_is_carried_into_its_root(course):
    given = textbook(course, "best-output-is-posterior", slope="-(3/p - 7/(1-p))/10", best="0.3")
    other = textbook(course, "best-output-is-posterior", slope="-(7/p - 3/(1-p))/10", best="0.7")
    assert {statuses(given)["best"], statuses(other)["best"]} == {"correct", "carried"}
