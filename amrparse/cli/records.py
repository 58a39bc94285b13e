"""Read what ``amrparse parse`` is to parse, one record at a time."""

import gzip
import json
import re
import sys
import zlib
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from pathlib import Path
from typing import Any, Literal, NamedTuple

from amrparse.amr.blocks import split_blocks
from amrparse.amr.corpus import iter_corpus
from amrparse.errors import AmrparseError
from amrparse.inputs import Sentence

InputFormat = Literal["text", "jsonl", "amr"]

_SUFFIXES: dict[str, InputFormat] = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "jsonl",
    ".amr": "amr",
    ".penman": "amr",
}
_TEXT_KEYS = ("text", "sentence", "snt", "tokens")
_JSON_OBJECT = re.compile(r'\s*\{\s*"[^"]*"\s*:')
_AMR_FIELD = re.compile(r"\s*#+\s*::\w")
_COMMENT_OR_BLANK = re.compile(r"\s*(?:#[#\s:]|#?$)")
_MAX_HEADER_LINES = 5_000
_UNDECODED = re.compile(r"[\udc80-\udcff]")


class Record(NamedTuple):
    """A text, the words that say where it was found, and what its file says about it."""

    text: Sentence
    place: str
    id: str | int | None = None
    language: str | None = None
    start: int = 0


def format_of(path: Path) -> InputFormat | None:
    """Give the format that a file's ending stands for, if any; ``.gz`` may follow it."""
    return _SUFFIXES.get(Path(path.name.lower().removesuffix(".gz")).suffix)


def read_records(
    path: Path | None,
    input_format: InputFormat | None = None,
    *,
    key: str | None = None,
    whole: bool = False,
) -> Iterator[Record]:
    """Yield the records of a UTF-8 file, a ``.gz`` of one, or a folder of AMR files.

    Args:
        path: ``None`` is standard input.
        input_format: By default, what the file's ending says, or else its first lines.
        key: The key of a JSON object that holds its text.
        whole: Make one record of a text file, not one of each line.

    Raises:
        AmrparseError: The file cannot be read, or a record has no text.
    """
    if path and path.is_dir() and input_format in (None, "amr"):
        yield from (_from_fields(each.metadata, each.location) for each in iter_corpus(path))
        return
    name = str(path or "standard input")
    lines = _lines(path, name)
    input_format = input_format or (path and format_of(path)) or ("jsonl" if key else None)
    if not input_format:
        input_format, lines = _recognise(lines)
    if input_format == "amr":
        for block in split_blocks(lines):
            yield _from_fields(block.metadata, f"{name}, line {block.line}")
    elif input_format == "text" and whole:
        yield Record("".join(lines), name)
    else:
        for number, line in enumerate(lines, 1):
            # Files joined with `cat` have a byte-order mark wherever one of them began.
            text, place = line.removeprefix("\ufeff").rstrip("\r\n"), f"{name}, line {number}"
            if input_format == "text":
                yield Record(text, place)
            elif text.strip():
                yield _from_json(text, key, place)


def _lines(path: Path | None, name: str) -> Iterator[str]:
    settings: dict[str, Any] = {"encoding": "utf-8-sig", "errors": "surrogateescape", "newline": ""}
    opener: Any = gzip.open if path and path.suffix.lower() == ".gz" else open
    source = path or sys.stdin.fileno()
    try:
        with opener(source, "rt", **settings, **({} if path else {"closefd": False})) as file:
            for number, line in enumerate(file, 1):
                if not line.isascii() and _UNDECODED.search(line):
                    raise AmrparseError(f"{name}, line {number}: not UTF-8 text; save it as UTF-8")
                yield line
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise AmrparseError(f"cannot read {name}: {cause}") from None


def _recognise(lines: Iterator[str]) -> tuple[InputFormat, Iterator[str]]:
    """Tell the format from the first lines: AMR corpora are published as ``.txt``."""
    head = []
    for line in islice(lines, _MAX_HEADER_LINES):
        head.append(line)
        if not _COMMENT_OR_BLANK.match(line):
            break
    first = head[-1] if head else ""
    if first.lstrip().startswith("(") and any(map(_AMR_FIELD.match, head)):
        return "amr", chain(head, lines)
    return "jsonl" if _JSON_OBJECT.match(first) else "text", chain(head, lines)


def _from_fields(fields: Mapping[str, str], place: str) -> Record:
    text = fields.get("snt") or fields.get("tok", fields.get("snt"))
    if text is None:
        raise AmrparseError(f"{place}: the graph has no ::snt or ::tok to parse")
    return Record(text, place, fields.get("id") or None, fields.get("lang") or "en")


def _from_json(line: str, key: str | None, place: str) -> Record:
    try:
        data = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", error)
        raise AmrparseError(f"{place}: expected one JSON value on each line ({cause})") from None
    if isinstance(data, str):
        return Record(data, place)
    if not isinstance(data, dict):
        raise AmrparseError(f"{place}: expected one JSON object or string on each line")
    key = key or next((name for name in _TEXT_KEYS if name in data), _TEXT_KEYS[0])
    if key not in data:
        raise AmrparseError(f"{place}: no key {key!r} among {list(data)!r:.200}; use --key")
    text, name, language = data[key], data.get("id"), data.get("lang") or data.get("language")
    if not all(isinstance(word, str) for word in (text if isinstance(text, list) else [text])):
        raise AmrparseError(f"{place}: {key!r} must be a string or a list of words: {text!r:.60}")
    if not isinstance(name, str | int | None):
        name = json.dumps(name)
    return Record(text, place, name, str(language) if language else None)
