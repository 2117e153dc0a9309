"""Starts children, by fork or by spawn. Imports no NumPy, so the server warms up while we do."""

import json
import os
import queue
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from grader.errors import GraderError
from grader.sandbox import scratch

_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")
PROTECTIONS = ("keys", "files", "network", "programs", "signals", "unprivileged")
_NEEDED_TO_START = {"PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "LD_LIBRARY_PATH"}
if sys.platform == "win32":
    _NEEDED_TO_START |= {"SYSTEMROOT", "APPDATA", "PATH"}
_CHUNK = 1 << 16
_WRITE_SECONDS = 30


class Launcher(ABC):
    """Runs one child at a time."""

    pid: int
    own_code: bool  # whether it runs the code of whoever ran the command
    inherited = 0  # bytes of the child's memory that hold libraries which it did not import

    @abstractmethod
    def start(self, job: bytes, modules: Sequence[str] = ()) -> None:
        """Where there is a server, it imports `modules` once, for this child and all later ones."""

    @abstractmethod
    def read(self, seconds: float) -> bytes | None:
        """What the child has sent: None if nothing came in time, empty once it has gone."""

    @abstractmethod
    def write(self, data: bytes) -> None:
        """More for the child to read, after its job. If it does not read, its time runs out."""

    @abstractmethod
    def second(self) -> "Launcher":
        """One like this, for a child that runs beside this one's."""

    @abstractmethod
    def stop(self) -> int:
        """End the child and clear up after it. Returns its exit status."""

    def in_force(self) -> dict[str, bool]:
        """Which protections a child was seen to be under."""
        return dict.fromkeys(PROTECTIONS, False)

    def close(self) -> None:  # noqa: B027
        """Release whatever outlives a child."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def open_launcher(protected: Sequence[Path] | None = None) -> Launcher:
    """Given paths to protect, children are confined as far as the system allows."""
    return ForkLauncher(protected) if can_fork() else SpawnLauncher(protected is None)


def can_fork() -> bool:
    """macOS has fork, but its system libraries do not survive one."""
    return sys.platform == "linux" and hasattr(os, "fork") and not os.environ.get("GRADER_SPAWN")


def _python(
    module: str, folder: Path, own_code: bool, *arguments: str, **options: Any
) -> "subprocess.Popen[bytes]":
    """A new interpreter with none of our memory and, for others' code, none of our environment."""
    kept = os.environ.keys() if own_code else os.environ.keys() & _NEEDED_TO_START
    environment = {name: os.environ[name] for name in kept}
    if "PYTHONPATH" in environment:
        paths = environment["PYTHONPATH"].split(os.pathsep)
        environment["PYTHONPATH"] = os.pathsep.join(str(Path(path).resolve()) for path in paths)
    writable = ["TMPDIR", "TEMP", "TMP"]
    if not own_code:
        writable.append("MPLCONFIGDIR")
    environment |= _ONE_THREAD | dict.fromkeys(writable, str(folder))
    environment |= {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "MPLBACKEND": "Agg"}
    home = str(Path(__file__).resolve().parents[2])
    code = (
        f"import sys; sys.path.append({home!r}); from grader.sandbox.{module} import main; "
        "sys.path.pop(); main()"
    )
    command = [sys.executable, "-P", "-c", code, *arguments]
    return subprocess.Popen(command, cwd=folder, env=environment, start_new_session=True, **options)


class _ServerGone(GraderError):
    pass


class ForkLauncher(Launcher):
    """If its server is killed, it starts another."""

    def __init__(self, protected: Sequence[Path] | None) -> None:
        self.own_code = protected is None
        self._second: Launcher | None = None
        self._protected = None if protected is None else [str(p.resolve()) for p in protected]
        self._start_server()

    def _start_server(self) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix="grader-"))
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            options = {"pass_fds": [theirs.fileno()], "stdin": subprocess.DEVNULL}
            self._server = _python(
                "server", self._folder, self.own_code, str(theirs.fileno()), **options
            )
        self._control.send(json.dumps(self._protected).encode())
        self._in_force: dict[str, bool] | None = None

    def _restart_server(self) -> None:
        before = self._in_force
        self._close_server()
        self._start_server()
        self._in_force = super().in_force() | json.loads(self._reply())
        if before not in (None, self._in_force):
            raise GraderError("Student code can no longer be confined as it was.")

    def in_force(self) -> dict[str, bool]:
        if self._in_force is None:
            try:
                self._in_force = super().in_force() | json.loads(self._reply())
            except _ServerGone:
                self._restart_server()
        assert self._in_force
        return self._in_force

    def start(self, job: bytes, modules: Sequence[str] = ()) -> None:
        self.in_force()
        try:
            self._fork(modules)
        except _ServerGone:
            self._channel.close()
            self._restart_server()
            self._fork(modules)
        with suppress(ConnectionError):
            self._channel.sendall(job)

    def _fork(self, modules: Sequence[str]) -> None:
        self._channel, theirs = socket.socketpair()
        with theirs, suppress(ConnectionError):
            socket.send_fds(self._control, [json.dumps(modules).encode()], [theirs.fileno()])
        self.pid, self.inherited = map(int, self._reply().split())

    def read(self, seconds: float) -> bytes | None:
        self._channel.settimeout(seconds)
        try:
            return self._channel.recv(_CHUNK)
        except TimeoutError:
            return None
        except ConnectionError:
            return b""

    def write(self, data: bytes) -> None:
        self._channel.settimeout(_WRITE_SECONDS)
        with suppress(ConnectionError, TimeoutError):
            self._channel.sendall(data)
            return
        self._channel.shutdown(socket.SHUT_WR)  # so that no later write waits as well

    def second(self) -> Launcher:
        if self._second is None:
            protected = None if self._protected is None else list(map(Path, self._protected))
            self._second = ForkLauncher(protected)
        return self._second

    def stop(self) -> int:
        with self._channel, suppress(ConnectionError):
            self._control.send(b"stop")
        try:
            return int(self._reply())
        except _ServerGone:
            return -signal.SIGKILL  # a child dies with its server

    def close(self) -> None:
        if self._second:
            self._second.close()
        self._close_server()

    def _close_server(self) -> None:
        if self._in_force is None:  # it was never needed, and may still be importing NumPy
            self._server.kill()
        self._control.close()
        self._server.wait()
        with suppress(OSError):  # the server clears up, unless it was killed
            scratch.empty(self._folder)
            self._folder.rmdir()

    def _reply(self) -> bytes:
        with suppress(ConnectionError):
            if reply := self._control.recv(_CHUNK):
                return reply
        raise _ServerGone("The process that runs student code has stopped. Nothing was marked.")


