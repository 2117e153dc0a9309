"""The one folder that student code may write in."""

import os
from pathlib import Path


def empty(folder: Path) -> None:
    """Remove all that is in it. Unlike shutil.rmtree, this survives any depth of nesting."""
    while names := os.listdir(folder):  # noqa: PTH208
        for path in map(folder.joinpath, names):
            if path.is_symlink() or not path.is_dir():
                path.unlink()
                continue
            path.chmod(0o700)
            for inner in path.iterdir():
                if inner.is_dir() and not inner.is_symlink():
                    inner.chmod(0o700)
                inner.rename(folder / os.urandom(8).hex())
            path.rmdir()
