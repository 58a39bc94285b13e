"""Word vectors from GloVe and word2vec files.

A vector file has millions of words, and a model needs few of them. So the wanted entries are
picked out unparsed, and gensim reads only those: memory follows the result, not the file.
"""

import codecs
import gzip
import os
import re
import tempfile
import zlib
from collections.abc import Container, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import IO, cast

import numpy as np
from numpy.typing import NDArray

from amrparse.errors import AmrparseError

_HEADER = re.compile(rb"\s*(\d+)\s+(\d+)\s*")
_TEXT_ENTRY = re.compile(rb"\s*\S+(?:[ \t]+[!-~]+){2,}\s*")
_FORMATS = "GloVe text, or word2vec text or binary, plain or .gz"
_LONGEST_LINE = 2**20
_FLOAT_BYTES = 4

# A word, and its vector as the file writes it.
_Entry = tuple[bytes, bytes]


def load_vectors(
    path: str | os.PathLike[str], words: Container[str], others: int
) -> tuple[list[str], NDArray[np.float32]]:
    """Read the vectors of ``words``, and of the first ``others`` words of the file.

    Args:
        path: GloVe text, or word2vec text or binary, which the content tells apart. It is
            decompressed if its name ends in ``.gz``.
        words: Words to keep wherever they stand. Those that the file lacks are left out.
        others: How many words to keep from the top of the file, where the commonest are.

    Returns:
        The words in the file's order, and their vectors, ``[words, width]``. Of a word that
        stands twice, the first vector counts.

    Raises:
        AmrparseError: The file is missing or damaged, or has none of the words.
    """
    file = Path(path).expanduser()
    try:
        with gzip.open(file) if file.suffix.lower() == ".gz" else file.open("rb") as stream:
            entries, width, is_binary = _read(cast(IO[bytes], stream))
            kept: dict[str, bytes] = {}
            for written, vector in entries:
                # The word2vec tool cuts long words short, in the middle of a character too.
                word = written.decode(errors="replace")
                if len(kept) < others or word in words:
                    kept.setdefault(word, vector)
        if not kept:
            raise ValueError("it has none of the words")
        vectors = _parse(list(kept.values()), width, is_binary)
        if not (is_finite := np.isfinite(vectors).all(axis=1)).all():
            raise ValueError(f"the vector of {list(kept)[is_finite.argmin()]!r} is not finite")
    except (OSError, EOFError, ValueError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise AmrparseError(f"cannot read word vectors from {path}: {cause}") from error
    return list(kept), vectors


def _read(stream: IO[bytes]) -> tuple[Iterator[_Entry], int, bool]:
    """Give a file's entries, the width of its vectors, and whether they are binary."""
    first = _next_line(stream)
    if header := _HEADER.fullmatch(first):
        count, width = map(int, header.groups())
        start = stream.tell()
        is_binary = not _TEXT_ENTRY.fullmatch(_next_line(stream))
        stream.seek(start)
        if not 1 < width < _LONGEST_LINE:
            raise ValueError(f"the header gives the vectors a width of {width}")
        lines = chain([b""] * first.count(b"\n"), stream)
        entries = _binary_entries(stream, width) if is_binary else _text_entries(lines, width)
        return _counted(entries, count), width, is_binary
    if not _TEXT_ENTRY.fullmatch(first):
        raise ValueError(f"it begins with no header or vector; expected {_FORMATS}")
    width = len(first.split()) - 1
    return _text_entries(chain(first.splitlines(), stream), width), width, False


def _next_line(stream: IO[bytes]) -> bytes:
    """Read up to the end of the next line that is not blank."""
    lines = [stream.readline(_LONGEST_LINE).removeprefix(codecs.BOM_UTF8)]
    while lines[-1].isspace():
        lines.append(stream.readline(_LONGEST_LINE))
    return b"".join(lines)


def _text_entries(lines: Iterable[bytes], width: int) -> Iterator[_Entry]:
    for number, line in enumerate(lines, 1):
        if fields := line.split():
            word, vector = fields[:-width], fields[-width:]
            # Some words have spaces, as GloVe's ". . ."; a vector that is too long looks the same.
            if not word or (len(word) > 1 and re.fullmatch(rb"-?\d+\.\d+\S*", word[-1])):
                raise ValueError(f"line {number} has {len(fields) - 1} numbers, not {width}")
            yield b" ".join(word), b" ".join(vector) + b"\n"


def _binary_entries(stream: IO[bytes], width: int) -> Iterator[_Entry]:
    while True:
        word = bytearray()
        while (byte := stream.read(1)) not in (b" ", b""):
            word += byte
        vector = stream.read(width * _FLOAT_BYTES)
        if len(vector) < width * _FLOAT_BYTES:
            return
        yield bytes(word.lstrip(b"\n")), vector


def _counted(entries: Iterator[_Entry], expected: int) -> Iterator[_Entry]:
    count = 0
    for entry in entries:
        count += 1
        yield entry
    if count != expected:
        raise ValueError(f"the header announces {expected:,} words, but the file has {count:,}")


def _parse(vectors: list[bytes], width: int, is_binary: bool) -> NDArray[np.float32]:
    from gensim.models import KeyedVectors

    with tempfile.TemporaryDirectory() as folder:
        selection = Path(folder, "selection")
        with selection.open("wb") as stream:
            stream.write(b"%d %d\n" % (len(vectors), width))
            stream.writelines(b"%d %b" % entry for entry in enumerate(vectors))
        table = KeyedVectors.load_word2vec_format(str(selection), binary=is_binary)
    return np.asarray(table.vectors, dtype=np.float32)
