"""Split pronouns off the end of a verb: *dámelo* is *da*, *me* and *lo*.

Only an infinitive, a gerund or an imperative takes them. The last two then need a written accent,
which tells *cómprate* from *compraste*.
"""

import re

from amrparse.text.languages import Language
from amrparse.text.lemmas import look_up

_UNSTRESSED = str.maketrans("áéíóúÁÉÍÓÚ", "aeiouAEIOU")


def split_enclitics(form: str, language: Language) -> list[str]:
    """Give a verb and its one or two pronouns, or nothing if the word is not made that way.

    The verb loses the accent that the pronouns gave it. The parts are as long as the word.
    """
    word = form.lower()
    if len(word) != len(form) or word in language.lemmas or word in language.tags:
        return []
    for last in language.enclitics:
        if not word.endswith(last):
            continue
        for first in (*language.enclitics, ""):
            cut = len(word) - len(first + last)
            if cut < 2 or not word.endswith(first + last):
                continue
            for host in (form[:cut], form[:cut].translate(_UNSTRESSED)):
                if _is_host(host.lower(), word, language):
                    parts = [host, form[cut : -len(last)], form[-len(last) :]]
                    return [part for part in parts if part]
    return []


def _is_host(host: str, word: str, language: Language) -> bool:
    """Tell whether the dictionary reads ``word`` as the verb form ``host`` with more after it."""
    endings = language.infinitive_endings
    host_lemma, word_lemma = look_up(host, language), look_up(word, language)
    if host.endswith(endings):
        # A reflexive verb may be listed with its pronoun.
        return host_lemma == host and word_lemma in ("", host, host + "se")
    if word.startswith(host) or not re.fullmatch(language.stressed_hosts, host):
        return False
    if word_lemma and _is_noun(word, word_lemma, language):
        return False
    # The "compra" of "cómpralo" is listed as a noun, but its plural imperative is not.
    return host_lemma.endswith(endings) or look_up(host + "n", language).endswith(endings)


def _is_noun(word: str, lemma: str, language: Language) -> bool:
    return word in (lemma + "s", lemma + "es") or lemma == word == look_up(word + "s", language)
