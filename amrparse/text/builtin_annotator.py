"""The annotator that needs no download: a dictionary for lemmas, and rules for the rest.

Its tags are coarse. Closed classes are listed in the language's table, and other words are
guessed from their shape, which is enough to tell the aligner which words carry no concept.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from amrparse.amr.token import Token
from amrparse.text.languages import get_language
from amrparse.text.lemmas import lemmatize
from amrparse.text.scanner import EMAIL, URL
from amrparse.text.separable_verbs import join_separable_verbs
from amrparse.text.tokens import tokenize

_ADDRESS = re.compile(rf"(?P<URL>{URL}|[\w.-]+\.[a-z]{{2,3}}/.*)|(?P<EMAIL>{EMAIL})", re.IGNORECASE)
_MARK_TAGS = {
    **dict.fromkeys(".?!¿¡", "."),
    **dict.fromkeys((":", ";", "--", "..."), ":"),
    **dict.fromkeys("([{", "-LRB-"),
    **dict.fromkeys(")]}", "-RRB-"),
    **dict.fromkeys("\"'", "''"),
    **dict.fromkeys("$£€¥", "$"),
    **{",": ",", "-": "HYPH"},
}
# Lemmas, or their tags, that depend on the token before.
_AMBIGUOUS = frozenset(("'s", "'", "have", "will", "can", "might", "may", "we"))
_SUBJECTS_OF_IS = frozenset(
    ("he", "she", "it", "that", "there", "here", "what", "who", "where", "how")
)


class BuiltinAnnotator:
    """Annotates without a model. It has no state, so threads can share it and it pickles."""

    def annotate(self, sentences: Sequence[str], language: str = "en") -> list[list[Token]]:
        """Give the annotated tokens of each sentence, in order."""
        return [_annotate(sentence, language) for sentence in sentences]


def address_type(form: str) -> str:
    """Give ``"URL"`` or ``"EMAIL"`` for a token that is one, and otherwise ``""``."""
    match = _ADDRESS.fullmatch(form)
    return (match.lastgroup or "") if match else ""


def _annotate(sentence: str, language: str) -> list[Token]:
    tokens: list[Token] = []
    for text, start, end, form, _, _, _, value in tokenize(sentence, language):
        lemma, tag, entity = _describe(form, value, not tokens, language)
        if lemma in _AMBIGUOUS and tokens and language == "en":
            lemma, tag = _in_english_context(form, lemma, tag, tokens[-1])
        tokens.append(tuple.__new__(Token, (text, start, end, form, lemma, tag, entity, value)))
    if (table := get_language(language)).separable_verbs:
        join_separable_verbs(tokens, table)
    return tokens


@lru_cache(maxsize=2**16)
def _describe(form: str, value: str, is_first: bool, code: str) -> tuple[str, str, str]:
    """Give a word's lemma, tag and entity type, out of context."""
    language, word = get_language(code), form.lower()
    if address := address_type(form):
        return word, "ADD", address
    if form == "US":
        return word, "NNP", "NAME"
    if word in language.tags:
        return lemmatize(word, language), language.tags[word], "O"
    if ":" in value:
        return word, "CD", "TIME"
    if word in language.numerals.ordinals:
        return word, "JJ", "ORDINAL"
    is_position = word[0].isalpha() and word[-1].isdigit() and " " not in word
    if value and word not in language.numerals.values and not is_position:
        return word, "CD", "NUMBER"
    if not any(character.isalnum() for character in word):
        return word, _MARK_TAGS.get(word, "SYM"), "O"
    lemma = lemmatize(word, language)
    if form[is_first:] != word[is_first:]:
        return lemma, "NNP", "NAME"
    for ending, tag in language.suffix_tags.items():
        if word.endswith(ending) and (lemma != word or tag == "RB"):
            return lemma, tag, "O"
    return lemma, "NN", "O"


def _in_english_context(form: str, lemma: str, tag: str, previous: Token) -> tuple[str, str]:
    if lemma == "we" and form == "us" and previous.lemma == "the":
        return "us", "NNP"
    if lemma == "'s" and previous.lemma == "let":
        return "we", "PRP"
    if lemma == "'s" and previous.lemma in _SUBJECTS_OF_IS:
        return "be", "VBZ"
    if lemma == "'" and previous.pos in ("NNS", "NNP") and previous.form.endswith("s"):
        return lemma, "POS"
    if lemma == "have" and tag == "VBP" and previous.pos in ("TO", "MD"):
        return lemma, "VB"
    if tag == "MD" and (previous.pos in ("IN", "PRP$", "POS") or previous.lemma in ("a", "the")):
        return lemma, "NN"
    return lemma, tag
