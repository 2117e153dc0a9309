"""Numbers, vectors and matrices as people type and paste them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import statuses, textbook

from grader.errors import Unreadable
from grader.quizzes.kinds.formula import FormulaBlank
from grader.quizzes.typed.labels import read_labels
from grader.quizzes.typed.numbers import read_numbers
from grader.values import written

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=300)
RIGHT = {
    ("forward-pass", "z1"): [
        *(
            "4, −2",
            "4 -2",
            "(4, -2)",
            "［4，－2］",
            "array([ 4., -2.])",
            "4;-2",
            "4、-2",
            "【4，—2】",
        ),
        *("[[4], [-2]]", "[4 -2]^T", "(4, -2)ᵀ", "{4, -2}", "z1 = [4, -2]", "+4.00, -2.00", "4,-2"),
        *("tensor([ 4., -2.], grad_fn=<AddBackward0>)", "np.array([4, -2], dtype=np.float32)"),
        *(r"\begin{bmatrix} 4 \\ -2 \end{bmatrix}", "[np.float64(4.0), np.float64(-2.0)]", "4\t-2"),
        *("4\n-2", "a=4, b=-2", "4, - 2", "4 and -2", "4和-2", "[4, -2]."),
    ],
    ("forward-pass", "a1"): ["[0,98; 0,12]", "0,98 0,12", "0,98, 0,12", "0,98,0,12", ".98,.12"],
    ("bce-value", "loss"): [
        *("0,1625", ".1625", "0.16251893", "1.625e-1", "1.625×10^-1", "≈ 0.1625", "0.1625\u202c"),
        *("1.625 x 10^(-1)", "1.625·10⁻¹", "1,625E-01", "1.625*10**-1", "０．１６２５", "0。1625"),
        *("~0.1625", "about 0.1625", "约0.1625", "-ln(0.85) = 0.1625", "0.1625.", "0.16251..."),
        *("$0.1625$", '"0.1625"', "'0.1625'", "0.1625 nats", "[0.1625]", "٠٫١٦٢٥", "\u00a00.1625"),
    ],
    ("softmax-with-zeros", "p1"): ["67.3%", "0,673", "67,3 %", "67.3％", "67.3 percent"],
    ("momentum-steps", "v1"): [
        "3/5",
        r"\frac{3}{5}",
        "⅗",
        "3÷5",
        "-3/-5",
        "6e-1",
        "0.6005",
        "0.5995",
    ],
    ("epoch-count", "total"): [
        *("9,380", "9 380", "9'380", "9_380", "9.380", "9\u202f380", "9380.0", "9.38e3"),
        *("9380 updates", "9380次", "第9380次", "update 9380", "9380倍"),
    ],
    ("weight-decay", "w_new"): ["1,930", "1,93"],
}
NOT_RIGHT = [
    ("forward-pass", "z1", "[4, -2, 0]", "unreadable", "2 numbers"),
    ("forward-pass", "z1", "[4,-2,0]", "unreadable", "2 numbers"),
    ("forward-pass", "z1", "[4, -2", "unreadable", "bracket"),
    ("forward-pass", "z1", "-2, 4", "wrong", "reverse order"),
    ("bce-value", "loss", "0.16", "wrong", "4 decimals"),
    ("bce-value", "loss", "0.1626", "wrong", ""),
    ("bce-value", "loss", "0.1625%", "wrong", "read as 0.001625"),
    ("momentum-steps", "v1", "-ln(0.85)", "unreadable", "the number itself"),
    ("momentum-steps", "v1", "0.1+0.5", "unreadable", "the number itself"),
    ("bce-value", "loss", "0.1625 or 0.2", "unreadable", "one number"),
    ("bce-value", "loss", "0.1625, 0.2", "unreadable", "one number"),
    ("bce-value", "loss", "3/0", "unreadable", "zero"),
    ("bce-value", "loss", "nan", "unreadable", "digits"),
    ("bce-value", "loss", "1e999", "unreadable", "too large"),
    ("momentum-steps", "v1", "9^9^9^9", "unreadable", "the number itself"),
    ("bce-value", "loss", "__import__('os')", "unreadable", ""),
    ("bce-value", "loss", "1" * 5000, "unreadable", "1000 characters"),
    ("bce-value", "loss", "(" * 400 + "1" + ")" * 400, "unreadable", "20 deep"),
    ("bce-value", "loss", "", "unanswered", ""),
    ("momentum-steps", "v1", "0.60051", "wrong", ""),
    ("epoch-count", "per_epoch", "937.5", "wrong", "fraction"),
    ("epoch-count", "per_epoch", "938.01", "wrong", ""),
    ("batchnorm-params", "learnable", "16 dozen", "unreadable", ""),
    ("batchnorm-params", "learnable", "16 thousand", "wrong", ""),
    ("batchnorm-params", "learnable", "not 16", "unreadable", ""),
    ("batchnorm-params", "learnable", "minus 16", "unreadable", ""),
    ("batchnorm-params", "learnable", "大于16", "unreadable", ""),
    ("batchnorm-params", "learnable", "1⁶", "wrong", "read as 1."),
]


@pytest.mark.parametrize(
    ("id", "step", "text"), [(*key, text) for key, texts in RIGHT.items() for text in texts]
)
def test_right_answers_however_written(course, id, step, text):
    mark = textbook(course, id, **{step: text})
    assert statuses(mark)[step] == "correct", mark.feedback


@pytest.mark.parametrize(("id", "step", "text", "status", "says"), NOT_RIGHT, ids=lambda x: x[:20])
def test_other_answers_get_their_cause(course, id, step, text, status, says):
    mark = textbook(course, id, **{step: text})
    assert statuses(mark)[step] == status
    assert says in mark.feedback


def test_feedback_says_which_reading_was_used(course):
    assert "read as 1.93" in textbook(course, "weight-decay", w_new="1,930").feedback
    assert "read as" not in textbook(course, "weight-decay", w_new="1.93").feedback


@pytest.mark.parametrize(
    "text",
    [
        *(
            "[[1, 2, 3], [4, 5, 6]]",
            "1 2 3; 4 5 6",
            "[1, 2, 3; 4, 5, 6]",
            "[[1. 2. 3.]\n [4. 5. 6.]]",
        ),
        *("1, 2, 3\n4, 5, 6", "(1,2,3),(4,5,6)", "1 2 3 4 5 6", "[[1, 4], [2, 5], [3, 6]]^T"),
        *("1,0 2,0 3,0; 4,0 5,0 6,0", r"\begin{pmatrix}1&2&3\\4&5&6\end{pmatrix}"),
    ],
)
def test_a_matrix_is_read_however_written(text):
    assert read_numbers(text, (2, 3))[0].value.tolist() == [[1, 2, 3], [4, 5, 6]]


@pytest.mark.parametrize(
    ("text", "cause"), [("[[1, 2], [3]]", "same length"), ("1 2; 3 4; 5 6", "3×2 matrix")]
)
def test_a_misshapen_matrix_gets_its_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_numbers(text, (2, 3))


PIECES = [*"0123456789.,;-+*/^%=()[]{}|\\ \n'eExyAB²½√λ，", "10^", "exp", "max", r"\frac", "ln"]


@SEEDED
@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=14).map("".join)))
def test_any_text_gives_a_value_or_a_message(text):
    readers = [lambda shape=shape: read_numbers(text, shape) for shape in ((), (2,), (2, 2))]
    readers += [
        lambda: FormulaBlank(("x", "y")).read(text),
        lambda: read_labels(text, ["one", "two"], 2),
    ]
    for read in readers:
        try:
            outcome = read()
        except Unreadable as cause:
            outcome = str(cause)
        assert len(outcome) > 0


@SEEDED
@given(st.lists(st.floats(-1e12, 1e12), min_size=1, max_size=5))
def test_written_values_read_back(numbers):
    reading = read_numbers(written(numbers, figures=17), (len(numbers),))[0]
    assert reading.value.tolist() == pytest.approx(numbers, rel=1e-12)


@pytest.mark.parametrize(
    ("text", "value"),
    [("40 million", 4e7), ("1.5 Billion weights", 1.5e9), ("4000万", 4e7), ("the 6th", 6)],
)
def test_a_number_is_read_among_words(text, value):
    assert [reading.value for reading in read_numbers(text, ())] == [value]


@pytest.mark.parametrize("text", ["3万5", "1万亿", "4千万", "1/2 million", "2 million 500"])
def test_words_that_change_a_value_are_never_dropped(text):
    with pytest.raises(Unreadable):
        read_numbers(text, ())
