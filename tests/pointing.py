"""A small course, and wrong work for it, for the tests of who is shown the line at fault."""

from support import NUMPY

STEP = NUMPY + (
    "def step(w, m, g, rate):\n"
    "    m = 0.9 * m + 0.1 * g\n"
    "    size = np.sqrt(np.sum(g * g, axis=1, keepdims=True))\n"
    "    scaled = m / size\n"
    "    return w - rate * scaled\n"
)
TWICE = NUMPY + (
    "from step import step\n"
    "def twice(w, m, g):\n"
    "    first = step(w, m, g, 0.5)\n"
    "    return step(first, m, g, 0.25)\n"
)
COURSE = {
    "solutions/a/step.py": STEP,
    "exercises/a/step.yaml": """
        prompt: Step.
        hints: [Keep the axis.]
        forbid: [numpy.linalg.norm]
        cases:
          usual: step(normal(3, 4), normal(3, 4), normal(3, 4), uniform(0.1, 0.9))
        mistakes:
          uphill:
            scaled: -m / size
            say: You go uphill.
    """,
    "solutions/a/twice.py": TWICE.replace("from step import step\n", ""),
    "exercises/a/twice.yaml": """
        prompt: Two steps.
        cases:
          usual: twice(normal(3, 4), normal(3, 4), normal(3, 4))
    """,
}
TIMES = STEP.replace("m / size", "m * size")
SHOWN = "    scaled = m * size\n               ^\n"
EDIT = "scaled = m / size"


def indented(text):
    return "".join(f"  {row}" for row in text.splitlines(keepends=True))
