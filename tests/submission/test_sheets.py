"""Answer sheets as people save and mistype them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import marks, statuses

from grader.submission.sheet import Sheet

CLEAN = "[student]\nid = s001\n\n[forward-pass]\nz1 = 4, −2\n\n"
CLEAN += "[momentum-steps]\nv1 = 0.6\nw1 = 0.6\nv2 = 1.02\nw2 = 1.62\n"
CHINESE = CLEAN.replace("4, −2", "［4，－2］ # 第一层")
SAME = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "gbk": CHINESE.encode("gbk"),
    "gbk with one comma": CLEAN.replace("4, −2", "4，-2").encode("gbk"),
    "western windows": CLEAN.replace("−", "–").encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r").encode(),
    "upper case": CLEAN.upper(),
    "indented": CLEAN.replace("\nw", "\n    w").replace("\n[", "\n\t[").encode(),
    "title line": "Homework 1: my answers\n\n" + CLEAN,
    "blank rows": CLEAN.replace("\n", "\n \n\n"),
    "comments": CLEAN.replace("1.02", "1.02 # sure")
    .replace("1.62", "1.62 ; I think")
    .replace("ps]", "ps] ; part 2"),
    "a remark in brackets": CLEAN.replace("1.02", "1.02 (rounded)"),
    "full-width signs": CLEAN.replace("=", "＝").replace("[", "【").replace("]", "】"),
    "colons": CLEAN.replace(" =", ":"),
    "no equals sign": CLEAN.replace("v2 =", "v2"),
    "underscores": CLEAN.replace("m-s", "m_s").replace("v2", "v_2").replace("w2", "w₂"),
    "a lost bracket": CLEAN.replace("steps]", "steps"),
    "the value on the next lines": CLEAN.replace("4, −2", "\n  4\n  -2"),
    "a stray line": CLEAN.replace("w1 =", "what is this?!\nw1 ="),
    "the section twice": CLEAN + "[momentum-steps]\nv1 =\nw1 = 0.6\n",
}


@pytest.fixture
def marked(course, launcher, tmp_path):
    def mark(text, name="answers.ini", **others):
        ids = ("forward-pass", "momentum-steps")
        return marks(course, launcher, tmp_path, {name: text, **others}, *ids, textbook=True)

    return mark


@pytest.mark.parametrize("name", SAME)
def test_the_same_result_as_a_clean_file(marked, name):
    got = marked(SAME[name])
    assert got["momentum-steps"].status == "correct", got["momentum-steps"].feedback
    assert statuses(got["forward-pass"])["z1"] == "correct", got["forward-pass"].feedback


@pytest.mark.parametrize(
    "name", ["Answers.INI", "answers (1).ini", "answers.ini.txt", "hw/answers.txt"]
)
def test_other_file_names_beside_a_blank_sheet(marked, name):
    blank = {"answers.ini": "[momentum-steps]\nfingerprint = 1\nv1 =\n"}
    assert marked(CLEAN, name, **blank)["momentum-steps"].status == "correct"


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("v2 = [1.02", "bracket"),
        ("v2 = %(oops)s", "cannot be read"),
        ("v2 = 1.02\nv2 = 1.14", "lines 10 and 11"),
        ("vel2 = 1.02", "Did you mean v2?"),
        ("v2 = " + "9" * 10**5, "characters"),
    ],
    ids=range(5),
)
def test_a_bad_line_costs_one_answer(marked, line, says):
    mark = marked(CLEAN.replace("v2 = 1.02", line))["momentum-steps"]
    assert statuses(mark) == {"v1": "correct", "w1": "correct", "v2": "unreadable", "w2": "correct"}
    assert says in mark.feedback


def test_the_fuller_of_two_sheets_is_marked(marked):
    early = {"answers.ini": "[momentum-steps]\nv1 = 0.6"}
    assert marked(CLEAN, "answers_final.ini", **early)["momentum-steps"].status == "correct"


def test_a_misspelt_section(marked):
    got = marked(CLEAN.replace("momentum-steps", "momentun-step"))
    assert got["momentum-steps"].status == "unreadable"
    assert "Did you mean [momentum-steps]?" in got["momentum-steps"].feedback
    assert statuses(got["forward-pass"])["z1"] == "correct"


def test_an_id_keeps_its_zeros():
    assert Sheet("[Student]\nID = 007  # me").student == "007"


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    st.lists(
        st.sampled_from([*"[]=:;#( \n\n1aB-", "q", "v1", "[q]", "id", "fingerprint"]), max_size=25
    ).map("".join)
)
def test_any_text_is_a_sheet(text):
    assert set(Sheet(text, ["q"]).typed("q", ["v1"]).texts) <= {"v1"}
