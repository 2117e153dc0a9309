"""A sheet with someone else's id selects other numbers, and earns nothing in silence."""

import pytest
from classes import WITH_QUIZ, Graded, sheet
from support import RELU


def class_of(tmp_path, ids, roster=None):
    """`ids` gives the start of each student's file names, and the id on their sheet."""
    files = {f"{start}answers.ini": sheet(id) for start, id in ids.items()}
    files |= {f"{start}relu.py".replace("_50", "_60"): RELU for start in ids}
    return Graded(tmp_path, files, roster=roster, homework=WITH_QUIZ)


@pytest.mark.parametrize("roster", [None, "id\ns1\ns2\ns3\ns4\n7\n"])
def test_a_made_up_id_or_a_friends_is_held(tmp_path, roster):
    ids = {"s1/": "S1", "s2/": "made-up", "s3/": "s1", "hw1_s4/": "s4", "7/": "007"}
    graded = class_of(tmp_path, ids, roster)
    assert {id for id, score in graded.scores.items() if score != "10"} == {"s2", "s3"}
    assert (graded.rows["s2"]["relu"], graded.rows["s2"]["bce-value"]) == ("6", "")
    assert "bce-value is held. The answer sheet has another id, made-up" in graded.notes["s2"]
    assert "could not be checked" not in graded.said
    graded.again("s2: [{accept: true, reason: Their old id}]")
    assert (graded.scores["s2"], graded.scores["s3"]) == ("10", "")


@pytest.mark.parametrize(
    ("form", "roster"),
    [
        ("student{0}_10{0}_500{0}_", None),
        ("Student {0}_{0}_assignsubmission_file/", None),
        ("Student {0}/", None),
        ("upload{0}/", None),
        (
            "Student {0}_{0}_assignsubmission_file/",
            "Identifier,Full name,Email address\n"
            + "".join(f"Participant {n},Student {n},m{n}@example.org\n" for n in range(1, 5)),
        ),
    ],
)
def test_with_no_id_to_compare_only_a_shared_one_is_held(tmp_path, form, roster):
    on_sheets = ["2027001", "2027002", "2027003", "2027003"]
    ids = {form.format(n): id for n, id in enumerate(on_sheets, start=1)}
    graded = class_of(tmp_path, ids, roster)
    assert list(graded.scores.values()) == ["10", "10", "", ""]
    assert list(graded.notes.values())[:2] == ["", ""]
    assert graded.said.count("could not be checked") == 1
