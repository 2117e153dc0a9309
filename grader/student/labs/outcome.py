"""What a run of a lab leaves, and saving it."""

from pathlib import Path

import msgspec

from grader.render.wrapping import unwrapped
from grader.student.labs.catalogue import Lab
from grader.textfiles import write_whole


class Outcome(msgspec.Struct, tag=True):
    lines: list[str]  # what was measured
    pictures: dict[str, bytes]  # by the suffix of their format


def save(lab: Lab, outcome: Outcome, note: str, pictures: list[Path]) -> str:
    """Returns the text, which goes beside the first picture."""
    measured = "\n".join(f"- {line}" for line in outcome.lines)
    text = "\n\n".join(filter(None, [note, measured, unwrapped(lab.notice.plain())]))
    pictures[0].parent.mkdir(exist_ok=True)
    write_whole(pictures[0].with_suffix(".txt"), f"{text}\n".encode())
    for picture in pictures:
        picture.write_bytes(outcome.pictures[picture.suffix])
    return text
