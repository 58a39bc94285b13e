"""Dictionary forms: the language's table first, then simplemma."""

import simplemma
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from amrparse.text.languages import Language

_LONGEST_WORD = 40


def lemmatize(word: str, language: Language) -> str:
    """Give the lower-case lemma of a lower-case word; the word itself if none is known."""
    if word in language.lemmas:
        return language.lemmas[word]
    if word.isalpha() and 1 < len(word) <= _LONGEST_WORD and language.code in SUPPORTED_LANGUAGES:
        return simplemma.lemmatize(word, language.code).lower()
    return word
