"""Runs what all the attempts ask for in rounds, so that their tasks share one child."""

from grader.sandbox.protocol import Fault
from grader.sandbox.requests import Asking, Request, Runner, T
from grader.sandbox.session import Run
from grader.submission.work import Work


def run_together(askers: dict[str, Asking[T]], runner: Runner, work: Work) -> dict[str, T]:
    """Each round takes the next request of every asker that has not yet returned."""
    marks: dict[str, T] = {}
    waiting: dict[str, Request] = {}

    def resume(id: str, outcome: Run | Fault | None) -> None:
        try:
            waiting[id] = next(askers[id]) if outcome is None else askers[id].send(outcome)
        except StopIteration as finished:
            marks[id] = finished.value
            waiting.pop(id, None)

    for id in askers:
        resume(id, None)
    while waiting:
        # Public requests get a round of their own, once no hidden one is left.
        hidden = [id for id, request in waiting.items() if not request.public]
        ids = hidden or list(waiting)
        # What is lent to one exercise may be the answer to another, so a borrower runs alone.
        if borrowers := [id for id in ids if waiting[id].loan]:
            ids, request = borrowers[:1], waiting[borrowers[0]]
            outcomes = runner(work.program, [request.task], request.loan)
        else:
            outcomes = runner(work.program, [waiting[id].task for id in ids])
        for id, outcome in zip(ids, outcomes, strict=True):
            resume(id, outcome)
    return {id: marks[id] for id in askers}
