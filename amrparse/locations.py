"""Find the folder of a model: bundled, on disk, or on the Hugging Face Hub."""

import os
import re
from pathlib import Path

from amrparse.errors import AmrparseError

BUNDLED = ("english", "multilingual")
_MODELS = Path(__file__).with_name("models")
_REPOSITORY = re.compile(r"\w[\w.-]*/\w[\w.-]*")


def bundled_for(*languages: str | None) -> str:
    """Name the bundled model for some languages. One that is not given counts as English."""
    return "english" if all(language in (None, "en") for language in languages) else "multilingual"


def locate(model: str | os.PathLike[str]) -> Path:
    """Give the folder of a bundled model's name, a path, or a hub repository's ``owner/name``.

    A ``Path`` is always a folder, and so is a string whose first part exists on disk.

    Raises:
        AmrparseError: The model is nowhere to be found.
    """
    if not isinstance(model, str | os.PathLike):
        raise AmrparseError(f"expected the name or folder of a model, not {type(model).__name__}")
    if model in BUNDLED:
        return _MODELS / model
    path = Path(model).expanduser()
    if isinstance(model, str) and _REPOSITORY.fullmatch(model) and not path.parent.exists():
        return _download(model)
    if not path.exists():
        raise AmrparseError(
            f"there is no model folder at {path}; the bundled models are {', '.join(BUNDLED)}"
        )
    return path


def _download(repository: str) -> Path:
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(repository, library_name="amrparse"))
    except Exception as error:  # The hub's client lets the errors of its HTTP library through.
        raise AmrparseError(
            f"{repository!r} is no folder here, and cannot be fetched from the hub: {error}"
        ) from error
