"""The program and the course in Chinese."""

import re
import string

from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po
from support import ROOT, grader, write

from grader import language
from grader.plaintext import cells
from grader.render.wrapping import unwrapped, wrapped

HAN = re.compile("[\u4e00-\u9fff]")


def fields(message):
    return {name for _, name, _, _ in string.Formatter().parse(message) if name}


def test_every_message_is_translated_and_compiled():
    used = {found[2] for found in extract_from_dir(ROOT / "grader", keywords=DEFAULT_KEYWORDS)}
    with (language.CATALOGUES / "zh/LC_MESSAGES/grader.po").open("rb") as file:
        translations = {message.id: message.string for message in read_po(file) if message.id}
    assert set(translations) == used
    for english, chinese in translations.items():
        assert chinese, english
        assert fields(chinese) == fields(english), english
        assert language._catalogue("zh").gettext(english) == chinese, "run `make generated`"


def test_every_built_in_problem_and_lesson_has_both_languages(course):
    for problem in course.problems(course.entries):
        lesson = course.lesson(problem.topic)
        for text in (problem.title, problem.prompt, lesson.title, lesson.text):
            assert not text.lacks("zh"), problem.id
        assert set(problem.prompt.versions) == {"en", "zh"}, problem.id


def test_the_locale_chooses_and_the_option_overrides(tmp_path):
    write(tmp_path, {"answers.ini": "[bce-value]\nloss = 0。0706"})
    chinese = {"GRADER_LANG": "", "LC_ALL": "zh_CN.UTF-8"}
    said = grader("check", "--textbook", cwd=tmp_path, env=chinese).stdout
    assert "对数" in said
    assert not HAN.search(
        grader("--lang", "en", "check", "--textbook", cwd=tmp_path, env=chinese).stdout
    )
    assert "批改你自己的作业" in grader("--lang", "zh", "--help").stdout


def test_wide_characters_line_up(tmp_path):
    write(tmp_path, {"relu.py": "def relu(x):\n    return x * x"})
    rows = [
        row
        for row in grader("--lang", "zh", "check", cwd=tmp_path).stdout.splitlines()
        if "结果  " in row
    ]
    assert len(rows) == 2
    assert cells(rows[0].partition("[")[0]) == cells(rows[1].partition("[")[0])


def test_chinese_wraps_by_cells_and_never_before_punctuation():
    text = unwrapped("学习率太大时，\n损失会发散。" * 9)
    lines = wrapped(text, 20).split("\n")
    assert " " not in text
    assert max(map(cells, lines)) <= 20
    assert not any(line[0] in "，。" for line in lines)
