"""Lessons in a terminal."""

from pathlib import Path

from grader.course.lessons import Lesson, Section
from grader.render.wrapping import unwrapped


def lesson_text(lesson: Lesson) -> str:
    texts = [lesson.text]
    for section in lesson.sections:
        texts += [section.title, section.text]
    return "\n\n".join(unwrapped(text.plain()) for text in texts)


def save_figures(sections: list[Section], path: Path) -> list[Path]:
    """Each file's name ends with its section's."""
    from grader.course.figures import draw
    from grader.render.pictures import require_picture_name

    require_picture_name(path)
    saved = []
    for section in sections:
        if section.figure:
            saved.append(path.with_stem(f"{path.stem}-{section.id}"))
            draw(section.figure, saved[-1])
    return saved
