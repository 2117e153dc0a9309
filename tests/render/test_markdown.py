"""Course text is Markdown with maths, wherever it is shown."""

import ast
import html
import re
import zipfile

import pytest
from support import grader, write

from grader.render.markup import inline_html, to_html
from grader.render.syntax import as_markdown
from grader.render.textual import to_text
from grader.render.wrapping import unwrapped

PROMPT = r"""
  ## Rates

  Take **one** step, *slowly*; see [the notes](https://example.org/a_b).

  1. Square it.
     - Not twice.
  2. Stop.

  | Name | $|g|$ |
  |---|--:|
  | 学习率 | 0.5 |
  | `a|b` | 10 |

  ```python
  for x in xs:
      y = x**2  # $x$
  ```

  $$\begin{aligned} a &= b \\ cc &= \frac{d}{2} \end{aligned}$$
"""
AS_TEXT = """\
Rates
-----

Take one step, slowly; see the notes <https://example.org/a_b>.

1. Square it.
   - Not twice.
2. Stop.

    Name    |g|
    ──────  ───
    学习率  0.5
    `a|b`    10

    for x in xs:
        y = x**2  # $x$

    a  = b
    cc = d/2"""
AS_HTML = [
    "<h4>Rates</h4>",
    "<strong>one</strong> step, <em>slowly</em>",
    '<a href="https://example.org/a_b">the notes</a>',
    "<ol><li>Square it.<ul><li>Not twice.</li></ul></li><li>Stop.</li></ol>",
    "<td><code>a|b</code></td><td>10</td>",
    "<pre><code>for x in xs:\n    y = x**2  # $x$\n</code></pre>",
]
FILES = {
    "quizzes/area.yaml": f"""\
given:
  side: integer(3, 90)
prompt: |{PROMPT}
  The side is {{{{ side }}}}, and {{{{ "**this** [is](https://example.org) _text_" }}}}.
steps:
  area: side * side
mistakes:
  doubled:
    area: 2 * side
    say: You **doubled** it.
""",
    "exercises/twice.yaml": f"prompt: |{PROMPT}cases:\n  any: twice(normal(3))\n",
    "solutions/twice.py": "def twice(x):\n    return 2 * x\n",
}
VALUE = "**this** [is](https://example.org) _text_"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return write(tmp_path_factory.mktemp("course"), FILES)


def run(course, *arguments, cwd):
    done = grader("--course", course, *arguments, cwd=cwd)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def unstyled(page):
    return re.sub(' style="[^"]*"', "", page)


def test_the_terminal_the_sheet_and_the_starter_show_plain_text(course, tmp_path):
    run(course, "init", "work", "--student", "s1", cwd=tmp_path)
    shown = run(course, "show", "area", cwd=tmp_path / "work")
    assert AS_TEXT in shown
    assert VALUE in shown
    sheet = (tmp_path / "work/answers.ini").read_text("utf-8")
    assert AS_TEXT in re.sub(r"(?m)^# ?", "", sheet)
    starter = ast.parse(next(tmp_path.rglob("twice.py")).read_text("utf-8"))
    assert AS_TEXT in ast.get_docstring(starter.body[-1])


@pytest.mark.parametrize(("kind", "out"), [("paper", "p"), ("moodle", "m.xml"), ("qti", "q.zip")])
def test_exports_hold_each_element(course, tmp_path, kind, out):
    run(course, "export", kind, "area", "--variants", 1, "--out", out, cwd=tmp_path)
    if kind == "qti":
        with zipfile.ZipFile(tmp_path / out) as archive:
            page = "".join(archive.read(name).decode() for name in archive.namelist())
    else:
        page = "".join(path.read_text("utf-8") for path in tmp_path.rglob("*.*ml"))
    page = unstyled(html.unescape(page))
    assert [part for part in [*AS_HTML, VALUE] if part not in page] == []


@pytest.mark.parametrize(
    "text",
    [
        "a*b*c, (a+b)*c*(d), x**2 + y**2, 2 * x * y and f(*args, **kwargs)",
        "x_1 … y_1, __init__, and blanks (____) or (____)",
        "a < b, <b>bold</b> and <script>alert(1)</script>",
        "[1, 2](3), layers[0](x.T) and [click](javascript:alert(1))",
        r"C:\data\(old) and \\ and \[x\]",
        "$5 or $6",
        "> 0",
        "- 1",
    ],
)
def test_what_only_looks_like_markup_stays_as_written(text):
    assert to_text(text) == text
    assert html.unescape(inline_html(text)) == text
    assert "<" not in inline_html(text)


@pytest.mark.parametrize(
    ("source", "text", "page"),
    [
        (
            "**注意：**先算\n**梯度**。",
            "注意：先算梯度。",
            "<strong>注意：</strong>先算<strong>梯度</strong>。",
        ),
        ("if *x*\n> 0 then y\n+ 2", "if x > 0 then y + 2", "if <em>x</em> &gt; 0 then y + 2"),
        ("*So*:\n  a  *b*\n  c   d", "So:\n  a  *b*\n  c   d", "<div>a  *b*\nc   d</div>"),
        ("9. a\n10. b\n    - c", "9. a\n10. b\n    - c", '<ol start="9"><li>a</li><li>b<ul>'),
        ("*So*\n$$\na\n- b\n$$", "So\n    a - b", "<mi>a</mi><mo>−</mo><mi>b</mi>"),
    ],
)
def test_lines_are_joined_or_kept_alike_in_text_and_html(source, text, page):
    assert unwrapped(to_text(source)) == text
    assert page in unstyled(to_html(source))


def test_plain_text_keeps_its_layout_and_its_stars_on_a_page():
    page = unstyled(to_html(as_markdown(f"{AS_TEXT}\n\n{VALUE}")))
    assert "<div>Name    |g|\n──────  ───\n学习率  0.5" in page
    assert "<div>a  = b\ncc = d/2</div>" in page
    assert VALUE in page


def test_text_with_no_markup_does_not_load_the_parser(tmp_path):
    write(tmp_path, {"softmax.py": "def softmax(z):\n    return z\n"})
    done = grader("check", "softmax", cwd=tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "grader.course.text" in done.stderr
    assert "markdown_it" not in done.stderr


def test_a_matrix_in_an_example_call_stays_python():
    assert "<math" not in to_html("    f([[1, 2], [3, 4]])\n    # → [[1, 0], [0, 1]]")
