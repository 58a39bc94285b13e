"""Time strings to PENMAN text beside the peer: ``python benchmarks/parsing.py DATA``.

Each timing of ours uses a freshly loaded parser on sentences that it has not seen, so that not even
its caches of words are warm. Install ``ctranslate2`` first.
"""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import typer
from peer import BATCH, Peer, ctranslate2_peer, torch_peer

from amrparse import Parser, read_corpus
from amrparse.devices import core_count

REPEATS = 3
TEXTS = (
    ("Little Prince", "english", "gold/little-prince.amr"),
    ("news", "english", "silver/news.amr.gz"),
    ("Bio", "english", "gold/bio.amr"),
    *((f"STS, {code}", "multilingual", f"silver/sts.{code}.amr.gz") for code in ("en", "es", "nl")),
)


def main(data: Path, texts: int = len(TEXTS)) -> None:
    """Print sentences a second, and how many times the peer's rate that is."""
    peers = {"the peer": torch_peer(), "CTranslate2": ctranslate2_peer(core_count())}
    for peer in peers.values():
        peer(2, 2)
    for title, model, file in TEXTS[:texts]:
        examples = read_corpus(data / file)[:2000]
        sentences = [example.sentence for example in examples]
        words = statistics.mean(len(sentence.split()) for sentence in sentences)
        rate = statistics.median(
            our_rate(model, sentences, examples[0].language) for _ in range(REPEATS)
        )
        print(f"{title} ({words:.0f} words): {rate:.0f}/s{beside(peers, BATCH, words, rate)}")
    one_at_a_time(data, peers)
    by_length(data)
    cold_start()


def seconds(job: Callable[[], object]) -> float:
    """Time one call."""
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def our_rate(model: str, sentences: list[str], language: str = "en") -> float:
    """Give the sentences a second of ``parse_many``."""
    parser = Parser.load(model, device="cpu")
    parser.parse("Warm up.", language=language)
    return len(sentences) / seconds(
        lambda: [*map(str, parser.parse_many(sentences, language=language))]
    )


def beside(peers: dict[str, Peer], batch: int, words: float, rate: float) -> str:
    """Time the peers, and compare a rate with theirs."""
    rates = {
        name: batch
        / statistics.median(seconds(partial(peer, batch, words)) for _ in range(REPEATS))
        for name, peer in peers.items()
    }
    return "".join(f"; {rate / own:.0f} times {name} ({own:.1f}/s)" for name, own in rates.items())


def one_at_a_time(data: Path, peers: dict[str, Peer]) -> None:
    """Compare single ``parse`` calls with the peers on one sentence."""
    sentences = [example.sentence for example in read_corpus(data / TEXTS[0][2])]
    parser = Parser.load(device="cpu")
    parser.parse("Warm up.")
    rate = len(sentences) / seconds(lambda: [str(parser.parse(text)) for text in sentences])
    words = statistics.mean(len(sentence.split()) for sentence in sentences)
    print(f"parse: {1000 / rate:.1f} ms{beside(peers, 1, words, rate)}")


def by_length(data: Path) -> None:
    """Compare the time for each word at 100 words and at 15, on the same running text."""
    words = " ".join(example.sentence for example in read_corpus(data / TEXTS[1][2])[:1000]).split()
    short, long = (
        size
        * our_rate(
            "english", [" ".join(words[at : at + size]) for at in range(0, len(words), size)]
        )
        for size in (15, 100)
    )
    print(f"a word of a 100-word sentence takes {short / long:.2f} times one of a 15-word sentence")


def cold_start() -> None:
    """Compare a whole command with merely importing what the peer needs."""
    commands = (
        [str(Path(sys.executable).with_name("amrparse")), "parse", "The boy wants to go."],
        [sys.executable, "-c", "import torch, transformers"],
    )
    ours, imports = (
        min(
            seconds(partial(subprocess.run, command, check=True, capture_output=True))
            for _ in range(REPEATS)
        )
        for command in commands
    )
    print(f"amrparse parse: {ours:.2f} s; importing torch and transformers: {imports:.2f} s")


if __name__ == "__main__":
    typer.run(main)
