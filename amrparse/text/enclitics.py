"""Split pronouns off the end of a verb: *dámelo* is *da*, *me* and *lo*."""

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
            for host in (form[:cut].translate(_UNSTRESSED), form[:cut]):
                if _is_host(host.lower(), word, language):
                    parts = [host, form[cut : -len(last)], form[-len(last) :]]
                    return [part for part in parts if part]
    return []


def _is_host(host: str, word: str, language: Language) -> bool:
    """Tell whether the dictionary reads ``word`` as the verb form ``host`` with more after it."""
    endings = language.infinitive_endings
    host_lemma, word_lemma = look_up(host, language), look_up(word, language)
    is_stressed = not word.startswith(host)
    if not word_lemma:  # Names are unknown too, so the host has to look the part.
        return host_lemma.endswith(endings) and (is_stressed or host == host_lemma)
    if not host_lemma or not word_lemma.endswith(endings):
        return False
    # The "compra" of "cómpralo" is listed as a noun.
    return host_lemma == word_lemma or (is_stressed and host[:-1] == word_lemma[:-2])
