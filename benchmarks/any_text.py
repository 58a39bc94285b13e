"""Check that all kinds of strings give valid graphs: ``python benchmarks/any_text.py``."""

import random
from collections import Counter
from collections.abc import Iterator

import penman
import typer

from amrparse import Example, Parse, Parser

FRAGMENTS = (
    *("the", "a", "not", "and", "but", "who", "I", "you", "it", "went", "ate", "unhappy"),
    *("imperative", "expressive", "name", "thing"),
    *("New York", "O'Neil", "3.5", "1/2", "5 pm", "May 3rd", "$4m", "-7", "want-01", "x2", "n't"),
    *('http://a.example/~b?c="d"', "a@b.example", "<b>", "</b>", "&amp;", "<script>", "[SEP]"),
    *(
        "(",
        ")",
        "/",
        ":ARG0",
        ":op1",
        '"',
        "\\",
        "~e.1",
        "#",
        "# ::id",
        "::snt",
        "(a / b)",
        "-",
        "+",
    ),
    *("😀", "👩‍🔬", "東京", "Привет", "مرحبا", "हिन्दी", "e\u0301", "ß", "İ", "ﬁ", "²", "½", "٣"),
    *(
        "\0",
        "\t",
        "\n",
        "\r\n",
        "\x1b[0m",
        "\x85",
        "\u2028",
        "\u200b",
        "\u202e",
        "\ufeff",
        "\ud800",
    ),
    *".,?!;'“”…—*_",
)


def strings(count: int, seed: int) -> Iterator[str]:
    """Mix words, markup, PENMAN, other scripts, control characters and random code points."""
    chance = random.Random(seed)
    for _ in range(count):
        parts = [
            chance.choice(FRAGMENTS) if chance.random() < 0.9 else chr(chance.randrange(0x20000))
            for _ in range(int(chance.expovariate(0.12)))
        ]
        yield "".join(part + chance.choice(("", " ", " ")) for part in parts)


def check(sentence: str, parse: Parse) -> None:
    """Assert all that a parse promises, whatever the sentence."""
    text, graph = str(parse), parse.graph
    for again in (penman.decode(text), Example("", text.encode().decode()).graph):
        assert (again.top, again.triples) == (graph.top, graph.triples), text
    assert parse.is_placeholder == (graph.triples[0][2] == "amr-empty") == ("::placeholder" in text)
    assert all(token.text == sentence[token.start : token.end] for token in parse.tokens)
    assert parse.alignments.keys() == parse.node_confidence.keys() == graph.variables(), text
    assert parse.edge_confidence.keys() == {*graph.edges(), *graph.attributes()}, text
    assert parse.constant_alignments.keys() == set(graph.attributes()), text
    assert all(0 <= index < len(parse.tokens) for own in parse.alignments.values() for index in own)
    assert 0 <= parse.confidence <= 1


def main(count: int = 100_000, model: str = "english", language: str = "en") -> None:
    """Print how many parses have each status; a broken promise ends in a traceback."""
    sentences, statuses = list(strings(count, seed=1)), Counter()
    parses = Parser.load(model).parse_many(sentences, language=language)
    for sentence, parse in zip(sentences, parses, strict=True):
        check(sentence, parse)
        statuses[parse.status] += 1
    print(dict(statuses))


if __name__ == "__main__":
    typer.run(main)
