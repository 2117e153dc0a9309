"""Lab results. A lab runs as the `lab` command, apart from the server that it must not hold up."""

import subprocess
import sys
from pathlib import Path

from flask import Blueprint, abort, redirect, request, send_from_directory
from werkzeug import Response

from grader import language
from grader.labs.catalogue import LABS
from grader.language import _
from grader.web.site import page, site

views = Blueprint("labs", __name__)
_running: dict[str, "subprocess.Popen[bytes]"] = {}


def _file(id: str, suffix: str) -> Path:
    return site().folder.resolve() / "labs" / f"{id}.{suffix}"


@views.get("/labs")
def results() -> str:
    done, labs = {each.id for each in site().standings() if each.done}, []
    for id, lab in LABS.items():
        if not set(lab.needs) <= site().problem_set.kinds.keys():
            continue
        status = _running[id].poll() if id in _running else 0
        said = _file(id, "log" if status else "txt")
        text = said.read_text("utf-8") if said.exists() and status is not None else ""
        drawn = (
            _file(id, "png").stat().st_mtime_ns
            if text and not status and _file(id, "png").exists()
            else 0
        )
        labs.append(
            {
                "id": id,
                "title": _(lab.title),
                "needs": lab.needs,
                "text": text,
                "drawn": drawn,
                "running": status is None,
            }
        )
    return page("labs", labs=labs, done=done, turn=request.args.get("turn", 0, type=int))


@views.post("/labs/<id>")
def run(id: str) -> Response:
    if id not in LABS:
        abort(404)
    if id not in _running or _running[id].poll() is not None:
        log, origin = _file(id, "log"), site().problem_set.origin
        log.parent.mkdir(exist_ok=True)
        command = [sys.executable, "-P", "-m", "grader", *["--course", str(origin)] * bool(origin)]
        command += ["lab", id, "--dir", str(site().folder), "--lang", language.current.get()]
        with log.open("wb") as output:
            _running[id] = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=output, stderr=output
            )
    return redirect(f"/labs#{id}", 303)


@views.get("/labs/<id>.png")
def picture(id: str) -> Response:
    return send_from_directory(_file(id, "png").parent if id in LABS else abort(404), f"{id}.png")


def stop_all() -> None:
    for process in _running.values():
        process.kill()
        process.wait()
