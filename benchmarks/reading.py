"""Time the reader on a corpus repeated to several sizes, and against ``penman.load``.

    python benchmarks/reading.py CORPUS [--sizes 60000 600000]

Times are CPU seconds. Each reading runs in a new process, whose peak memory is given as well.
"""

import argparse
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from pathlib import Path

import penman

from amrparse import iter_corpus, read_corpus, write_corpus

READERS: dict[str, Callable[[Path], int]] = {
    "read_corpus": lambda path: len(read_corpus(path)),
    "iter_corpus": lambda path: sum(1 for _ in iter_corpus(path)),
    "with graphs": lambda path: len([example.graph for example in read_corpus(path)]),
    "penman.load": lambda path: len(penman.load(path, encoding="utf-8")),
}
BUILDS_GRAPHS = ("with graphs", "penman.load")


def measure(reader: str, path: Path) -> tuple[int, float, float]:
    """Give the number of graphs, the seconds and the process's peak megabytes."""
    start = time.process_time()
    count = READERS[reader](path)
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return count, seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("corpus")
    parser.add_argument("--sizes", nargs="+", type=int, default=[60_000, 600_000])
    options = parser.parse_args()
    corpus, sizes = read_corpus(options.corpus), sorted(options.sizes)

    first_rates: dict[str, float] = {}
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, max_tasks_per_child=1) as pool,
    ):
        path = Path(folder, "corpus.amr")
        for size in sizes:
            write_corpus(islice(cycle(corpus), size), path)
            print(f"{size:,} graphs, {path.stat().st_size / 1e6:.0f} MB")
            for reader in READERS:
                if reader in BUILDS_GRAPHS and size > sizes[0]:
                    continue  # They would take gigabytes.
                count, seconds, peak = pool.submit(measure, reader, path).result()
                rate = seconds / count
                growth = rate / first_rates.setdefault(reader, rate)
                print(
                    f"  {reader} {seconds:6.2f} s, {peak:5.0f} MB, "
                    f"{1e6 * rate:.0f} µs a graph ({growth:.2f} of that at {sizes[0]:,})",
                    flush=True,
                )


if __name__ == "__main__":
    main()