class SpawnLauncher(Launcher):
    def __init__(self, own_code: bool) -> None:
        self.own_code = own_code

    def start(self, job: bytes, modules: Sequence[str] = ()) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix="grader-"))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        self._child = _python("child", self._folder, self.own_code, **pipes)
        self.pid = self._child.pid
        self._chunks: queue.Queue[bytes] = queue.Queue(maxsize=16)
        self._stopped = threading.Event()
        # Windows cannot wait on a pipe with a time limit, so a thread does the waiting.
        pump = (self._child, self._chunks, self._stopped)
        threading.Thread(target=self._pump, args=pump, daemon=True).start()
        self._unsent: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._feed, args=(self._child, self._unsent), daemon=True).start()
        self.write(job)

    @staticmethod
    def _feed(child: Any, unsent: "queue.SimpleQueue[bytes]") -> None:
        with suppress(OSError), child.stdin:
            while data := unsent.get():
                while data:
                    data = data[child.stdin.write(data) :]

    @staticmethod
    def _pump(child: Any, chunks: "queue.Queue[bytes]", stop: threading.Event) -> None:
        with suppress(OSError), child.stdout:
            while (chunk := child.stdout.read(_CHUNK)) and not stop.is_set():
                chunks.put(chunk)
        chunks.put(b"")

    def read(self, seconds: float) -> bytes | None:
        try:
            return self._chunks.get(timeout=seconds)
        except queue.Empty:
            return None

    def write(self, data: bytes) -> None:
        self._unsent.put(data)

    def second(self) -> Launcher:
        return SpawnLauncher(self.own_code)

    def stop(self) -> int:
        import psutil

        self._unsent.put(b"")
        self._stopped.set()
        while not self._chunks.empty():
            self._chunks.get()
        with suppress(psutil.Error):
            descendants = psutil.Process(self.pid).children(recursive=True)
            for process in descendants:
                process.kill()
            psutil.wait_procs(descendants, timeout=1)
        self._child.kill()
        status = self._child.wait()
        scratch.empty(self._folder)
        self._folder.rmdir()
        return status
