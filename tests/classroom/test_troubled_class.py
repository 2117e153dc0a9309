"""A class in which each student has a different trouble. Each mark is right, or held with why."""

import csv
import html
import io
import json
import re
import shutil
import tarfile
from types import SimpleNamespace
from typing import NamedTuple

import py7zr
import pytest
from generated_class import Students, zipped
from support import NUMPY, SOFTMAX, grader, notebook, result_of, write

HOMEWORK = """\
title: Homework 1
problems: {softmax: 4, tanh: 2, bce-value: 2, momentum-steps: 2}
due: 2027-11-06 23:59
zone: America/New_York
late: {per_day: 10%, max_days: 3}
"""
POINTS = {"softmax": 4, "tanh": 2, "bce-value": 2, "momentum-steps": 2}
CODE, QUIZZES = ("softmax", "tanh"), ("bce-value", "momentum-steps")
ON_TIME = "11/6/2027 20:00"
TANH = NUMPY + "def tanh(x):\n    return np.tanh(x)\n"
HALF_DONE = NUMPY + "def softmax(z):\n    e = np.exp(z)\n    raise NotImplementedError\n"
USES_HELPER = "def softmax(z):\n    return helper(z)\n"
HELPER = SOFTMAX.replace("softmax", "helper")
TRAINING = "w = 0\nfor step in range(10**8):\n    w += step\n"
PNG, PDF, RAR = b"\x89PNG\r\n\x1a\n\0\0", b"%PDF-1.7\n\0\xff", b"Rar!\x1a\x07\x01\0"


class Case(NamedTuple):
    """`files` is given the student's right work, and returns what they hand in."""

    files: object = dict
    lost: tuple = ()  # the problems that earn 0
    held: tuple = ()
    says: str = ""  # in `notes` and on the feedback page
    time: str = ON_TIME
    kept: float | None = 1  # the share left after lateness; None if the total is held
    folder: str = "{id}"


def adding(files, without=()):
    return lambda work: {name: work[name] for name in work if name not in without} | files


def code(files):
    return adding(files, without=["softmax.py"])


def renamed(old, new, convert=str):
    return lambda work: adding({new: convert(work[old])}, without=[old])(work)


def retyped(pattern, replacement):
    return renamed("answers.ini", "answers.ini", lambda text: re.sub(pattern, replacement, text))


def as_docx(text):
    lines = (f"<w:p><w:r><w:t>{html.escape(line)}</w:t></w:r></w:p>" for line in text.splitlines())
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    body = f'<w:document xmlns:w="{space}"><w:body>{"".join(lines)}</w:body></w:document>'
    return zipped({"word/document.xml": body})


def as_tar(files, compression):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=f"w:{compression}") as archive:
        for name, text in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(text.encode())
            archive.addfile(info, io.BytesIO(text.encode()))
    return data.getvalue()


def as_7z(files):
    data = io.BytesIO()
    with py7zr.SevenZipFile(data, "w") as archive:
        for name, text in files.items():
            archive.writestr(text, name)
    return data.getvalue()


def with_nan(source):
    cell = {"cell_type": "code", "source": source, "outputs": [{"data": {"loss": float("nan")}}]}
    return json.dumps({"nbformat": 4, "cells": [cell]})


def in_folder(folder, more):
    return lambda work: {f"{folder}/{name}": text for name, text in (work | more).items()}


def skipping_the_loss(more):
    return lambda work: retyped(r"(?m)^loss = .*", "loss = ")(work) | more


def after_images(work):
    return {"hw.zip": zipped({f"digits/{n}.png": PNG for n in range(6000)} | work)}


