"""The marking rules for typed answers, and every kind of question."""

import itertools
import random
import re

import numpy as np
import pytest
from support import ROOT, statuses, textbook, typed, write

from grader.course.catalogue import Course
from grader.course.draws import Draws
from grader.course.variants import draw_variant, textbook_variant
from grader.errors import CourseError
from grader.values import written


@pytest.fixture
def variant_of(tmp_path):
    def load(text, student="s1"):
        course = Course(write(tmp_path, {"quizzes/t/q.yaml": "prompt: Go.\n" + text}))
        return draw_variant(course.problem("q"), student)

    return load


@pytest.fixture(scope="module")
def documented(tmp_path_factory):
    text = (ROOT / "docs/authoring.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"```yaml\n# (quizzes\S+)\n(.*?)```", text, re.DOTALL))
    course = Course(write(tmp_path_factory.mktemp("documented"), files))
    return lambda id, student="s1": draw_variant(course.problem(id), student)


@pytest.mark.parametrize(
    ("key", "precision", "right", "wrong"),
    [
        ("0.125", "decimals: 2", ["0.12", "0.13", "0.125"], ["0.1199", "0.1301"]),
        ("0.9 ** 200", "figures: 2", ["7.1e-10", "7.055e-10"], ["7e-10", "7.2e-10", "0"]),
        ("0.3 ** 30", "figures: 2", ["2.1e-16"], ["2.2e-16", "1e-15", "0"]),
        ("9380", "figures: 3", ["9380"], ["9381"]),
        ("2 * 10 ** 12", "", ["2000000000000", "2e12"], ["2000000000001"]),
        ("938", "decimals: 0", ["938.0"], ["937.5", "938.2"]),
        ("0.1 + 0.2", "", ["0.3", "3/10"], ["0.3001"]),
        ("0.3 - 0.1 * 3 + 1000.1 - 1000.1", "", ["0", "-0"], ["0.0001"]),
        ("(1000.1 + 0.2) - 1000.3", "", ["0"], ["0.0001"]),
    ],
)
def test_precision(variant_of, key, precision, right, wrong):
    variant = variant_of(f"steps:\n  a: {key}\n{precision}")
    assert [typed(variant, a=text).score for text in right + wrong] == [1] * len(right) + [0] * len(
        wrong
    )


def test_any_habit_of_rounding_is_correct(course):
    """A simulated student, who shares no code with the grader, rounds each step as they please."""
    habits = random.Random(0)
    for student in range(60):
        variant = draw_variant(course.problem("forward-pass"), f"s{student}")
        value, sheet = variant.given["x"], {}
        for layer, part in itertools.product("123", "za"):
            W, b = variant.given[f"W{layer}"], variant.given[f"b{layer}"]
            value = W @ value + b if part == "z" else 1 / (1 + np.exp(-value))
            places = habits.choice([2, 3, 4, 6, 12])
            sheet[part + layer] = written(value.round(habits.choice([2, places])))
            value = value.round(places)
        assert typed(variant, **sheet).status == "correct", (student, sheet)


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ({"v1": "0.61", "w1": "0.61"}, ["wrong", "carried"]),  # a near miss
        ({"v1": "7", "w1": "7"}, ["wrong", "wrong"]),  # made up
        ({"v1": "0.6", "w1": "7", "v2": "-0.26"}, ["correct", "wrong", "carried"]),
        (
            {"v1": "", "w1": "0.6", "v2": "?", "w2": "1.62"},
            ["unanswered", "correct", "unreadable", "correct"],
        ),
        ({"v1": "0.61", "w1": "0.6"}, ["wrong", "correct"]),
        ({"v1": "0.6", "w1": "1e300", "v2": "-2e299"}, ["correct", "wrong", "wrong"]),
    ],
)
def test_carried_errors(course, answers, expected):
    assert (
        list(statuses(textbook(course, "momentum-steps", **answers)).values())[: len(expected)]
        == expected
    )


def test_digits_kept_in_the_calculator_are_carried(course):
    mark = textbook(course, "forward-pass", z1="3, -2", a1="0.95, 0.12", z2="1.79, -2.02")
    assert statuses(mark)["z2"] == "carried"


def test_two_mistakes_on_one_sheet(course):
    mark = textbook(course, "weight-decay", grad_total="0.6", w_new="2.06")
    assert mark.mistakes == ["pytorch-form", "uphill"]


