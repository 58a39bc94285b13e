"""Join the words of a dashed concept, such as *at least* or *make up*, into one token."""

from collections import Counter
from collections.abc import Iterable, Iterator

from amrparse.amr.nodes import NodeGraph, concept_node
from amrparse.amr.token import Token

_LEAST_SHARE = 0.9
_LEAST_COUNT = 2
_ABSTRACT_SENSES = ("91", "92")


class PhraseJoiner:
    """Finds the given dashed lemmas in sentences, written with spaces or with hyphens."""

    def __init__(self, phrases: Iterable[str]):
        self._phrases = frozenset(phrases)
        self._prefixes = {
            phrase[:offset]
            for phrase in self._phrases
            for offset, character in enumerate(phrase)
            if character == "-"
        }

    def find(self, tokens: list[Token]) -> Iterator[tuple[int, int, str]]:
        """Yield the start, end and lemma of each phrase, by start and then by end."""
        prefixes = self._prefixes
        for start, first in enumerate(tokens):
            stems = [word for word in (first.lemma, first.form.lower()) if word in prefixes]
            end = start + 1
            while stems and end < len(tokens):
                token, end = tokens[end], end + 1
                if token.form != "-":
                    words = (token.lemma, token.form.lower())
                    joined = dict.fromkeys(f"{stem}-{word}" for stem in stems for word in words)
                    yield from ((start, end, text) for text in joined if text in self._phrases)
                    stems = [text for text in joined if text in prefixes]

    def join(self, sentence: str, tokens: list[Token]) -> list[Token]:
        """Give the tokens with each phrase as one, the leftmost and longest first."""
        longest = {start: (end, lemma) for start, end, lemma in self.find(tokens)}
        joined, done = [], 0
        for start, (end, lemma) in longest.items():
            if start >= done:
                first, last = tokens[start], tokens[end - 1]
                form = " ".join(token.form for token in tokens[start:end]).replace(" - ", "-")
                text = sentence[first.start : last.end]
                joined += tokens[done:start]
                joined.append(Token(text, first.start, last.end, form, lemma, first.pos))
                done = end
        return joined + tokens[done:] if done else tokens


def learn_phrases(samples: list[tuple[list[Token], NodeGraph]], frames: Iterable[str]) -> list[str]:
    """List the dashed lemmas whose words nearly always stand for them in the corpus.

    Where the corpus never has the words, being one of PropBank's ``frames`` is enough.
    """
    nodes = map(concept_node, frames)
    listed = {n.lemma for n in nodes if "-" in n.lemma and n.sense not in _ABSTRACT_SENSES}
    used = {node.lemma for _, graph in samples for node in graph.nodes if node.is_variable}
    joiner = PhraseJoiner(lemma for lemma in listed | used if "-" in lemma)
    seen, meant = Counter[str](), Counter[str]()
    for tokens, graph in samples:
        for _, _, lemma in joiner.find(tokens):
            seen[lemma] += 1
            meant[lemma] += any(node.lemma == lemma for node in graph.nodes)
    reliable = {
        lemma
        for lemma, count in meant.items()
        if count >= max(_LEAST_SHARE * seen[lemma], 1 if lemma in listed else _LEAST_COUNT)
    }
    return sorted(reliable | (listed - seen.keys()))
