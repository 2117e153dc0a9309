"""LaTeX is rendered, or else shown as written and reported."""

import pytest
from support import grader, write

from grader.render.mathml import faults, mathml
from grader.render.textual import to_text

ROWS = r"a &= 1 \\ bb &= 2"


@pytest.mark.parametrize(
    ("environment", "body", "text"),
    [
        ("aligned", ROWS, "a = 1; bb = 2"),
        ("align", ROWS, "a = 1; bb = 2"),
        ("gathered", r"a \\ b", "a; b"),
        ("cases", r"x, & x > 0 \\ 0 & \text{otherwise}", "{x, x > 0; 0, otherwise}"),
        ("array", r"{c|c} 1 & 2 \\ \hline 3 & 4", "[[1, 2], [3, 4]]"),
        ("vmatrix", r"1 & 2 \\ 3 & 4", "|[[1, 2], [3, 4]]|"),
    ],
)
def test_environments_keep_their_rows(environment, body, text):
    latex = rf"\begin{{{environment}}}{body}\end{{{environment}}}"
    assert to_text(f"${latex}$") == text
    assert mathml(latex, True).count("<mtr>") == 2
    assert faults(f"${latex}$") == []


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\left(\binom{n}{k}\right)", "(C(n, k))"),
        (r"\sqrt[3]{x}", "x^(1/3)"),
        (r"\widehat{y}", "y\u0302"),
        (r"\arg\max_k p", "arg maxₖ p"),
    ],
)
def test_macros_keep_their_meaning_in_a_terminal(latex, text):
    assert (to_text(f"${latex}$"), faults(f"${latex}$")) == (text, [])


def test_verify_names_the_line_of_each_fault_and_the_course_stays_usable(tmp_path):
    quiz = r"""given:
  side: integer(3, 90)
prompt: |
  A square has side {{ side }}.
  $e^{\alpah x}$
  $$\begin{tikzcd} a \end{tikzcd}$$
  $\frac{1}{2$
  $50% x$
steps:
  area: side * side
"""
    write(tmp_path, {"quizzes/area.yaml": quiz})
    done = grader("--course", tmp_path, "verify")
    assert done.returncode == 0
    said = " ".join((done.stdout + done.stderr).split())
    assert r"area.yaml:5: The macro \alpah cannot be shown in a browser or a terminal." in said
    assert "area.yaml:6: The environment 'tikzcd' is unknown." in said
    assert r"area.yaml:7: The LaTeX '\frac{1}{2' cannot be typeset." in said
    assert "area.yaml:8: In LaTeX, % hides" in said
    shown = grader("--course", tmp_path, "show", "area", cwd=tmp_path).stdout
    assert r"$e^{\alpah x}$" in shown
    assert r"\begin{tikzcd}" in shown
