"""Measure what a model card reports: ``python benchmarks/accuracy.py DATA english``."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import numpy as np
import typer

from amrparse import Corpus, Parse, Parser, evaluate, read_corpus
from amrparse.amr.alignments import read_alignments
from amrparse.amr.syntax import parse_tree
from amrparse.graph.calibration import Outcome, outcomes
from amrparse.graph.decoder import Decoder
from amrparse.graph.network.torch_runner import TorchRunner
from amrparse.graph.onnx_runner import WEIGHTS
from amrparse.graph.schema import Schema
from amrparse.text.tokens import tokenize

SETS = {
    "english": [
        *(f"{name}.test" for name in ("little-prince", "little-prince-200", "qald9.en")),
        *("dialogue.test", "bio.test", "massive.en.dev"),
    ],
    "multilingual": [
        f"{name}.{code}.{split}"
        for name, split in (("sts", "test"), ("qald9", "test"), ("massive", "dev"))
        for code in ("en", "es", "nl")
    ],
}
# The written training data follows the conventions of this many MASSIVE graphs.
SEEN_OF_MASSIVE = 100
BINS = 10
REWRITES: dict[str, Callable[[str], str]] = {
    "as given": str,
    "raw": lambda text: re.sub(r" (?=[,.;:!?]|n't\b|'(?:s|m|d|re|ve|ll)\b)", "", text),
    "tokenised": lambda text: " ".join(token.text for token in tokenize(text)),
    "lower case": str.lower,
}


def main(data: Path, model: Literal["english", "multilingual"]) -> None:
    """Print a row for each set, and for English the robustness and the alignment score."""
    parser = Parser.load(model, device="cpu")
    for name in SETS[model]:
        gold = read_corpus(data / "eval" / f"{name}.amr")
        parses = list(parser.parse_many((e.sentence for e in gold), language=gold[0].language))
        report(name, parses, gold)
        if name.startswith("massive"):
            print(f"  the last 150: {smatch(parses[SEEN_OF_MASSIVE:], gold[SEEN_OF_MASSIVE:]):.1f}")
        if model == "english":
            print("  exact Smatch:", "; ".join(variations(parser, gold)))
    if model == "english":
        print(f"alignment F1: {alignment_f1(parser, data):.1f}")


def smatch(parses: list[Parse], gold: Corpus | list) -> float:
    """Give exact Smatch without wiki, out of 100."""
    return 100 * evaluate(parses, gold, wiki=False, by_order=True, time_limit=1).smatch.f1


def report(name: str, parses: list[Parse], gold: Corpus) -> None:
    """Print the scores of one set, and how far its confidences can be trusted."""
    package = evaluate(parses, gold, wiki=False, by_order=True, scorer="smatch")
    exact = evaluate(parses, gold, wiki=False, by_order=True, time_limit=1)
    low, high = package.interval()
    print(f"{name}: {100 * package.smatch.f1:.1f} ({100 * low:.1f} to {100 * high:.1f})")
    print(" ", *(f"{metric} {100 * exact.micro(metric).f1:.1f};" for metric in exact.metrics))
    nodes, edges = outcomes(parses, [match.matched for match in exact.sentences])
    half = np.argsort([-parse.confidence for parse in parses])[: len(parses) // 2]
    gain = smatch([parses[i] for i in half], [gold[i] for i in half]) - 100 * exact.smatch.f1
    print(f"  ECE {error(nodes):.3f} and {error(edges):.3f}; the confident half {gain:+.1f}")


def error(outcomes: list[Outcome]) -> float:
    """Give the expected calibration error, over bins of equal width."""
    chances, _, is_right = np.array(outcomes).T
    bins = np.minimum(chances * BINS, BINS - 1).astype(int)
    return np.abs(np.bincount(bins, chances - is_right)).sum() / len(chances)


def variations(parser: Parser, gold: Corpus) -> list[str]:
    """Score the sentences written in other ways, and parsed by torch in float32."""
    sentences = [example.sentence for example in gold]
    runs = {name: list(parser.parse_many(map(how, sentences))) for name, how in REWRITES.items()}
    schema = Schema.read(parser.saved)
    runner = TorchRunner.open(schema, parser.saved.files[WEIGHTS], "cpu")
    runs["torch"] = Decoder(schema, runner).parse(sentences, "en")
    return [f"{name} {smatch(parses, gold):.1f}" for name, parses in runs.items()]


def alignment_f1(parser: Parser, data: Path) -> float:
    """Score ``align``: a variable is right when its first token lies in the gold span."""
    bank = next((data / "upstream").glob("amr-bank-struct-v3.0*"))
    examples = {example.id: example for example in read_corpus(bank)}
    right = total = 0
    for name, links in json.loads(
        (data / "eval/little-prince.alignments.json").read_text()
    ).items():
        example = examples[name]
        field = " ".join(
            f"{t}-{n}" for link in links for t in link["tokens"] for n in link["nodes"]
        )
        gold = read_alignments(parse_tree(example.text), field)
        found = parser.align(example.sentence.split(), example.graph).alignments
        right += sum(tokens[0] in gold.get(node, ()) for node, tokens in found.items() if tokens)
        total += sum(map(bool, found.values())) + sum(isinstance(node, str) for node in gold)
    return 200 * right / total


if __name__ == "__main__":
    typer.run(main)
