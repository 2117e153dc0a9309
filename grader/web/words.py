"""The page's own words, in the current language."""

from grader.language import _


def page_words() -> dict[str, str]:
    return {
        "course": _("Training neural networks"),
        "progress": _("Progress"),
        "labs": _("Labs"),
        "continue": _("Continue"),
        "due": _("Due for review"),
        "repeated": _("Mistakes that you repeat"),
        "problems": _("Problems"),
        "lesson": _("Lesson"),
        "lab": _("Lab"),
        "core": _("core"),
        "exercise": _("code"),
        "quiz": _("quiz"),
        "check": _("Check"),
        "hint": _("Hint"),
        "solution": _("Worked solution"),
        "again": _("New numbers"),
        "next": _("Next problem"),
        "entry": _("entry"),
        "in words": _("The figure in words"),
        "needs": _("Runs on your own"),
        "default": _("default"),
        "run": _("Run"),
        "running": _("Running…"),
        "no history": _("This is not a course folder. `grader init work core` makes one."),
    }