WHO = {
    "ab": Case(folder="Ab Cd Ef"),
    "cd": Case(code({}), lost=("softmax",)),
    "1": Case(adding({}, without=["tanh.py"]), lost=("tanh",)),
    "second-download": Case(folder="{id} (1)"),
    "007": Case(),
    "s20": Case(folder="hw1_{id}_final"),
    "s21": Case(folder="S21 - Copy"),
    "not-downloaded": Case(lambda _: {}, held=(*POINTS,), says="the download has none"),
    "made-up-id": Case(held=QUIZZES, says="another id, nobody7"),
}
READING = {
    "in-word": Case(renamed("answers.ini", "answers.docx", as_docx)),
    "id-in-name": Case(renamed("answers.ini", "s2_answers.txt")),
    "singular": Case(renamed("answers.ini", "answer.txt")),
    "no-suffix": Case(renamed("answers.ini", "my sheet")),
    "utf-16": Case(renamed("answers.ini", "hw1.txt", lambda text: text.encode("utf-16"))),
    "code-as-text": Case(renamed("softmax.py", "softmax.txt")),
    "code-in-markdown": Case(renamed("softmax.py", "hw.md", "My code:\n```python\n{}```".format)),
    "code-in-report": Case(renamed("softmax.py", "report.docx", as_docx)),
    "in-a-venv": Case(in_folder("env", {"pyvenv.cfg": "home = /usr"})),
    "deep-down": Case(in_folder("Users/me/Desktop/uni/year2/nn/hw/one", {})),
    "in-data": Case(in_folder("data", {})),
    "after-images": Case(after_images),
    "tar-gz": Case(lambda work: {"hw.tar.gz": as_tar(work, "gz")}),
    "tar-xz-in-zip": Case(lambda work: {"hw.zip": zipped({"hw.tar.xz": as_tar(work, "xz")})}),
    "seven-zip": Case(lambda work: {"hw.7z": as_7z(work)}),
    "zip-named-rar": Case(lambda work: {"hw.rar": zipped(work)}, held=(*POINTS,), says="hw.rar"),
    "no-zip-suffix": Case(lambda work: {"mine": zipped(work)}, held=(*POINTS,), says="mine"),
    "rar": Case(lambda _: {"hw.rar": RAR}, held=(*POINTS,), says="hw.rar"),
    "cut-short": Case(lambda work: {"hw.zip": zipped(work)[:99]}, held=(*POINTS,), says="hw.zip"),
    "only-a-report": Case(lambda _: {"report.pdf": PDF}, held=(*POINTS,), says="report.pdf"),
    "photo": Case(adding({"IMG_1.jpg": PNG}, ["answers.ini"]), held=QUIZZES, says="IMG_1.jpg"),
    "nan-output": Case(renamed("softmax.py", "hw.ipynb", with_nan)),
}
COPIES = {
    "finished-notebook": Case(adding({"softmax.py": HALF_DONE, "hw.ipynb": notebook(SOFTMAX)})),
    "final-copy": Case(
        adding({"softmax.py": HALF_DONE, "softmax_final.py": SOFTMAX}), says="softmax_final.py"
    ),
    "submit-folder": Case(adding({"softmax.py": HALF_DONE, "submit/softmax.py": SOFTMAX})),
    "canvas-copy": Case(adding({"softmax.py": HALF_DONE, "softmax-1.py": SOFTMAX})),
    "blank-sheet-too": Case(
        lambda work: skipping_the_loss({"answers (1).ini": work["answers.ini"]})(work)
    ),
}
OUTSIDE_THE_FUNCTION = {
    "unused-library": Case(code({"softmax.py": "import absent_plots\n" + SOFTMAX})),
    "needed-library": Case(
        code({"softmax.py": "from absent_maths import helper\n" + USES_HELPER}),
        held=("softmax",),
        says="absent_maths",
    ),
    "needed-file": Case(
        code({"softmax.py": NUMPY + "T = np.load('t.npy')\n" + SOFTMAX.replace("(z -", "(T*z -")}),
        held=("softmax",),
        says="t.npy",
    ),
    "run-magic": Case(code({"hw.ipynb": notebook("%run u.py", USES_HELPER), "u.py": HELPER})),
    "pylab": Case(code({"hw.ipynb": notebook("%pylab inline", SOFTMAX.removeprefix(NUMPY))})),
    "path-append": Case(
        code(
            {
                "softmax.py": "import sys\nsys.path.append('lib')\nfrom u import *\n" + USES_HELPER,
                "lib/u.py": HELPER,
            }
        )
    ),
    "package": Case(
        code({"softmax.py": "from src.nn.u import helper\n" + USES_HELPER, "src/nn/u.py": HELPER})
    ),
    "config": Case(
        code(
            {
                "softmax.py": "import json\nAXIS = json.load(open('config.json'))['axis']\n"
                + SOFTMAX.replace("-1", "AXIS"),
                "config.json": '{"axis": -1}',
            }
        )
    ),
    "thread-pool": Case(
        code(
            {
                "softmax.py": HELPER + "from multiprocessing.pool import ThreadPool\n"
                "def softmax(z):\n    with ThreadPool(2) as p:\n"
                "        return p.map(helper, [z])[0]"
            }
        )
    ),
    "long-training": Case(
        code(
            {
                "hw.ipynb": notebook(
                    "try:\n    import cupy as np\nexcept ImportError:\n    import numpy as np",
                    *(TRAINING, TRAINING, SOFTMAX.removeprefix(NUMPY)),
                )
            }
        )
    ),
    "colab": Case(
        code(
            {
                "hw.ipynb": notebook(
                    "!pip install x\nfrom google.colab import drive\ndrive.mount('/content/d')",
                    *("%cd /content/d", SOFTMAX, "softmax = softmax(np.ones((2, 2)))"),
                )
            }
        )
    ),
    "replaced-later": Case(
        adding({"hw.ipynb": notebook("def tanh(x): return x", "from numpy import *")}, ["tanh.py"]),
        lost=("tanh",),
    ),
}
LATE = {
    "clocks-go-back": Case(time="11/7/2027 23:30", kept=0.9, says="Days late: 1."),
    "day-or-month": Case(time="11/9/2027 10:00", kept=0.7, says="Days late: 3."),
    "too-late": Case(time="11/13/2027 10:00", kept=0, says="Days late: 7."),
    "chinese-date": Case(time="2027年11月8日 10:00", kept=0.8, says="Days late: 2."),
    "early-extension": Case(),
    "unclear-time": Case(time="after class", kept=None, says="after class"),
}
MISREADINGS = {
    "sine": Case(retyped(r"\nloss = ", "\nloss = sin "), lost=("bce-value",)),
    "negated": Case(retyped(r"\nloss = ", "\nloss = neg "), lost=("bce-value",)),
    "halved": Case(retyped(r"\nloss = ", "\nloss = half of "), lost=("bce-value",)),
    "harmless": Case(retyped(r"\nloss = ", "\nloss = about ")),
}
EXTRAS = {"report.pdf": PDF, "loss_curve.png": PNG, "tanh.png": PNG, "notes.txt": "Ask about 3."}
ORDINARY = {
    "with-extras": Case(adding(EXTRAS)),
    "skips-a-quiz": Case(skipping_the_loss(EXTRAS), lost=("bce-value",), says="report.pdf"),
    "skips-code": Case(code(EXTRAS), lost=("softmax",), says="report.pdf"),
    "word-report": Case(code({"实验报告.docx": as_docx("It was hard.")}), lost=("softmax",)),
    "plain-plots": Case(code({"Figure_1.png": PNG, "loss.pdf": PDF}), lost=("softmax",)),
    "leaves-a-starter": Case(lost=("softmax",)),
    "skips-all-code": Case(adding({"plot.png": PNG}, ["softmax.py", "tanh.py"]), lost=CODE),
}
CASES = WHO | READING | COPIES | OUTSIDE_THE_FUNCTION | LATE | MISREADINGS | ORDINARY
LISTED_AS = {"007": "7"}  # as Excel saves it
NAMES = {"ab": "Ab Cd Ef", "cd": "Conceição"}


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def ran(home, *arguments):
    done = grader(*arguments, cwd=home, env={"GRADER_LANG": "en"})
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    home = write(tmp_path_factory.mktemp("term"), {"hw1.yaml": HOMEWORK})
    ran(home, "release", "hw1.yaml", "--out", "hw1")
    desk = shutil.copytree(home / "hw1/handout", home / "desk")
    ran(desk, "init", ".", "--student", "s1")
    students = Students(None, home / "hw1")
    download, roster = {}, ["id,name,submitted"]
    for id, case in CASES.items():
        sheet = students.sheet("nobody7" if id == "made-up-id" else id)
        files = case.files({"answers.ini": sheet, "softmax.py": SOFTMAX, "tanh.py": TANH})
        if id == "leaves-a-starter":
            files["softmax.py"] = (desk / "softmax.py").read_bytes()
        download |= {f"{case.folder.format(id=id)}/{name}": files[name] for name in files}
        roster.append(f"{LISTED_AS.get(id, id)},{NAMES.get(id, '')},{case.time}")
    decisions = "early-extension: [{extension: 2027-11-04 23:59, reason: Before the date moved}]"
    write(home, {"download.zip": zipped(download), "marks/decisions.yaml": decisions})
    write(home, {"roster.csv": "\n".join(roster)})
    said = ran(home, "grade", "download.zip", "hw1", "--roster", "roster.csv", "--out", "marks")
    ran(home, "publish", "marks")
    rows = {row["student"]: row for row in rows_of(home / "marks/grades.csv")}
    return SimpleNamespace(out=home / "marks", rows=rows, said=said)


