"""Finds who shares rare prints. A print that many have is never looked up, so this is linear."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from grader.classroom.copying import weighing
from grader.classroom.copying.prints import Kind, kind_of

LARGEST_CLUSTER = 20  # what more students share is something that the class was given
_FEW = 6
_ONE_IN = 15  # of a large class


class Sample(NamedTuple):
    circle: str  # the same for those who may work together
    prints: Mapping[str, bytes]  # by problem

    def on(self, problem: str) -> "array[int]":
        return array("Q", self.prints.get(problem, b""))


class Likeness(NamedTuple):
    """On one problem."""

    weights: dict[Kind, float]
    prints: set[int]


Pair = tuple[str, str]


def alike(
    samples: Mapping[str, Sample], given: Callable[[str, str], set[int]]
) -> Iterator[tuple[Pair, dict[str, Likeness]]]:
    """`given` has the course's own prints for a problem and a student, and is seldom needed."""
    holders = _rare(samples)
    attempts = Counter(problem for sample in samples.values() for problem in sample.prints)
    results = _shared_results(samples, holders)
    examples = {problem: student for student, each in samples.items() for problem in each.prints}
    known = cache(lambda problem: given(problem, examples[problem]))

    @cache
    def setting(problem: str) -> weighing.Setting:
        tokens = weighing.lengths(known(problem))[Kind.CODE]
        return weighing.Setting(attempts[problem], results[problem], tokens)

    for student, sample in samples.items():
        for other, by_problem in _met(student, sample, holders).items():
            if samples[other].circle == sample.circle:
                continue
            found, counted = {}, set[int]()
            for problem, prints in by_problem.items():
                if not weighing.could_weigh(weighing.lengths(prints)):
                    continue
                ours = set(sample.on(problem)) - known(problem)
                theirs = set(samples[other].on(problem)) - known(problem)
                rare = (theirs & set(prints)) - counted  # a helper may serve several problems
                if weights := weighing.weights(rare, ours, theirs, setting(problem)):
                    found[problem] = Likeness(weights, rare)
                    counted |= rare
            if sum(sum(each.weights.values()) for each in found.values()) >= weighing.ENOUGH:
                yield (student, other), found


def _rare(samples: Mapping[str, Sample]) -> dict[int, list[str]]:
    """Who has each print that a few have. A group counts once."""
    circles: defaultdict[str, list[Sample]] = defaultdict(list)
    for sample in samples.values():
        if sample.prints:
            circles[sample.circle].append(sample)
    owned = [array("Q", set().union(*map(_all, members))) for members in circles.values()]
    prints, counts = np.unique(np.frombuffer(b"".join(owned), np.uint64), return_counts=True)
    shared = zip(prints[counts > 1].tolist(), counts[counts > 1].tolist(), strict=True)
    few = min(max(len(circles) // 2, 3), _FEW)
    # Code and results coincide by chance, and people's own words hardly ever do.
    most = dict.fromkeys(range(len(Kind)), min(max(len(circles) // _ONE_IN, few), LARGEST_CLUSTER))
    most |= {Kind.CODE: few, Kind.RESULTS: few}
    holders: dict[int, list[str]] = {
        print: [] for print, count in shared if count <= most[kind_of(print)]
    }
    for student, sample in samples.items():
        for print in _all(sample) & holders.keys():
            holders[print].append(student)
    return holders


def _all(sample: Sample) -> set[int]:
    return set(array("Q", b"".join(sample.prints.values())))


def _met(
    student: str, sample: Sample, holders: Mapping[int, list[str]]
) -> dict[str, dict[str, list[int]]]:
    """The rare prints in common with each later student, by problem."""
    met: dict[str, dict[str, list[int]]] = {}
    for problem in sample.prints:
        for print in sample.on(problem):
            for other in holders.get(print, ()):
                if other > student:
                    met.setdefault(other, {}).setdefault(problem, []).append(print)
    return met


def _shared_results(
    samples: Mapping[str, Sample], holders: Mapping[int, list[str]]
) -> Counter[str]:
    results: Counter[str] = Counter()
    for print, students in holders.items():
        if kind_of(print) == Kind.RESULTS:
            sample = samples[students[0]]
            results.update(problem for problem in sample.prints if print in sample.on(problem))
    return results
