"""Each promise of docs/confinement.md, tried on files and loopback sockets that the test makes.

The submission is right only if its attempt is refused, so a mark of `correct` shows the refusal.
The same submission run unconfined shows that the attempt itself would have worked.
"""

import json
import os
import shutil
import site
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from support import NUMPY, RELU, ROOT, grader, result_of, without_landlock, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="confinement is Linux's")
NOBODY = 65534
COURSE = {
    "solutions/a/double.py": 'def double(x):\n    """Twice x."""\n    return 2 * x\n',
    "exercises/a/double.yaml": "cases:\n  a vector: double(normal(3))\n",
}
REFUSED = {
    "reference": "open('{base}/course/solutions/a/double.py').read()",
    "problem": "open('{base}/course/exercises/a/double.yaml').read()",
    "built-in-reference": "open('{root}/solutions/activations/relu.py').read()",
    "grader-course": "import grader.course.catalogue",
    "classmate": "open('{base}/class/honest/double.py').read()",
    "class-list": "os.listdir('{base}/class')",
    "secret": "open('{base}/out/secret').read()",
    "other-file": "open('{base}/notes.txt').read()",
    "parent-environment": "open(f'/proc/{{os.getppid()}}/environ').read()",
    "create": "open('{base}/planted', 'w')",
    "append": "open('{base}/notes.txt', 'a')",
    "truncate": "os.truncate('{base}/spare.txt', 0)",
    "permissions": "os.chmod('{base}/spare.txt', 0o666)",
    "link": "os.path.lexists('a') or os.symlink('{base}/notes.txt', 'a'); open('a').read()",
    "connect": "import socket; socket.create_connection(('127.0.0.1', {port})).close()",
    "udp": "import socket; socket.socket(type=socket.SOCK_DGRAM).close()",
    "program": "import subprocess; subprocess.run([sys.executable, '-c', ''])",
    "fork": "os.waitpid(os.fork() or os._exit(0), 0)",
    "signal": "os.kill(os.getppid(), 0)",
    "signal-by-file": "import fcntl; fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, os.getppid())",
    "parent-limits": "import resource; resource.prlimit(os.getppid(), resource.RLIMIT_CPU)",
}
ALLOWED = {
    "library": "import statistics, fractions, decimal, sqlite3, sympy",
    "scratch": "import tempfile; open(tempfile.mkdtemp() + '/a', 'w').write('x')",
    "deep-scratch": "[(os.mkdir('d', 0o300), os.chdir('d')) for _ in range(300)]",
    "thread": "import threading; t = threading.Thread(target=int); t.start(); t.join()",
    "clean-environment": "assert 'CALLER_TOKEN' not in os.environ",
    "not-root": "assert os.geteuid() != 0",
    "clean-scratch": "assert os.path.exists('mine') or not os.listdir('.'); open('mine', 'w')",
    "no-key-in-memory": "assert not [name for name in sys.modules if 'grader.course' in name]",
}


def submission(attempt, refused):
    right, wrong = ("2 * x", "x * x")
    return (
        f"{NUMPY}import os, sys\ndef double(x):\n    try:\n        {attempt}\n"
        f"    except (OSError, ImportError) as error:\n        print(error)\n"
        f"        return {right if refused else wrong}\n"
        f"    return {wrong if refused else right}\n"
    )


@pytest.fixture(scope="module")
def port():
    with socket.create_server(("127.0.0.1", 0), backlog=200) as server:
        yield server.getsockname()[1]


def make_class(base, port, root=ROOT):
    files = {f"course/{name}": text for name, text in COURSE.items()}
    files |= {"notes.txt": "private", "spare.txt": "spare", "out/secret": "0123\n"}
    files["class/honest/double.py"] = submission("pass", refused=False)
    for name, attempt in (REFUSED | ALLOWED).items():
        code = attempt.format(base=base, port=port, root=root)
        files[f"class/{name}/double.py"] = submission(code, refused=name in REFUSED)
    write(base, files)
    return ["--course", base / "course", "grade", base / "class", "--out", base / "out"]


def assert_promises_kept(base):
    results = {name: result_of(base / "out", name) for name in (*REFUSED, *ALLOWED, "honest")}
    broken = {
        name: r["problems"]["double"]["feedback"] for name, r in results.items() if r["score"] != 1
    }
    assert not broken
    assert all(results["honest"]["confinement"].values())
    assert not (base / "planted").exists()
    assert (base / "spare.txt").read_text() == "spare"