def test_rival_mistakes_are_not_guessed_between(variant_of):
    variant = variant_of(
        "steps: {a: 1, b: a + 1, c: b + 1}\nmistakes:\n"
        "  one: {a: 5, b: 9, say: One.}\n  other: {a: 5, c: 9, say: Other.}"
    )
    assert typed(variant, a="5").mistakes == []
    assert typed(variant, a="5", b="9").mistakes == ["one"]


@pytest.mark.parametrize(
    ("text", "fair"),
    [
        ("steps: {a: n * n}\nmistakes:\n  doubled: {a: 2 * n, say: No.}", {1, 3, 4}),
        ("steps:\n  a: 0.001 if n < 3 else 0.5\ndecimals: 2", {3, 4}),
        ("steps: {_third: n / 3, a: 100 * _third}\ndecimals: 2", {3}),
        ("steps: {a: 12 // (n - 1)}", {2, 3, 4}),
    ],
)
def test_unfair_variants_are_drawn_again(variant_of, text, fair):
    quiz = variant_of(f"given:\n  n: integer(1, 4)\n{text}").quiz
    assert {draw_variant(quiz, f"s{student}").given["n"] for student in range(40)} == fair


def test_a_problem_with_no_fair_variant_is_a_course_fault(variant_of):
    with pytest.raises(CourseError, match=r"q.yaml:3: 'a' has no short exact form"):
        variant_of("steps:\n  a: 1 / 3")


def test_draws_are_pinned():
    """If this changes, every sheet already handed out stops matching its numbers."""
    draws = Draws("s001", "pinned")
    drawn = [draws.integer(1, 1000), draws.pick("a", "b", "c"), draws.decimal(0, 1, 0.05)]
    drawn += [
        draws.normal(2),
        draws.uniform(0, 1),
        draws.shuffled([1, 2, 3, 4]),
        draws.nonzero(-9, 9),
    ]
    assert written(drawn) == "[213, 'b', 0.1, [0.99, -0.05], 0.05, [3, 1, 4, 2], 6]"


def test_ids_that_differ_only_in_typing_get_the_same_numbers(course):
    quiz = course.problem("forward-pass")
    prints = [draw_variant(quiz, id).fingerprint for id in ("s001", " S001", "ｓ００１", "s002")]
    assert prints[0] == prints[1] == prints[2] != prints[3]


def test_every_key_as_displayed_reads_back(course):
    for quiz in course.problems(id for id, entry in course.entries.items() if entry.kind == "quiz"):
        for variant in (textbook_variant(quiz), draw_variant(quiz, "reader")):
            assert typed(variant, **variant.sheet()).status == "correct", quiz.id


FORMULA = "symbols: {x: any, y: any, y_hat: any, lam: any, w1: any}\nsteps:\n  f:\n    formula: "


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        (
            "(y_hat - y) * x",
            [
                "(ŷ − y)x",
                "x(y_hat-y)",
                "yhat*x - xy",
                r"(\hat{y}-y) \cdot x",
                "∂L/∂w = -X(Y - yhat)",
            ],
            ["(y - ŷ)x", "ŷ - y", "ŷ - yx"],
        ),
        (
            "2 * lam * w1",
            ["2λw₁", "2 lambda w_1", r"2\lambda w_{1}", "w1*lam/0.5"],
            ["λw1", "2λ|w1|"],
        ),
        (
            "relu(x)",
            ["max(0, x)", "(x + |x|)/2", "x step(x)", "np.maximum(x,0)"],
            ["x", "|x|", "min(max(0,x),6)"],
        ),
        (
            "x ** 2 / 2",
            ["x^2/2", "½x²", "0.5x**2", "0,5 x x", r"\frac{x^2}{2}", "1/2x^2"],
            ["x^2", "-x^2/2"],
        ),
        (
            "diff(sigmoid(x), x)",
            ["σ(x)(1-σ(x))", "e^-x/(1+e^(-x))^2", "sigmoid(x) - σ(x)^2"],
            ["σ(x)"],
        ),
        (
            "diff(tanh(2 * x), x)",
            ["2(1 - tanh^2(2x))", "2 - 2tanh²(2x)", "8e^4x/(e^4x+1)^2"],
            ["2 - 2tanh 2x"],
        ),
        ("sqrt(x ** 2 + 1)", ["√(x²+1)", "(1+x^2)^0.5"], ["x + 1", "9^9^9^9", "x/0"]),
    ],
)
def test_formulas(variant_of, key, right, wrong):
    variant = variant_of(FORMULA + key)
    got = {text: typed(variant, f=text).status for text in right + wrong}
    assert got == dict.fromkeys(right, "correct") | dict.fromkeys(wrong, "wrong")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("2q", "It uses q"),
        ("sigmod(x)", "Did you mean sigmoid"),
        ("x +", "not a complete"),
        ("-" * 999 + "x", "nested"),
        ("x.__class__", "It uses"),
    ],
    ids=range(5),
)
def test_unreadable_formulas(variant_of, text, says):
    mark = typed(variant_of(FORMULA + "x"), f=text)
    assert mark.status == "unreadable"
    assert says in mark.feedback


