"""Find the verb that a stranded particle belongs to: *belt ... op* is *opbellen*."""

from amrparse.amr.token import Token
from amrparse.text.languages import Language
from amrparse.text.lemmas import look_up

_FARTHEST_PARTICLE = 20  # Tokens after the verb.
_CLAUSE_ENDS = frozenset((".", ",", ":", "''", "-LRB-", "-RRB-"))
_AFTER_PARTICLE = _CLAUSE_ENDS | {"CC", "IN", "WP", "WRB"}
_BEFORE_NOUN = frozenset(("IN", "PRP$"))


def join_separable_verbs(tokens: list[Token], language: Language) -> None:
    """Give each such verb its whole lemma, and tag its particle ``RP``, in place.

    A word counts as a particle only where it has no object of its own, and only if the
    dictionary has the joined verb.
    """
    for index, token in enumerate(tokens):
        particle = token.form.lower()
        if particle not in language.particles:
            continue
        for candidate in _candidates(tokens, index, language):
            if lemma := _joined(particle, tokens[candidate], language):
                tokens[candidate] = tokens[candidate]._replace(lemma=lemma, pos="VB", entity="O")
                tokens[index] = token._replace(lemma=particle, pos="RP")
                break


def _candidates(tokens: list[Token], particle: int, language: Language) -> list[int]:
    """List where the verb of a particle may stand, the likeliest place first."""
    following = tokens[particle + 1].pos if particle + 1 < len(tokens) else "."
    if following in ("TO", "IN") and tokens[particle].lemma in language.purpose_markers:
        return []
    if following == "TO":  # "op te bellen"
        return [particle + 2] if particle + 2 < len(tokens) else []
    has_object = following in ("WP", "WRB") and tokens[particle].pos == "IN"  # "over wat"
    is_object = particle > 0 and tokens[particle - 1].pos == "IN"  # "naar buiten"
    if following not in _AFTER_PARTICLE or has_object or is_object:
        return []
    # The finite verb comes early in its clause. A conjunction may or may not begin a new one.
    places: list[int] = []
    stretch: list[int] = []
    for index in reversed(range(max(0, particle - _FARTHEST_PARTICLE), particle)):
        if tokens[index].pos in _CLAUSE_ENDS:
            break
        if tokens[index].pos == "CC":
            places, stretch = places + stretch, []
        elif index == 0 or not _announces_noun(tokens[index - 1], index - 1):
            stretch.insert(0, index)
    return places + stretch


def _announces_noun(token: Token, index: int) -> bool:
    # A determiner that opens the sentence may be its subject: "Dat komt voor."
    return token.pos in _BEFORE_NOUN or (token.pos == "DT" and index > 0)


def _joined(particle: str, verb: Token, language: Language) -> str:
    form = verb.form.lower()
    if not form.isalpha() or form in language.tags:
        return ""
    # The dictionary reads "vraag" and "opstap" as nouns, but not "afvraag" and "opstapt".
    for word in (form, verb.lemma, form + "t"):
        lemma = language.lemmas.get(particle + word) or look_up(particle + word, language)
        if lemma.startswith(particle) and lemma.endswith(language.infinitive_endings):
            return lemma
    return ""
