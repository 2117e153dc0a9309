"""The instructor's download, when it is a zip."""

import os
import zipfile
from functools import lru_cache
from pathlib import Path

from grader.errors import GraderError
from grader.submission.unpacking import opened_out
from grader.submission.zips import DAMAGE, member, members

__all__ = ["download", "member", "members", "opened_out"]


def download(path: Path) -> zipfile.ZipFile:
    """The instructor's own zip. Each process opens it, since forks would share a file position."""
    try:
        return _opened(path, os.getpid())
    except DAMAGE as error:
        raise GraderError(f"{path} is neither a folder nor a whole zip file: {error}.") from error


@lru_cache(maxsize=1)
def _opened(path: Path, _process: int) -> zipfile.ZipFile:
    return zipfile.ZipFile(path)