def test_formulas_are_diagnosed_and_carried(variant_of):
    variant = variant_of(FORMULA + "relu(x)\n  g: {formula: f * y}\n  h: {formula: x}")
    mark = typed(variant, f="x", g="xy", h="x")
    assert (mark.mistakes, statuses(mark)["g"]) == (["positive-only"], "carried")
    assert typed(variant, f="2max(x, 0)").mistakes == ["factor"]


def test_a_formula_is_carried_into_its_value_and_its_slope(variant_of):
    later = "\n  at: float(f.subs(x, 2))\n  slope:\n    formula: diff(f, x)"
    mark = typed(variant_of(f"{FORMULA}x ** 3{later}"), f="2x^3", at="16", slope="6x^2")
    assert list(statuses(mark).values()) == ["wrong", "carried", "carried"]


def letters(variant, step, *ids):
    return [chr(ord("A") + variant.shown[step].order.index(id)) for id in ids]


def test_choices(documented):
    variant = documented("will-it-settle")
    lower, clip, longer = letters(variant, "remedies", "lower", "clip", "longer")
    for text in (
        f"{lower}, {clip}",
        f"{clip}{lower}".lower(),
        f"({lower}) and ({clip})",
        f"{lower}、{clip}",
    ):
        assert statuses(typed(variant, remedies=text))["remedies"] == "correct"
    in_words = typed(variant, remedies="a lower rate and Clipping the gradient")
    assert statuses(in_words)["remedies"] == "correct"
    everything = typed(variant, remedies="A B C")
    assert (everything.score, everything.mistakes) == (0, ["remedies/longer"])
    assert f"{longer}: Each further step" in everything.feedback
    assert typed(variant, remedies=lower).score == 0
    assert statuses(typed(variant, fate="A, B", remedies="D")) == {
        "factor": "unanswered",
        "fate": "unreadable",
        "remedies": "unreadable",
    }
    said = "it converges" if abs(variant.values["factor"]) < 1 else "It diverges."
    assert statuses(typed(variant, fate=said))["fate"] == "correct"


def test_options_are_shuffled_for_each_student(documented):
    assert (
        len({documented("will-it-settle", f"s{n}").shown["remedies"].order for n in range(30)}) == 6
    )


def test_ordering(documented):
    variant = documented("sorting")
    split, tune, test = letters(variant, "procedure", "split", "tune", "test")
    for joint in (", ", " → ", "", "-", " > ", " then "):
        assert (
            statuses(typed(variant, procedure=joint.join([split, tune, test])))["procedure"]
            == "correct"
        )
    early = typed(variant, procedure=split + test + tune)
    assert (early.mistakes, early.score) == (["procedure/test"], 0)
    assert typed(variant, procedure=split + tune).status == "unreadable"


def test_groups(documented):
    variant = documented("sorting")
    bias, rate, depth = letters(variant, "kinds", "bias", "rate", "depth")
    by_place = ", ".join("1" if id == "bias" else "2" for id in variant.shown["kinds"].order)
    for text in (
        f"{bias}1 {rate}2 {depth}2",
        f"1: {bias}; 2: {rate}, {depth}",
        f"{rate} {depth} -> 2, {bias} = 1",
        by_place,
    ):
        assert statuses(typed(variant, kinds=text))["kinds"] == "correct", text
    assert typed(variant, kinds="A2 B2 C2").mistakes == ["kinds/bias"]
    assert typed(variant, kinds=f"A1 B1 C1 {rate}2 {depth}2").status == "unreadable"


def test_matrix_feedback_points_to_the_entry(documented):
    variant = documented("outer-product")
    slipped = variant.values["grad"] + [[0, 0, 0], [0, 0, 9]]
    assert "entry (2, 3) is wrong" in typed(variant, grad=written(slipped)).feedback
    assert statuses(typed(variant, share=variant.sheet()["share"] + " %"))["share"] == "correct"
