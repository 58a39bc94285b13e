"""Copy a token to the lemma of a node.

Lyu & Titov copy in one way, through the dictionary. A model may also be offered the dictionary's
second choice, the lemma, the word itself, and the phrase that the word begins.
"""

import re
import unicodedata
from collections import ChainMap, defaultdict
from functools import cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from amrparse.amr.nodes import CONCEPT, FRAME, KINDS, NUMBER, NUMERAL, STRING, concept_node
from amrparse.amr.token import Token
from amrparse.lexicon.lexicon import Lexicon
from amrparse.lexicon.matching import without_negation, without_suffix
from amrparse.text.compounds import split_compound
from amrparse.text.languages import get_language

MODES = ("dictionary", "alternative", "lemma", "word", "phrase")
# What is copied from a word without its negative affix counts as a kind of its own.
NEGATED = {FRAME: "negated frame", CONCEPT: "negated concept"}

_PHRASE = MODES.index("phrase")
_POSITIVE = {negated: kind for kind, negated in NEGATED.items()}
_NOT_IN_CONCEPT = re.compile(r"[^\w'.+&]+")
_FARTHEST_PARTICLE = 4
_FARTHEST_COGNATE, _SHORTEST_COGNATE = 0.3, 6
_CACHED_WORDS = 2**16

# For a kind and a lower-case lemma, a bit for each mode that gives it, by token index.
Offers = dict[tuple[str, str], dict[int, int]]


class Copier:
    """Copies the tokens of one language. What it gives is always fit to be written in a graph.

    Args:
        lexicon: The model's lexicon.
        language: The language's code.
        modes: How many of ``MODES`` are in use.
    """

    def __init__(self, lexicon: Lexicon, language: str, modes: int):
        self._language, self._modes = language, modes
        self._copies = {kind: lexicon.copies.get(language, {}).get(kind, {}) for kind in KINDS}
        self._known = {FRAME: frozenset(lexicon.senses), CONCEPT: frozenset(lexicon.concepts)}
        self._translated = ChainMap(self._copies[CONCEPT], self._copies[FRAME])
        self._particles = get_language(language).particles
        self._candidates = lru_cache(_CACHED_WORDS)(self._find_candidates)
        self._offered = lru_cache(_CACHED_WORDS)(self._find_offered)

    def copy(self, tokens: list[Token], index: int, kind: str, mode: int) -> str:
        """Give the lemma that a token is copied to, or ``""`` if there is none."""
        if mode == _PHRASE:
            return self._phrase(tokens, index, kind)
        token = tokens[index]
        return self._candidates(token.form, token.lemma, token.value, kind)[mode]

    def offers(self, tokens: list[Token]) -> Offers:
        """Index all that a sentence can be copied to."""
        offers: Offers = defaultdict(dict)
        for index, token in enumerate(tokens):
            for key, bits in self._offered(token.form, token.lemma, token.value).items():
                offers[key][index] = bits
            for kind in NEGATED if self._modes > _PHRASE else ():
                if phrase := self._phrase(tokens, index, kind):
                    bits = offers[kind, phrase].get(index, 0)
                    offers[kind, phrase][index] = bits | 1 << _PHRASE
        return dict(offers)

    def traits(self, form: str, lemma: str, value: str) -> int:
        """Sum up what the lexicon has for a word, in four bits."""
        traits = (
            self._candidates(form, lemma, value, FRAME)[0],
            self._candidates(form, lemma, value, CONCEPT)[0] in self._known[CONCEPT],
            lemma in self._copies[STRING],
            value,
        )
        return sum(1 << bit for bit, trait in enumerate(traits) if trait)

    def _find_offered(self, form: str, lemma: str, value: str) -> dict[tuple[str, str], int]:
        offered: dict[tuple[str, str], int] = defaultdict(int)
        for kind in (*KINDS, *_POSITIVE):
            candidates = self._find_candidates(form, lemma, value, kind)
            for mode, candidate in enumerate(candidates[: self._modes]):
                if candidate:
                    offered[kind, candidate.lower()] |= 1 << mode
        return offered

    def _find_candidates(self, form: str, lemma: str, value: str, kind: str) -> tuple[str, ...]:
        """Give what each mode but the last copies a word to."""
        word = form.lower()
        if kind in _POSITIVE:
            kind = _POSITIVE[kind]
            stems = [
                *without_negation(lemma, self._language),
                *without_negation(word, self._language),
            ]
            entries = [entry for stem in stems for entry in self._look_up(stem, kind)]
            return (*entries, "", "", "", "")[:4]
        if kind in NEGATED:
            entries = self._look_up(lemma, kind) or self._look_up(word, kind)
            own = [self._spelt_as(text, kind) for text in (lemma, word)]
            first, second, *_ = *(entries or self._guess(lemma, kind) or own[:1]), ""
            return first, second, *own
        first, second, *_ = *self._copies[kind].get(lemma, []), "", ""
        is_number = NUMERAL.fullmatch(value)
        if kind == STRING:
            singular = form[: len(lemma)] if word.startswith(lemma) else ""
            return value if value and not is_number else form, first, singular, form
        if kind == NUMBER and is_number:
            return value, first, value, value
        return first, second, "", ""

    def _look_up(self, word: str, kind: str) -> list[str]:
        is_own_entry = self._language == "en" and word in self._known[kind]
        return self._copies[kind].get(word) or ([word] if is_own_entry else [])

    def _spelt_as(self, word: str, kind: str) -> str:
        """Give a word as a lemma: of a frame only if there is one, and never seeming to be one."""
        if kind == FRAME:
            return word if word in self._known[FRAME] else ""
        concept = _NOT_IN_CONCEPT.sub("-", word).strip("-'.")
        if concept_node(concept).sense:
            concept = "".join(concept.rsplit("-", 1))
        return concept if any(character.isalpha() for character in concept) else ""

    def _guess(self, word: str, kind: str) -> list[str]:
        """Find lemmas for a word that the dictionary lacks: its stem, parts or cognate."""
        if self._language == "en":
            stems = without_suffix(word) if kind == FRAME or word.endswith("ly") else []
            return [stem for stem in stems if stem in self._known[kind]][:1]
        parts = split_compound(word, self._language, self._translated)
        if len(parts) > 1:
            return [self._copies[kind].get(part, [""])[0] for part in reversed(parts)]
        plain = unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode()
        nearest = process.extractOne(
            plain,
            self._by_initial.get((kind, plain[:1]), ()),
            scorer=Levenshtein.normalized_distance,
            score_cutoff=_FARTHEST_COGNATE if len(plain) >= _SHORTEST_COGNATE else 0,
        )
        return [nearest[0]] if nearest else []

    @cached_property
    def _by_initial(self) -> dict[tuple[str, str], list[str]]:
        groups = defaultdict(list)
        for kind, lemmas in self._known.items():
            for lemma in sorted(lemmas):
                groups[kind, lemma[:1]].append(lemma)
        return dict(groups)

    def _phrase(self, tokens: list[Token], index: int, kind: str) -> str:
        """Give a verb with its particle, or a word with the next one."""
        if kind not in NEGATED:
            return ""
        first = tokens[index]
        following = [t for t in tokens[index + 1 : index + 1 + _FARTHEST_PARTICLE] if t.form != "-"]
        for distance, token in enumerate(following):
            if not distance or (kind == FRAME and token.lemma in self._particles):
                for phrase in (
                    f"{first.lemma}-{token.lemma}",
                    f"{first.form}-{token.form}".lower(),
                ):
                    if phrase in self._known[kind]:
                        return phrase
        return ""
