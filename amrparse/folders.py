"""Model folders: ``config.json``, and the files that it lists with their sizes and checksums."""

import json
import os
import shutil
import uuid
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from amrparse.errors import AmrparseError

FORMAT_VERSION = 1
CONFIG = "config.json"


@dataclass(frozen=True, repr=False)
class SavedModel:
    """All that a model folder holds.

    Attributes:
        family: ``"graph"`` or ``"seq2seq"``.
        settings: The family's own part of the config.
        files: The content of each other file, by name.
        history: A record of each epoch of the training run that made the model.
    """

    family: str
    settings: dict[str, Any]
    files: dict[str, bytes]
    history: tuple[dict[str, float], ...] = ()


def read_folder(folder: str | os.PathLike[str]) -> SavedModel:
    """Read a model folder whole.

    Raises:
        AmrparseError: The folder is missing, damaged, or of a later format.
    """
    folder = Path(folder).expanduser()
    config = _read_config(folder)
    files = {}
    for name, expected in config["files"].items():
        files[name] = content = _read(folder, name)
        if _describe(content) != expected:
            raise AmrparseError(
                f"{folder / name} is truncated or damaged: {CONFIG} expects {expected}, "
                f"but it has {_describe(content)}"
            )
    return SavedModel(config["family"], config["settings"], files, tuple(config["history"]))


def write_folder(model: SavedModel, folder: str | os.PathLike[str]) -> None:
    """Write a model folder whole or not at all.

    Raises:
        AmrparseError: The folder holds something other than a model, or cannot be written.
    """
    folder = Path(folder).expanduser().resolve()
    check_replaceable(folder)
    config = {
        "format_version": FORMAT_VERSION,
        "family": model.family,
        "settings": model.settings,
        "files": {name: _describe(content) for name, content in model.files.items()},
        "history": model.history,
    }
    draft = folder.with_name(f".{folder.name}.{uuid.uuid4().hex}.partial")
    previous = draft.with_suffix(".previous")
    try:
        draft.mkdir(parents=True)
        for name, content in model.files.items():
            (draft / name).write_bytes(content)
        (draft / CONFIG).write_text(json.dumps(config, indent=1) + "\n", encoding="utf-8")
        if folder.exists():
            folder.rename(previous)
        draft.rename(folder)
    except OSError as error:
        raise AmrparseError(f"cannot write {folder}: {error.strerror or error}") from error
    finally:
        if previous.exists() and not folder.exists():
            previous.rename(folder)
        shutil.rmtree(draft, ignore_errors=True)
        shutil.rmtree(previous, ignore_errors=True)


def check_replaceable(folder: str | os.PathLike[str]) -> None:
    """Make sure that ``folder`` is absent, empty, or a model folder with nothing else in it.

    Raises:
        AmrparseError: Writing a model there would destroy something else.
    """
    folder = Path(folder).expanduser()
    if not folder.exists():
        return
    if not folder.is_dir():
        raise AmrparseError(f"{folder} is a file, so a model folder cannot be written there")
    try:
        own = {CONFIG, *_read_config(folder)["files"]}
    except AmrparseError:
        own = set()
    if others := sorted({path.name for path in folder.iterdir()} - own):
        raise AmrparseError(
            f"{folder} holds {others[0]!r}, which is no part of a model; choose an empty folder"
        )


def _read_config(folder: Path) -> dict[str, Any]:
    if not folder.is_dir():
        raise AmrparseError(f"there is no model folder at {folder}")
    try:
        config = json.loads(_read(folder, CONFIG))
        if config["format_version"] > FORMAT_VERSION:
            raise AmrparseError(
                f"{folder} has format version {config['format_version']}, but this amrparse reads "
                f"up to {FORMAT_VERSION}; upgrade amrparse to open this newer model"
            )
        for key, kind in (("family", str), ("settings", dict), ("files", dict), ("history", list)):
            if not isinstance(config[key], kind):
                raise TypeError(f"{key} is no {kind.__name__}")
    except (ValueError, KeyError, TypeError) as error:
        raise AmrparseError(
            f"{folder / CONFIG} is damaged, or not the config of an amrparse model: {error!r}"
        ) from error
    return config


def _read(folder: Path, name: str) -> bytes:
    if Path(name).name != name:
        raise AmrparseError(f"{folder / CONFIG} lists {name!r}, which is outside the folder")
    try:
        return (folder / name).read_bytes()
    except OSError as error:
        raise AmrparseError(f"cannot read {folder / name}: {error.strerror}") from error


def _describe(content: bytes) -> dict[str, int]:
    return {"bytes": len(content), "crc32": zlib.crc32(content)}
