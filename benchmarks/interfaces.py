"""Time each feature through each interface, at a usual size and at ten times that.

    python benchmarks/interfaces.py CORPUS

Each time is also given as a multiple of what ``parse_many`` takes for the same sentences.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread

import spacy
import typer
from IPython.core.formatters import DisplayFormatter

from amrparse import Example, Parser, evaluate, read_corpus, train, write_corpus
from amrparse.server.running import listen, run

Jobs = dict[str, Callable[[], object]]


def main(corpus: Path, size: int = 50) -> None:
    """Print a Markdown table."""
    examples, parser = read_corpus(corpus), Parser.load(device="cpu")
    with tempfile.TemporaryDirectory() as folder, served(parser) as post:
        _, usual, large = (
            {
                name: seconds(job)
                for name, job in jobs(parser, examples[part], Path(folder), post).items()
            }
            for part in (slice(2), slice(2, 2 + size), slice(2 + size, 2 + 11 * size))
        )
    print(f"| | {size} sentences | {10 * size} | Times `parse_many` |\n|---|---|---|---|")
    for name, own in large.items():
        print(f"| {name} | {usual[name]:.2f} s | {own:.2f} s | {own / large['`parse_many`']:.1f} |")


def jobs(parser: Parser, gold: list[Example], folder: Path, post: Callable[[str], object]) -> Jobs:
    """List the ways to work on some examples."""
    sentences = [example.sentence for example in gold]
    parses = list(Parser.load(device="cpu").parse_many(sentences))
    text, predicted, reference = folder / "in.txt", folder / "parsed.amr", folder / "gold.amr"
    text.write_text("\n".join(sentences), encoding="utf-8")
    write_corpus(parses, predicted)
    write_corpus(gold, reference)
    pipeline, display = spacy.blank("en"), DisplayFormatter().format
    for component in ("sentencizer", "amrparse"):
        pipeline.add_pipe(component)
    return {
        "`parse_many`": lambda: [*map(str, parser.parse_many(sentences))],
        "`parse`": lambda: [str(parser.parse(sentence)) for sentence in sentences],
        "`parse_text`": lambda: [*map(str, parser.parse_text(" ".join(sentences)))],
        "`amrparse parse`": partial(command, "parse", "-i", text),
        "spaCy": lambda: list(pipeline.pipe(sentences)),
        "The JSON endpoint": lambda: [*map(post, sentences)],
        "Display in a notebook": lambda: [*map(display, parses)],
        "`amrparse draw`": partial(command, "draw", "-i", predicted, "-o", folder / "all.html"),
        "`align`": lambda: [parser.align(example.sentence, example.text) for example in gold],
        "`evaluate`, as a table": lambda: str(evaluate(parses, gold)),
        "`amrparse evaluate`": partial(command, "evaluate", predicted, reference),
        "One epoch of fine-tuning": partial(train, gold, base=parser, epochs=1, progress=False),
    }


def command(*arguments: object) -> None:
    """Run the command line in a new process."""
    subprocess.run(
        [sys.executable, "-m", "amrparse", *map(str, arguments)], check=True, capture_output=True
    )


@contextmanager
def served(parser: Parser) -> Iterator[Callable[[str], object]]:
    """Serve a parser on the loopback address, and give a function that posts a sentence."""
    listener = listen("127.0.0.1", 0)
    Thread(target=run, args=([parser], listener), daemon=True).start()
    with closing(HTTPConnection(*listener.getsockname())) as connection:

        def post(sentence: str) -> object:
            body, headers = json.dumps({"sentence": sentence}), {"Content-Type": "application/json"}
            connection.request("POST", "/api/parse", body, headers)
            answer = json.load(connection.getresponse())
            connection.close()
            return answer["penman"]

        yield post


def seconds(job: Callable[[], object]) -> float:
    """Time one call."""
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


if __name__ == "__main__":
    typer.run(main)
