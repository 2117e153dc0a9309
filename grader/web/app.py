"""The server. It listens on loopback, and answers only its own pages' requests."""

import logging
from collections.abc import Callable
from pathlib import Path

from flask import Flask, abort, request
from waitress import create_server
from werkzeug import Response

from grader import language
from grader.engine.problem_set import ProblemSet
from grader.errors import GraderError
from grader.language import _
from grader.sandbox.launch import open_launcher
from grader.web import labs, lessons, overview, problems
from grader.web.site import Site, page

_HOSTS = ("127.0.0.1", "localhost")
_MOST_FORM_BYTES = 1 << 18


def create_app(site: Site) -> Flask:
    app, usual_language = Flask(__name__, static_folder=None), language.current.get()
    app.config.update(SITE=site, MAX_CONTENT_LENGTH=_MOST_FORM_BYTES)
    for module in (overview, lessons, problems, labs):
        app.register_blueprint(module.views)

    @app.before_request
    def admit() -> None:
        # The Host check stops a site whose name was pointed at 127.0.0.1; the others, its requests.
        ours = request.host_url.rstrip("/")
        if (
            request.host.partition(":")[0] not in _HOSTS
            or request.headers.get("Origin", ours) != ours
            or request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        ):
            abort(403)
        asked = request.args.get("lang") or request.cookies.get("grader-lang")
        language.current.set(asked if asked in language.LANGUAGES else usual_language)

    @app.after_request
    def finish(response: Response) -> Response:
        if request.args.get("lang") in language.LANGUAGES:
            response.set_cookie(
                "grader-lang", request.args["lang"], samesite="Strict", httponly=True
            )
        response.headers["Content-Security-Policy"] = "frame-ancestors 'none'; form-action 'self'"
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    @app.errorhandler(GraderError)
    def could_not_mark(error: GraderError) -> tuple[str, int]:
        return page("fault", message=_("Error: {message}", message=error)), 500

    return app


def serve(
    problem_set: ProblemSet, folder: Path, port: int, announce: Callable[[str], None]
) -> None:
    with open_launcher() as launcher:
        # One thread, since there is one student and one child for their code.
        server = create_server(
            create_app(Site(problem_set, folder, launcher)), host=_HOSTS[0], port=port, threads=1
        )
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        announce(f"http://{_HOSTS[0]}:{server.effective_port}/")
        try:
            server.run()
        finally:
            labs.stop_all()