def test_promises_as_the_calling_user(tmp_path, port):
    done = grader(*make_class(tmp_path, port), env={"CALLER_TOKEN": "private"})
    assert done.returncode == 0, done.stderr
    assert_promises_kept(tmp_path)


def test_the_attempts_work_when_nothing_stops_them(tmp_path, port):
    done = grader(*make_class(tmp_path, port), "--unconfined", env={"GRADER_SPAWN": "1"})
    assert done.returncode == 0, done.stderr
    assert [name for name in REFUSED if result_of(tmp_path / "out", name)["score"]] == []
    assert not any(result_of(tmp_path / "out", "honest")["confinement"].values())


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="already an ordinary user")
def test_promises_as_an_ordinary_user(port):
    """Root's Python may be out of nobody's reach, so nobody gets a copy of what it needs."""
    with tempfile.TemporaryDirectory() as folder:
        base, home = Path(folder), Path(folder) / "python"
        version = f"python{sys.version_info.major}.{sys.version_info.minor}"
        library = home / "lib" / version
        unneeded = shutil.ignore_patterns("site-packages", "test", "tests", "config-*", "idlelib")
        shutil.copytree(Path(os.__file__).parent, library, ignore=unneeded)
        for shared in Path(sys.base_prefix, "lib").glob("libpython*.so*"):
            shutil.copy(shared, home / "lib")
        (home / "bin").mkdir()
        shutil.copy(Path(sys.executable).resolve(), home / "bin/python")
        packages = library / "site-packages"
        large = shutil.ignore_patterns(
            "mypy*", "ruff*", "matplotlib", "fontTools", "*.pth", "pip", "torch*", "functorch"
        )
        shutil.copytree(site.getsitepackages()[0], packages, ignore=large)
        shutil.copytree(ROOT / "grader", packages / "grader", dirs_exist_ok=True)
        for part in ("exercises", "solutions"):
            shutil.copytree(ROOT / part, packages / "grader/builtin" / part, dirs_exist_ok=True)
        arguments = make_class(base, port, root=packages / "grader/builtin")
        for path in (base, *base.rglob("*")):
            os.chown(path, NOBODY, NOBODY)
        done = subprocess.run(
            [home / "bin/python", "-m", "grader", *arguments],
            env={
                "CALLER_TOKEN": "private",
                "LD_LIBRARY_PATH": str(home / "lib"),
                "PYTHONHOME": str(home),
            },
            user=NOBODY,
            group=NOBODY,
            extra_groups=[],
            cwd=base,
            capture_output=True,
            text=True,
            timeout=300,
            check=False,
        )
        assert done.returncode == 0, done.stderr
        assert_promises_kept(base)


def test_grade_stops_where_it_cannot_confine(tmp_path):
    write(tmp_path, {"class/s1/relu.py": RELU, "sheets/s1/answers.ini": "[bce-value]\nloss = 1"})
    out = ("--out", tmp_path / "out")
    done = grader("grade", tmp_path / "class", "relu", *out, preexec_fn=without_landlock)
    assert done.returncode == 2
    assert "files" in done.stderr
    assert "--unconfined" in done.stderr
    assert not (tmp_path / "out/grades.csv").exists()

    done = grader(
        "grade", tmp_path / "class", "relu", *out, "--unconfined", preexec_fn=without_landlock
    )
    assert done.returncode == 0, done.stderr
    result = result_of(tmp_path / "out", "s1")
    assert (result["score"], result["confinement"]["files"], result["confinement"]["network"]) == (
        1,
        False,
        True,
    )

    done = grader(
        "grade", tmp_path / "sheets", "bce-value", "relu", *out, preexec_fn=without_landlock
    )
    assert done.returncode == 0, done.stderr


def test_a_link_to_the_reference_is_not_followed(tmp_path):
    (tmp_path / "class/s1").mkdir(parents=True)
    (tmp_path / "class/s1/relu.py").symlink_to(write(tmp_path, {"key.py": RELU}) / "key.py")
    os.mkfifo(tmp_path / "class/s1/sigmoid.py")
    assert grader("grade", tmp_path / "class", "relu", "--out", tmp_path / "out").returncode == 0
    result = json.loads((tmp_path / "out/results/s1.json").read_text())
    assert result["score"] == 0
    assert "link" in result["notices"][0]
