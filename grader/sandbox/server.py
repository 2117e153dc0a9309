"""A warm process that forks a child on request. It never sees a job, so no child inherits one."""

import gc
import json
import os
import resource
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from grader import limits
from grader.sandbox import child, scratch
from grader.sandbox.confinement import Confinement, die_with_parent


def main() -> NoReturn:
    control = socket.socket(fileno=int(sys.argv[1]))
    protected = json.loads(control.recv(limits.MIB))
    folder = Path.cwd()
    try:
        confinement = None if protected is None else Confinement(folder, protected)
        control.send(json.dumps(confinement.in_force if confinement else {}).encode())
        nowhere = os.open(os.devnull, os.O_RDWR)
        for descriptor in (0, 1, 2):
            os.dup2(nowhere, descriptor)
        child.prepare()
        gc.freeze()  # a collection in the child would copy every page that it visits
        while descriptors := socket.recv_fds(control, 16, 1)[1]:
            _supervise(control, descriptors[0], confinement)
            scratch.empty(folder)
    except ConnectionError:
        pass  # the grader has gone
    except Exception:
        sys.excepthook(*sys.exc_info())  # the exit below would hide why it could not start
    finally:
        scratch.empty(folder)
        folder.rmdir()
        os._exit(0)


def _supervise(control: socket.socket, channel: int, confinement: Confinement | None) -> None:
    pid = os.fork()
    if pid == 0:
        try:
            control.close()
            os.setsid()
            # Libraries reserve more than they use. The clock holds the limit on what is used.
            _limit(resource.RLIMIT_DATA, 2 * limits.MEMORY_BYTES)
            _limit(resource.RLIMIT_FSIZE, limits.SCRATCH_FILE_BYTES)
            _limit(resource.RLIMIT_CORE, 0)
            if confinement:
                confinement.enter()
            else:
                die_with_parent()
            child.serve(os.fdopen(channel, "rb"), os.fdopen(channel, "wb"))
        finally:
            os._exit(1)
    os.close(channel)
    try:
        control.send(b"%d" % pid)
        control.recv(16)  # the word to stop, or the grader's death
    finally:
        for kill in (os.killpg, os.kill):
            with suppress(ProcessLookupError):
                kill(pid, signal.SIGKILL)
        status = os.waitpid(pid, 0)[1]
    control.send(b"%d" % os.waitstatus_to_exitcode(status))


def _limit(kind: int, value: int) -> None:
    ceiling = resource.getrlimit(kind)[1]
    value = value if ceiling == resource.RLIM_INFINITY else min(value, ceiling)
    resource.setrlimit(kind, (value, value))
