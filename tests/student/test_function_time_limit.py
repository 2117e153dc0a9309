"""`grader.check` stops a function at its exercise's limit. Each runaway here ends by itself."""

import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import write

import grader

COURSE = {
    "exercises/t/double.yaml": "seconds: 0.3\ncases:\n  a vector: double(normal(3))\n",
    "solutions/t/double.py": 'def double(x):\n    """Twice x."""\n    return 2 * x\n',
}
GIVE_UP_SECONDS = 30


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, COURSE))
    return lambda function: grader.check(function, "double", course=tmp_path, lang="en")


def runaway():
    """A function that loops, and an event that is set if something ends it early."""
    stopped, deadline = threading.Event(), time.monotonic() + GIVE_UP_SECONDS

    def loops(x):
        try:
            while time.monotonic() < deadline:
                print("still here")
        except BaseException:
            stopped.set()
            raise
        return 2 * x

    return loops, stopped


def test_a_loop_is_stopped_and_the_next_check_works(check):
    (loops, stopped), stdout = runaway(), sys.stdout
    assert check(loops).status == "timeout"
    assert stopped.wait(GIVE_UP_SECONDS)
    assert sys.stdout is stdout
    assert check(lambda x: x + x)


def test_a_loop_is_stopped_when_checked_from_another_thread(check):
    loops, stopped = runaway()
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(check, loops).result().status == "timeout"
    assert stopped.wait(GIVE_UP_SECONDS)


def test_a_function_that_waits_is_not_waited_for(check):
    released = threading.Event()
    try:
        assert check(lambda x: released.wait(GIVE_UP_SECONDS)).status == "timeout"
    finally:
        released.set()


def test_an_import_is_not_charged_to_the_function(check, tmp_path, monkeypatch):
    write(tmp_path, {"slow_library.py": "import time\ntime.sleep(1)\n"})
    monkeypatch.syspath_prepend(tmp_path)

    def imports(x):
        import slow_library  # noqa: F401

        return 2 * x

    assert check(imports)


def test_ctrl_c_reaches_the_caller_and_stops_the_function(tmp_path):
    script = f"""
import _thread, signal, threading, time, grader
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts without it
stopped, deadline = threading.Event(), time.monotonic() + {GIVE_UP_SECONDS}
def relu(z):
    try:
        _thread.interrupt_main()
        while time.monotonic() < deadline:
            pass
    finally:
        stopped.set()
try:
    grader.check(relu)
except KeyboardInterrupt:
    print("interrupted", stopped.wait({GIVE_UP_SECONDS / 2}))
"""
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout == "interrupted True\n"
