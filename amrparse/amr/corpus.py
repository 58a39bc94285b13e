"""Read and write files of AMR graphs."""

import gzip
import logging
import os
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, overload

import penman

from amrparse.amr.blocks import split_blocks
from amrparse.amr.example import Example
from amrparse.amr.syntax import GraphError
from amrparse.errors import AmrparseError
from amrparse.files import atomic_write

logger = logging.getLogger(__name__)

_SUFFIXES = (".amr", ".txt", ".penman")


class Corpus(Sequence[Example]):
    """A sequence of examples. Slicing and ``+`` give corpora.

    Attributes:
        skipped: An error for each broken graph that was left out in reading.
    """

    def __init__(self, examples: Iterable[Example] = (), skipped: Iterable[GraphError] = ()):
        self._examples = list(examples)
        self.skipped = tuple(skipped)

    @overload
    def __getitem__(self, index: int) -> Example: ...
    @overload
    def __getitem__(self, index: slice) -> "Corpus": ...
    def __getitem__(self, index: int | slice) -> "Example | Corpus":
        return Corpus(self._examples[index]) if isinstance(index, slice) else self._examples[index]

    def __len__(self) -> int:
        return len(self._examples)

    def __iter__(self) -> Iterator[Example]:
        return iter(self._examples)

    def __add__(self, other: Iterable[Example]) -> "Corpus":
        return Corpus([*self, *other], self.skipped + getattr(other, "skipped", ()))

    def __radd__(self, other: Iterable[Example]) -> "Corpus":
        return Corpus(other) + self

    def __eq__(self, other: object) -> bool:
        return self._examples == other._examples if isinstance(other, Corpus) else NotImplemented

    def __repr__(self) -> str:
        skipped = f", {len(self.skipped):,} skipped" if self.skipped else ""
        return f"<Corpus of {len(self):,} examples{skipped}>"


def read_corpus(path: str | os.PathLike[str], *, skip_broken: bool = False) -> Corpus:
    """Read a UTF-8 file of PENMAN graphs, a ``.gz`` of one, or a folder of them.

    Args:
        path: In a folder and those below it, files ending ``.amr``, ``.txt`` or ``.penman`` (and
            then perhaps ``.gz``) are read in order of name, except hidden files and READMEs.
        skip_broken: Leave broken graphs out, log them, and list them in ``Corpus.skipped``.

    Raises:
        AmrparseError: A file cannot be read, or a graph is broken.
    """
    skipped: list[GraphError] = []

    def skip(error: GraphError) -> None:
        logger.warning("Skipped %s", error)
        skipped.append(error)

    examples = list(iter_corpus(path, on_broken=skip if skip_broken else None))
    return Corpus(examples, skipped)


def iter_corpus(
    path: str | os.PathLike[str], *, on_broken: Callable[[GraphError], object] | None = None
) -> Iterator[Example]:
    """Yield the examples that ``read_corpus`` would read, holding one at a time.

    Args:
        path: A file or folder.
        on_broken: Called with the error of each broken graph, in place of raising it.
    """
    for item in read_graphs(path):
        if isinstance(item, Example):
            yield item
        elif on_broken is None:
            raise item
        else:
            on_broken(item)


def read_graphs(path: str | os.PathLike[str]) -> Iterator[Example | GraphError]:
    """Yield each graph of a file or folder: its example or, if it is broken, its error."""
    for file in _files(path):
        yield from split_graphs(_lines(file), str(file))


def split_graphs(lines: Iterable[str], name: str | None) -> Iterator[Example | GraphError]:
    """Yield each graph in the lines of the file ``name``, as ``read_graphs`` does."""
    for block in split_blocks(lines):
        try:
            yield Example.from_block(block, name)
        except GraphError as error:
            yield GraphError(*error.args)  # A copy holds no frames alive.


def write_corpus(examples: Iterable[Any], path: str | os.PathLike[str]) -> None:
    """Write examples, parses or ``penman.Graph``s with their metadata, whole or not at all.

    A path that ends ``.gz`` is compressed.

    Raises:
        AmrparseError: The file cannot be written, or an item would not read back.
    """
    compress = Path(path).suffix.lower() == ".gz"
    with (
        atomic_write(path) as file,
        gzip.GzipFile("", "wb", 6, file, mtime=0) if compress else nullcontext(file) as stream,
    ):
        for number, item in enumerate(examples, 1):
            try:
                stream.write(f"{_as_example(item)}\n\n".encode())
            except (AmrparseError, UnicodeError) as error:
                raise AmrparseError(f"cannot write graph {number} to {path}: {error}") from error


def _as_example(item: Any) -> Example:
    if isinstance(item, Example):
        return item
    graph = getattr(item, "graph", item)
    if not isinstance(graph, penman.Graph | str):
        raise AmrparseError(f"expected an example, a parse or a graph, not {type(item).__name__}")
    return Example(getattr(item, "sentence", ""), graph)


def _files(path: str | os.PathLike[str]) -> list[Path]:
    if not isinstance(path, str | os.PathLike):
        raise AmrparseError(f"expected the path of a file or folder, not {type(path).__name__}")
    root = Path(path).expanduser()
    if not os.path.isdir(root):  # noqa: PTH112 (Path.is_dir raises if the name is too long)
        return [root]
    files = [
        file
        for file in sorted(root.rglob("*"))
        if file.name.lower().removesuffix(".gz").endswith(_SUFFIXES)
        and not file.name.lower().startswith("readme")
        and not any(part.startswith(".") for part in file.relative_to(root).parts)
        and not file.is_dir()
    ]
    if not files:
        raise AmrparseError(f"{path} holds no file ending {', '.join(_SUFFIXES)}")
    if {"split", "unsplit"} <= {part for file in files for part in file.relative_to(root).parts}:
        raise AmrparseError(
            f"{path} holds the same graphs twice, in folders named split and unsplit; "
            "choose one, such as an LDC release's data/amrs/split/training"
        )
    return files


def _lines(file: Path) -> Iterator[str]:
    opener: Any = gzip.open if file.suffix.lower() == ".gz" else open
    try:
        with opener(file, "rt", encoding="utf-8-sig") as stream:
            yield from stream
    except UnicodeDecodeError as error:
        context = error.object[max(0, error.start - 20) : error.end + 20]
        raise AmrparseError(
            f"{file} is not UTF-8 text, near {context!r}; save it as UTF-8"
        ) from None
    except (OSError, EOFError, ValueError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise AmrparseError(f"cannot read {file}: {cause}") from None
