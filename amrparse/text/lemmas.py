"""Dictionary forms: the language's table first, then simplemma, then the table's endings."""

from simplemma.strategies import DefaultStrategy, DictionaryLookupStrategy
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from amrparse.text.languages import Language

_LONGEST_WORD = 40
_SHORTEST_STEM = 3


def lemmatize(word: str, language: Language) -> str:
    """Give the lower-case lemma of a lower-case word; the word itself if none is known."""
    if word in language.lemmas:
        return language.lemmas[word]
    if not word.isalpha() or not 1 < len(word) <= _LONGEST_WORD:
        return word
    if language.code in SUPPORTED_LANGUAGES and (
        lemma := DefaultStrategy().get_lemma(word, language.code)
    ):
        return plain_lemma(lemma)
    for ending, replacement in language.endings.items():
        if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
            return word.removesuffix(ending) + replacement
    return word


def look_up(word: str, language: Language) -> str:
    """Give the lemma of a word that is in simplemma's dictionary, and otherwise ``""``."""
    if language.code not in SUPPORTED_LANGUAGES:
        return ""
    return plain_lemma(DictionaryLookupStrategy().get_lemma(word, language.code) or "")


def plain_lemma(lemma: str) -> str:
    """Lower the case, and drop the marks that Dutch treebanks put in compounds: ``op_bellen``."""
    return lemma.lower().replace("_", "")
