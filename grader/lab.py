"""All that a course's lab may import from the grader, besides `grader.values`."""

from grader.errors import GraderError
from grader.student.labs.bench import Bench
from grader.student.labs.charts import ARROW, GREY, legend_below, pen
from grader.student.labs.labels import label
from grader.student.labs.settings import setting

__all__ = ["ARROW", "GREY", "Bench", "GraderError", "label", "legend_below", "pen", "setting"]
