"""An exercise's figure shows what its starter and its reference really do."""

import pytest
from support import grader, write

FILES = {
    "solutions/a/powers.py": """
        def powers(first: float) -> list[float]:
            "Halve it three times."
            factor = 0.5
            return [first * factor**step for step in range(4)]
    """,
    "exercises/a/powers.yaml": """
        starter: {mistake: tripled}
        example: powers(8)
        figure:
          x: np.arange(4)
          x_label: step
          y_label: size
          curves:
            - {label: now, y: starter.result}
            - {label: wanted, y: reference.result}
          describe: It grows.
        cases:
          any: powers(normal())
        mistakes:
          tripled: {factor: 3, say: It triples.}
    """,
}


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "course", FILES)
    return tmp_path


def run(folder, *arguments):
    return grader("--course", "course", *arguments, cwd=folder)


def test_the_terminal_and_the_starter_have_both_curves(folder):
    shown = run(folder, "show", "powers", "--figure", "out.svg").stdout
    assert run(folder, "init", "work").returncode == 0
    for text in (shown, (folder / "work/powers.py").read_text("utf-8")):
        words = " ".join(text.split())
        assert "It grows." in words and "now 8 24 72 216" in words and "wanted 8 4 2 1" in words
    assert "<svg" in (folder / "out.svg").read_text("utf-8")


def test_a_broken_figure_fails_verify_and_never_reaches_check(folder):
    path = folder / "course/exercises/a/powers.yaml"
    path.write_text(path.read_text("utf-8").replace("starter.result", "starter.losses"), "utf-8")
    done = run(folder, "verify")
    assert done.returncode and "starter.losses" in done.stdout + done.stderr
    write(folder, {"powers.py": FILES["solutions/a/powers.py"]})
    assert run(folder, "check", "powers").returncode == 0
