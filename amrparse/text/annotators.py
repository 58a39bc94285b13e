"""Annotators add a lemma, a part of speech and an entity type to each token."""

from collections.abc import Sequence
from typing import Protocol

from amrparse.amr.token import Token
from amrparse.errors import AmrparseError


class Annotator(Protocol):
    """Anything that annotates the tokens of :func:`amrparse.text.tokens.tokenize`."""

    def annotate(self, sentences: Sequence[str], language: str = "en") -> list[list[Token]]:
        """Give the annotated tokens of each sentence, in order."""
        ...


def load_annotator(name: str) -> Annotator:
    """Make the annotator called ``"builtin"`` or ``"stanza"``.

    Raises:
        AmrparseError: If the name is another.
    """
    if name == "builtin":
        from amrparse.text.builtin_annotator import BuiltinAnnotator

        return BuiltinAnnotator()
    if name == "stanza":
        from amrparse.text.stanza_annotator import StanzaAnnotator

        return StanzaAnnotator()
    raise AmrparseError(f"Unknown annotator {name!r}. Known annotators: builtin, stanza.")
