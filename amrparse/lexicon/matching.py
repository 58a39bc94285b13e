"""When a word looks like the lemma of a concept (Table 1 of Lyu & Titov's supplement)."""

from collections import Counter, defaultdict
from collections.abc import Container

from rapidfuzz.distance import Levenshtein

from amrparse.amr.nodes import FRAME, concept_node
from amrparse.lexicon.resources import Resources
from amrparse.text.languages import get_language

IDENTITY_FACTOR = 10

_REWRITES = (
    *(("ily", "y"), ("ical", "y"), ("y", "ize"), ("ly", "")),
    *((suffix, ending) for suffix in ("ed", "er", "ing", "ion") for ending in ("", "e")),
)
_SHORTEST_STEM = 3
_ALIAS_WEIGHT, _VERBALIZATION_WEIGHT, _TENTATIVE_WEIGHT = 10, 100, 1


def without_negation(word: str, language: str) -> list[str]:
    """List the lemmas that a word may be the negation of: *announce* for *unannounced*."""
    stems = [
        word.removeprefix(affix[:-1]) if affix.endswith("-") else word.removesuffix(affix[1:])
        for affix in get_language(language).negative_affixes
    ]
    stems = [stem for stem in stems if _SHORTEST_STEM <= len(stem) < len(word)]
    if language == "en":
        stems += [lemma for stem in stems if stem.endswith("ed") for lemma in without_suffix(stem)]
    return stems


def without_suffix(word: str) -> list[str]:
    """List the lemmas that an English word may be derived from."""
    return [
        word.removesuffix(suffix) + ending
        for suffix, ending in _REWRITES
        if word.endswith(suffix) and len(word) - len(suffix) >= _SHORTEST_STEM
    ]


def looks_like(word: str, lemma: str) -> bool:
    """Apply the rules on spelling: containment, suffix removal and edit distance."""
    if word == lemma or (min(len(word), len(lemma)) > 2 and (word in lemma or lemma in word)):
        return True
    limit = min(12, max(len(word), len(lemma))) / 2
    return Levenshtein.distance(word, lemma) < limit or lemma in without_suffix(word)


def listed_frames(resources: Resources, known: Container[str]) -> dict[str, Counter[str]]:
    """Weigh the ``known`` frame lemmas that PropBank and the verbalization lists give each word."""
    weights: dict[str, Counter[str]] = defaultdict(Counter)

    def offer(word: str, lemma: str, weight: int) -> None:
        if lemma in known and lemma not in without_negation(word, "en"):
            weight *= IDENTITY_FACTOR if word == lemma else 1
            weights[word][lemma] = max(weights[word][lemma], weight)

    for word, frames in resources.aliases.items():
        for frame in frames:
            offer(word, concept_node(frame).lemma, _ALIAS_WEIGHT)
    for noun, verbs in resources.derivations.items():
        for verb in verbs:
            offer(noun, verb, _ALIAS_WEIGHT)
    for word, entries in resources.verbalizations.items():
        for parts, tentative in entries:
            weight = _VERBALIZATION_WEIGHT if len(parts) == 1 else _ALIAS_WEIGHT
            nodes = [node for node in map(concept_node, parts[::2]) if node.kind == FRAME]
            if len(nodes) == 1 and ":polarity" not in parts:
                offer(word, nodes[0].lemma, _TENTATIVE_WEIGHT if tentative else weight)
    return dict(weights)
