import os
import time

import pytest

from grader.sandbox.launch import can_fork
from grader.sandbox.pools import cores, spread

pytestmark = pytest.mark.skipif(not can_fork(), reason="needs Linux")


def seat(_item):
    time.sleep(0.01)  # so that no worker takes every item
    return os.getpid(), frozenset(os.sched_getaffinity(0))


def test_with_a_worker_for_each_core_none_shares_one():
    allowed = os.sched_getaffinity(0)
    seats = dict(spread(seat, range(8 * cores()), cores()))
    assert all(len(each) == 1 and each <= allowed for each in seats.values())
    assert len(set(seats.values())) == len(seats)
    assert os.sched_getaffinity(0) == allowed


def test_any_other_number_of_workers_is_left_to_the_system():
    seats = dict(spread(seat, range(8), cores() + 1))
    assert set(seats.values()) == {frozenset(os.sched_getaffinity(0))}


def test_results_come_in_order_whatever_the_batches():
    assert list(spread(str, range(1001), 2)) == list(map(str, range(1001)))


def test_workers_leave_their_batches_once_no_more_results_are_wanted(tmp_path):
    def work(item):
        (tmp_path / str(item)).touch()
        time.sleep(0.5 if item >= 16 else 0)

    results = spread(work, range(1000), 2)
    next(results)
    results.close()
    assert len(list(tmp_path.iterdir())) < 32
