"""A sentence comes as a string, or as the words that the user's own tokeniser cut it into."""

import dataclasses
from collections.abc import Sequence

from amrparse.amr.parse import Parse
from amrparse.amr.token import Token
from amrparse.errors import AmrparseError
from amrparse.text.words import join_words

Sentence = str | Sequence[str]


def as_text(sentence: Sentence) -> str:
    """Give the text that a model reads.

    Raises:
        AmrparseError: The sentence is neither a string nor a list of strings.
    """
    if isinstance(sentence, str):
        return sentence
    if isinstance(sentence, list | tuple) and all(isinstance(word, str) for word in sentence):
        return join_words(sentence)[0]
    raise AmrparseError(f"a sentence is a string or a list of words, not {sentence!r:.60}")


def on_given_words(parse: Parse, sentence: Sentence) -> Parse:
    """If the sentence came as words, make those the parse's tokens."""
    if isinstance(sentence, str):
        return parse
    return on_spans(parse, join_words(sentence)[1])


def on_spans(parse: Parse, spans: Sequence[tuple[int, int]]) -> Parse:
    """Make ``spans`` of the sentence the parse's tokens, each aligned like those it overlaps."""
    covering = [
        [index for index, (start, end) in enumerate(spans) if start < t.end and t.start < end]
        for t in parse.tokens
    ]

    def moved(alignments: dict) -> dict:
        return {
            node: tuple(sorted({word for index in indices for word in covering[index]}))
            for node, indices in alignments.items()
        }

    text = parse.sentence
    return dataclasses.replace(
        parse,
        tokens=[Token(text[start:end], start, end, text[start:end]) for start, end in spans],
        alignments=moved(parse.alignments),
        constant_alignments=moved(parse.constant_alignments),
    )