@pytest.mark.parametrize("id", CASES)
def test_each_mark_is_right_or_held_with_its_cause(term, id):
    case, id = CASES[id], LISTED_AS.get(id, id)
    row = term.rows[id]
    marks = {problem: 0 if problem in case.lost else most for problem, most in POINTS.items()}
    expected = {problem: "" if problem in case.held else str(marks[problem]) for problem in marks}
    assert {problem: row[problem] for problem in POINTS} == expected, row["notes"]
    is_held = case.held or case.kept is None
    assert row["score"] == ("" if is_held else f"{sum(marks.values()) * case.kept:g}")
    page = (term.out / f"published/feedback/{id}.html").read_text(encoding="utf-8")
    assert case.says in row["notes"]
    assert case.says in html.unescape(page)
    problems = result_of(term.out, id)["problems"]
    assert all(case.says in problems[problem]["held"] for problem in case.held)


def test_lms_files_have_every_settled_total_and_no_held_one(term):
    assert len(term.rows) == len(CASES)
    settled = {id: row["score"] for id, row in term.rows.items() if row["score"]}
    moodle = rows_of(term.out / "published/moodle.csv")
    assert {row["ID number"]: row["Homework 1 (out of 10)"] for row in moodle} == settled
    _points, *canvas = rows_of(term.out / "published/canvas.csv")
    assert {row["SIS User ID"]: row["Homework 1"] for row in canvas} == settled


def test_a_missing_library_is_named_for_the_class(term):
    assert re.search(r"Held for 1 student \(needed-library\): .*absent_maths", term.said)
