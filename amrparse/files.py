"""Writing files so that a failure never leaves half of one."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from amrparse.errors import AmrparseError


@contextmanager
def atomic_write(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """Open a binary file that takes the place of ``path`` only if the block ends without error.

    Missing folders are made, a link is followed, and an existing file's permissions are kept.
    A pipe or device cannot be replaced, so it is written to directly.

    Raises:
        AmrparseError: The file cannot be written.
    """
    target = Path(path).expanduser()
    try:
        if target.exists() and not target.is_file():
            with target.open("wb") as stream:
                yield stream
            return
        target = target.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{uuid.uuid4().hex}.partial")
        try:
            with draft.open("xb") as stream:
                with suppress(FileNotFoundError):
                    draft.chmod(target.stat().st_mode)
                yield stream
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise AmrparseError(f"cannot write {path}: {error.strerror or error}") from error
