"""Behave well between other programs: answer what has arrived, and write whole files or none."""

import gzip
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from queue import Empty, Queue
from typing import Any, TypeVar

from amrparse.errors import AmrparseError
from amrparse.files import atomic_write

_Item = TypeVar("_Item")

_READ_AHEAD = 256
_PAUSE_SECONDS = 0.02
_END = object()


def bursts(items: Iterable[_Item]) -> Iterator[Iterator[_Item]]:
    """Cut a stream wherever it pauses, so that no item waits for a batch to fill.

    A file is one burst, and each line that a person types is another. An error in reading is raised
    after the items before it.
    """
    queue: Queue[Any] = Queue(_READ_AHEAD)
    errors: list[Exception] = []

    def read() -> None:
        try:
            for item in items:
                queue.put(item)
        except Exception as error:  # Raised again below, in the thread that can report it.
            errors.append(error)
        queue.put(_END)

    def burst(item: Any) -> Iterator[_Item]:
        while item is not _END:
            yield item
            try:
                item = queue.get(timeout=_PAUSE_SECONDS)
            except Empty:
                return
        queue.put(_END)

    threading.Thread(target=read, daemon=True).start()
    while (first := queue.get()) is not _END:
        yield burst(first)
    if errors:
        raise errors[0]


def check_files(
    sentences: list[str], inputs: list[Path | None], output: Path | None, purpose: str
) -> None:
    """Refuse an output that is one of the inputs, and a file's name given as a sentence."""
    for path in (path.expanduser() for path in inputs if path):
        if output and path.exists() and output.is_file() and output.samefile(path):
            raise AmrparseError(f"the output would replace the input, {path}")
    for sentence in sentences:
        if len(sentence) < 200 and Path(sentence).suffix and Path(sentence).is_file():
            raise AmrparseError(f"{sentence} is a file; to {purpose}, use -i {sentence}")


@contextmanager
def open_output(path: Path | None) -> Iterator[Callable[[str], None]]:
    """Give a function that writes UTF-8: at once to standard output, or else to ``path``.

    The file appears only if the block ends without error, and is compressed if it ends ``.gz``.

    Raises:
        AmrparseError: The output cannot be written.
    """
    with ExitStack() as stack:
        if path:
            # By default the signal would end Python at once, and leave the draft behind.
            previous = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
            stack.callback(signal.signal, signal.SIGTERM, previous)
        stream: Any = stack.enter_context(atomic_write(path)) if path else sys.stdout.buffer
        file = stream
        if path and path.suffix.lower() == ".gz":
            stream = stack.enter_context(gzip.GzipFile("", "wb", 6, file, mtime=0))

        def write(text: str) -> None:
            try:
                stream.write(text.encode(errors="replace"))
                file.flush()
            except BrokenPipeError:
                raise  # typer ends quietly on this, as `| head` expects.
            except OSError as error:
                name = path or "standard output"
                raise AmrparseError(f"cannot write {name}: {error.strerror}") from None

        yield write
