"""Parse: concepts, then the relations between them, then one connected and rooted graph."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from amrparse.amr.nodes import FRAME, Node
from amrparse.amr.parse import Parse
from amrparse.amr.token import Token
from amrparse.graph.choosing import UnitChooser
from amrparse.graph.config import MAX_TOKENS
from amrparse.graph.edges import connect
from amrparse.graph.features import Features
from amrparse.graph.runner import Relations, Runner, Slots
from amrparse.graph.schema import Schema
from amrparse.graph.unpacking import Draft, unpack
from amrparse.graph.writing import write_parse

_NO_CONCEPT = "no concept was found in the sentence"


class Decoder:
    """Turns sentences into parses with a given runner. Threads can share it."""

    def __init__(self, schema: Schema, runner: Runner):
        self.schema, self.runner, self.features = schema, runner, Features(schema)
        self._choosers = {
            language: UnitChooser(schema, copier)
            for language, copier in self.features.copiers.items()
        }

    def parse(self, sentences: Sequence[str], language: str) -> list[Parse]:
        """Give one parse for each sentence; a placeholder if it is too long or has no words."""
        annotated = self.features.tokens(list(sentences), language)
        parses = {
            index: placeholder
            for index, pair in enumerate(zip(sentences, annotated, strict=True))
            if (placeholder := unreadable(*pair, language))
        }
        lengths = {
            index: len(tokens) for index, tokens in enumerate(annotated) if index not in parses
        }
        for group in _groups(lengths, self.runner.max_tokens):
            inputs = [self.features.symbols(annotated[index], language) for index in group]
            slots, state = self.runner.concepts(inputs)
            drafts = [
                self._draft(own, annotated[index], language)
                for index, own in zip(group, slots, strict=True)
            ]
            scores = self.runner.relations(state, [rows for _, rows in drafts])
            for index, (draft, _), own in zip(group, drafts, scores, strict=True):
                parses[index] = parse = self._finish(sentences[index], annotated[index], draft, own)
                parse.language = language
        return [parses[index] for index in range(len(sentences))]

    def _draft(self, slots: Slots, tokens: list[Token], language: str) -> tuple[Draft, np.ndarray]:
        """Give a sentence's nodes, and their rows for the relation model: at least one."""
        units, chances, places = self._choosers[language].choose(slots, tokens)
        draft, rows = unpack(units, chances, tokens), list[int]()
        for node, owner in zip(draft.nodes, draft.owners, strict=True):
            rows += self.features.node_row(node, units[owner].category)
            rows.append(places[owner])
        return draft, np.array(rows or [0] * 5, np.int64).reshape(-1, 5)

    def _finish(self, sentence: str, tokens: list[Token], draft: Draft, scores: Relations) -> Parse:
        variables = [index for index, node in enumerate(draft.nodes) if node.is_variable]
        if not variables:
            return Parse.placeholder(sentence, tokens, "empty", _NO_CONCEPT)
        schema = self.schema
        for index, node in enumerate(draft.nodes):
            if node.kind == FRAME and not node.sense:
                self._choose_sense(draft, index, scores.senses)
        same = connect(draft, scores.roles, schema.vocabulary.roles, schema.lexicon.arguments)
        for index, first in enumerate(same):
            if first != index:
                draft.tokens[first] += draft.tokens[index]
        root = same[max(variables, key=scores.roots.tolist().__getitem__)]
        return write_parse(
            sentence, tokens, draft, root, schema.lexicon.wiki_of, schema.calibration
        )

    def _choose_sense(self, draft: Draft, index: int, scores: np.ndarray) -> None:
        lemma = draft.nodes[index].lemma
        senses, rank = self.schema.lexicon.senses[lemma], 0
        if len(senses) > 1:
            logits = scores[index, : len(senses)].tolist()
            rank = logits.index(best := max(logits))
            draft.chances[index] /= sum(math.exp(logit - best) for logit in logits)
        draft.nodes[index] = Node(FRAME, lemma, senses[rank])


def unreadable(sentence: str, tokens: list[Token], language: str) -> Parse | None:
    """Give the placeholder of a sentence that the network cannot take, or else ``None``."""
    if len(tokens) > MAX_TOKENS:
        reason = f"the sentence has {len(tokens):,} tokens; the limit is {MAX_TOKENS}"
        return Parse.placeholder(sentence, tokens, "refused", reason, language)
    if not any(character.isalnum() for token in tokens for character in token.form):
        return Parse.placeholder(sentence, tokens, "empty", "the sentence has no words", language)
    return None


def _groups(lengths: dict[int, int], max_tokens: int) -> Iterator[list[int]]:
    """Group sentences of about one length, so that each group pads to ``max_tokens`` at most."""
    group: list[int] = []
    for index in sorted(lengths, key=lengths.__getitem__):
        if group and (len(group) + 1) * lengths[index] > max_tokens:
            yield group
            group = []
        group.append(index)
    if group:
        yield group
