"""Learn the copy dictionary of one language (Algorithm 1 of Lyu & Titov's supplement).

Two guards keep loose matches out. A node that has its very word in the sentence is matched with
no other word, and an entry must hold in a fair share of its word's sentences.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from amrparse.amr.nodes import FRAME, KINDS, NUMBER, STRING, NodeGraph
from amrparse.amr.token import Token
from amrparse.lexicon.association import Associations
from amrparse.lexicon.lexicon import Copies
from amrparse.lexicon.matching import IDENTITY_FACTOR, looks_like, without_negation

ENTRIES = 2

_MARKS = frozenset((*".,;:!?¿¡\"'()[]-", "--", "..."))
_LEAST_MATCHED_SHARE = 0.1
# One match is enough only if the word begins like a lemma that is itself this well attested.
_LEAST_MATCHES, _STEM = 3, 3
_LEAST_ASSOCIATED_SHARE = 0.2
# An English word has its own spelling to fall back on, so it needs more evidence.
_LEAST_ENGLISH_COUNT, _LEAST_FOREIGN_COUNT = 4.0, 0.4
_COGNATE_FACTOR = 3

Label = tuple[str, str]
_Weights = dict[tuple[str, str], dict[str, float]]


def learn_copies(
    samples: Iterable[tuple[list[Token], NodeGraph]],
    language: str,
    listed: Mapping[str, Mapping[str, int]],
    associate: bool,
) -> Copies:
    """Find the likeliest node lemmas of each word and kind of node.

    Args:
        samples: Sentences of one language, with their graphs.
        language: Its code.
        listed: The weights of the frames that the resources give each word.
        associate: Whether to add pairs that merely occur together, such as *but* and ``contrast``
            or *jongen* and ``boy``.
    """
    seen, matched = Counter[str](), Counter[tuple[str, Label]]()
    associations, used = Associations[Label](), Counter[Label]()
    for tokens, graph in samples:
        seen.update({token.lemma for token in tokens})
        words, labels, identical = _set_aside_identical(tokens, graph)
        matched.update(identical)
        used.update(node[:2] for node in graph.nodes if node.is_variable)
        if language == "en" or not associate:
            matched.update(
                (word, (kind, lemma))
                for kind, lemma in labels
                for word in words
                if looks_like(word, lemma.lower())
                or (kind == FRAME and lemma in listed.get(word, ()))
            )
        if associate:
            associations.add(words, labels)

    weights: _Weights = defaultdict(dict)
    for (word, (kind, lemma)), count in matched.items():
        is_derived = word[:_STEM] == lemma[:_STEM] and used[kind, lemma] >= _LEAST_MATCHES
        least = max(1 if is_derived else _LEAST_MATCHES, _LEAST_MATCHED_SHARE * seen[word])
        if word == lemma or count >= least:
            weights[kind, word][lemma] = count * (IDENTITY_FACTOR if word == lemma else 1)
    least = _LEAST_ENGLISH_COUNT if language == "en" else _LEAST_FOREIGN_COUNT
    for word, (kind, lemma), expected in associations.counts():
        if language != "en" and looks_like(word, lemma.lower()):
            expected *= _COGNATE_FACTOR
        if kind in (NUMBER, STRING) and expected < _LEAST_MATCHES / 2:
            continue
        if expected >= max(least, _LEAST_ASSOCIATED_SHARE * seen[word]):
            weights[kind, word].setdefault(lemma, expected)
    for word, frames in listed.items():
        for lemma, weight in frames.items():
            weights[FRAME, word][lemma] = weights[FRAME, word].get(lemma, 0) + weight
    return _heaviest(weights, language)


def _set_aside_identical(
    tokens: list[Token], graph: NodeGraph
) -> tuple[list[str], list[Label], list[tuple[str, Label]]]:
    """Give the words and labels that are left to explain, and the pairs that are spelt alike."""
    spellings = {token.form.lower(): token.lemma for token in tokens}
    spellings |= {token.lemma: token.lemma for token in tokens}
    values = {token.value: token.lemma for token in tokens if token.value}
    text = "".join(token.form for token in tokens).lower().replace(" ", "")
    explained, labels, identical = set(_MARKS), [], []
    for kind, lemma in dict.fromkeys(node[:2] for node in graph.nodes):
        if lemma in values:
            explained.add(values[lemma])
        elif kind == STRING and lemma.lower().replace(" ", "") in text:
            explained.update(spellings.get(word, "") for word in lemma.lower().split())
        elif lemma in spellings:
            explained.add(spellings[lemma])
            identical.append((spellings[lemma], (kind, lemma)))
        elif lemma != "name":
            labels.append((kind, lemma))
    words = [word for word in dict.fromkeys(spellings.values()) if word not in explained]
    return words, labels, identical


def _heaviest(weights: _Weights, language: str) -> Copies:
    copies: Copies = {kind: {} for kind in KINDS}
    for (kind, word), lemmas in sorted(weights.items()):
        opposites = without_negation(word, language)
        ranked = sorted(lemmas.keys() - opposites, key=lambda lemma: (-lemmas[lemma], lemma))
        if ranked and (ranked != [word] or language != "en"):  # In English that is the default.
            copies[kind][word] = ranked[:ENTRIES]
    return copies
