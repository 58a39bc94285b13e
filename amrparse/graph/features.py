"""Turn tokens and nodes into the rows of numbers that the network reads.

Each word piece is a row of four symbols: the piece, the word's case, what the lexicon has for it,
and the style of the source. For the BiLSTMs a token is one row: its word, lemma, part of speech
and entity tag.
"""

from functools import lru_cache

import numpy as np

from amrparse.amr.nodes import Node
from amrparse.amr.token import Token
from amrparse.graph.schema import Schema
from amrparse.lexicon.copying import Copier
from amrparse.lexicon.phrases import PhraseJoiner
from amrparse.text.annotators import load_annotator

CASE_COLUMN, STYLE_COLUMN = 1, 3
# How many values each column after the piece has.
PIECE_FEATURES = (4, 32, 8)
ROLESETS = 64
# How many senses a lemma has is told apart up to here.
SENSE_COUNTS = 8

_MAX_PIECES = 6
_CACHED = 2**16


class Features:
    """Reads sentences for one model. Threads can share it."""

    def __init__(self, schema: Schema):
        self._schema, config = schema, schema.config
        self.annotator = load_annotator(config.annotator)
        self.joiner = PhraseJoiner(schema.lexicon.phrases)
        self.copiers = {
            language: Copier(schema.lexicon, language, config.copy_modes)
            for language in schema.languages
        }
        self.unknown = (schema.shape.unknown, 0, 0, 0)
        self._start = (schema.shape.start, 0, 0, 0) if schema.tokenizer else ()
        if schema.tokenizer:
            from tokenizers import Tokenizer

            self._tokenizer = Tokenizer.from_str(schema.tokenizer)
            # SentencePiece writes this before a mark, which in running text has no space before it.
            self._space = self._tokenizer.token_to_id("▁")
        self._rows = lru_cache(_CACHED)(self._piece_rows if schema.tokenizer else self._word_row)
        self.node_row = lru_cache(_CACHED)(self._node_row)

    def tokens(self, sentences: list[str], language: str) -> list[list[Token]]:
        """Annotate sentences, and join their dashed concepts."""
        annotated = self.annotator.annotate(sentences, language)
        return [self.joiner.join(*pair) for pair in zip(sentences, annotated, strict=True)]

    def symbols(
        self, tokens: list[Token], language: str, dummies: int = 0
    ) -> tuple[np.ndarray, np.ndarray]:
        """Give the rows, ``[pieces, 4]``, and each token's first and last, ``[tokens, 2]``.

        Args:
            tokens: The sentence.
            language: Its language.
            dummies: How many unknown tokens to append.
        """
        flat, spans = list(self._start), list[int]()
        for rows in [self._rows(language, *token[3:]) for token in tokens] + [
            self.unknown
        ] * dummies:
            first = len(flat) // 4
            flat += rows
            spans += first, len(flat) // 4 - 1
        return np.array(flat, np.int64).reshape(-1, 4), np.array(spans, np.int64).reshape(-1, 2)

    def _piece_rows(
        self, language: str, form: str, lemma: str, pos: str, entity: str, value: str
    ) -> tuple[int, ...]:
        word = form.lower() if self._schema.config.lowercase else form
        encoded = self._tokenizer.encode(f" {word}").ids
        pieces = [piece for piece in encoded if piece != self._space]
        pieces = pieces[:-1][: _MAX_PIECES - 1] + pieces[-1:] or [self._schema.shape.unknown]
        case = 0 if form == form.lower() else 1 if form.istitle() else 2 if form.isupper() else 3
        traits = 2 * self.copiers[language].traits(form, lemma, value)
        return tuple(
            symbol
            for index, piece in enumerate(pieces)
            for symbol in (piece, case, traits + (index > 0), 0)
        )

    def _word_row(
        self, language: str, form: str, lemma: str, pos: str, entity: str, value: str
    ) -> tuple[int, ...]:
        vocabulary = self._schema.vocabulary
        return (
            vocabulary.words.number(form) or vocabulary.words.number(form.lower()),
            vocabulary.word_lemmas.number(lemma),
            vocabulary.tags.number(pos),
            vocabulary.word_entities.number(entity),
        )

    def _node_row(self, node: Node, category: str) -> tuple[int, int, int, int]:
        """Give a node's label, category, likeliest roleset and count of senses."""
        vocabulary, lexicon = self._schema.vocabulary, self._schema.lexicon
        senses = lexicon.senses.get(node.lemma, ()) if node.kind == "frame" else ()
        digits = lexicon.arguments.get(f"{node.lemma}-{senses[0]}", "") if senses else ""
        roleset = sum(1 << int(digit) for digit in digits if digit.isdigit()) % ROLESETS
        count = min(len(senses), SENSE_COUNTS - 1)
        return vocabulary.label_number(node), vocabulary.categories.number(category), roleset, count
