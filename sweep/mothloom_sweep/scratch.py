"""Keeps Dask's scratch space private.

Dask adds its scratch directory to `sys.path`, and workers run the game from it. By default it
accepts a /tmp/dask-scratch-space that another user owns, who could then replace those files.
"""

import os
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

import dask


def configure_scratch_directory() -> None:
    if not dask.config.get("temporary-directory", None):
        dask.config.set({"temporary-directory": str(create_private_directory())})


def create_private_directory() -> Path:
    # The name is constant so that Dask can purge what a killed process left there.
    path = Path(tempfile.gettempdir(), f"mothloom-sweep-{os.getuid()}")
    with suppress(FileExistsError):
        path.mkdir(mode=0o700)
    metadata = path.lstat()
    if metadata.st_uid == os.getuid() and metadata.st_mode == stat.S_IFDIR | 0o700:
        return path
    return Path(tempfile.mkdtemp(prefix=f"{path.name}-"))
