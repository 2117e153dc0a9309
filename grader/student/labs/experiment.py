"""Imports a lab's Python, and takes it from measurements to text and pictures."""

import tempfile
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np

from grader.course.modules import fault_in, imported
from grader.course.yamlfile import Node
from grader.errors import GraderError
from grader.student.labs.bench import Bench, Functions
from grader.student.labs.catalogue import Lab
from grader.student.labs.charts import panels
from grader.student.labs.labels import using_labels
from grader.student.labs.outcome import Outcome
from grader.student.labs.settings import Values, setting, using_settings

_REQUIRED = ("measure", "draw", "report")


class Experiment:
    def __init__(self, lab: Lab, changed: Values | None = None) -> None:
        """`changed` has the settings that are not to be the lab's defaults."""
        self._lab, self._changed = lab, changed or {}
        if not lab.code.is_file():
            raise Node(lab.path, 1, "").error(f"There is no {lab.code.name} beside this file.")
        with self._running():
            self.module = imported(lab.code)
        for name in _REQUIRED:
            if not callable(getattr(self.module, name, None)):
                fix = f"A lab defines {', '.join(_REQUIRED)}."
                raise Node(lab.code, 1, "").error(f"No function here is called '{name}'.", fix)

    def measure(
        self, functions: Functions, tick: Callable[[int], None] = lambda total: None, seed: int = 0
    ) -> Any:
        """`tick` advances a progress bar, and is told the bar's length."""
        ticks = getattr(self.module, "TICKS", 1)  # a number, or the name of a setting
        with self._running():
            total = setting(ticks) if isinstance(ticks, str) else ticks
            return self.module.measure(Bench(functions, seed, lambda: tick(total)))

    def present(self, measured: Any, suffixes: list[str]) -> Outcome:
        """The measured lines, and the picture in the format of each suffix."""
        rows_and_columns = getattr(self.module, "PANELS", (1, 1))
        pictures = {}
        matplotlib.rc_file_defaults()  # a student's file may have set a style as it loaded
        with self._running(), tempfile.TemporaryDirectory() as folder:
            lines = self.module.report(measured)
            lines = [lines] if isinstance(lines, str) else list(map(str, lines))
            for suffix in suffixes:
                target = Path(folder, f"picture{suffix}")
                with panels(target, self._lab.title, *rows_and_columns) as axes:
                    self.module.draw(measured, *axes)
                pictures[suffix] = target.read_bytes()
        return Outcome(lines, pictures)

    @contextmanager
    def _running(self) -> Iterator[None]:
        """Runs the lab's own code. Overflow is part of the show, so nothing warns of it."""
        matplotlib.use("agg")
        with np.errstate(all="ignore"), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                with (
                    using_labels(self._lab.labels),
                    using_settings(self._lab.settings, self._changed),
                ):
                    yield
            except GraderError:
                raise
            except Exception as error:
                raise fault_in(self._lab.code, error, "The lab") from error
