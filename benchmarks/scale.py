"""Measure throughput in one process and on Ray Data, and size a job of 100 million sentences.

    python benchmarks/scale.py CORPUS [--sentences 10000] [--workers 2] [--model english]

CORPUS is anything that ``amrparse parse -i`` reads; its sentences are repeated up to the number
asked for. Times are wall-clock and include writing PENMAN, so use a quiet machine. Ray runs the job
at a tenth of its size too: the difference gives its rate apart from its start-up. Prints Markdown.
"""

import argparse
import math
import resource
import sys
import time
from itertools import cycle, islice
from pathlib import Path

from local_ray import local_ray

from amrparse import Parser
from amrparse.cli.records import read_records
from amrparse.devices import core_count
from amrparse.inputs import as_text

JOB = 100_000_000
ROWS_IN_BLOCK = 100


def in_one_process(parser: Parser, sentences: list[str], language: str) -> tuple[float, float]:
    """Give sentences a second, and bytes of PENMAN a sentence."""
    list(parser.parse_many(sentences[:50], language=language))
    start = time.perf_counter()
    size = sum(len(f"{p}\n\n".encode()) for p in parser.parse_many(sentences, language=language))
    return len(sentences) / (time.perf_counter() - start), size / len(sentences)


def seconds_on_ray(parser: Parser, sentences: list[str], language: str, workers: int) -> float:
    import ray.data

    from amrparse.integrations.ray import parse_dataset

    rows = [{"text": sentence} for sentence in sentences]
    dataset = ray.data.from_items(rows, override_num_blocks=math.ceil(len(rows) / ROWS_IN_BLOCK))
    start = time.perf_counter()
    parsed = parse_dataset(
        dataset, model=parser, language=language, workers=workers, batch_size=ROWS_IN_BLOCK
    )
    assert parsed.materialize().count() == len(sentences)
    return time.perf_counter() - start


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("corpus", type=Path)
    arguments.add_argument("--sentences", type=int, default=10_000)
    arguments.add_argument("--workers", type=int, default=min(core_count(), 4))
    arguments.add_argument("--model", default="english")
    arguments.add_argument("--language", default="en")
    options = arguments.parse_args()
    workers, language = options.workers, options.language
    texts = (as_text(record.text) for record in read_records(options.corpus))
    sentences = list(islice(cycle(texts), options.sentences))

    parser = Parser.load(options.model, device="cpu", threads=1)
    single, size = in_one_process(parser, sentences, language)
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    memory *= 1 if sys.platform == "darwin" else 1024
    threaded, _ = in_one_process(Parser(parser.saved, "cpu", workers), sentences, language)
    few = sentences[: max(len(sentences) // 10, 1)]
    with local_ray(2 * workers):  # With slots to spare, all workers start at once.
        # The first job also starts Ray's own helpers, so it is not counted.
        _, short, long = (
            seconds_on_ray(parser, each, language, workers) for each in (few, few, sentences)
        )
    if long <= short:
        sys.exit("The job is too small to time apart from Ray's start-up; raise --sentences.")
    on_ray = (len(sentences) - len(few)) / (long - short)

    words = sum(len(sentence.split()) for sentence in sentences) / len(sentences)
    print(f"{len(sentences):,} sentences of {words:.1f} words; a machine of {core_count()} cores\n")
    print("| Way | Cores | Sentences/s | Against one thread | Hours for 100 million |")
    print("|---|---|---|---|---|")
    ways = [("One thread", 1, single), ("Threads", workers, threaded), ("Ray", workers, on_ray)]
    for name, cores, rate in ways:
        hours = JOB / rate / 3600
        print(f"| {name} | {cores} | {rate:,.0f} | {rate / single:.2f} | {hours:,.1f} |")
    core_hours = JOB / (on_ray / workers) / 3600
    print(
        f"\nAt Ray's rate for each core, 100 million sentences take {core_hours:,.0f} core-hours: "
        f"{core_hours / 64:,.1f} hours on 64 cores, if the rate holds there. They give "
        f"{JOB * size / 1e9:,.0f} GB of PENMAN. One process peaked at {memory / 1e6:,.0f} MB, and "
        f"a Ray job took {max(short - len(few) / on_ray, 0):.0f} s to start."
    )


if __name__ == "__main__":
    main()
