"""The stretch of a sentence that a node is aligned to."""

from typing import NamedTuple


class Token(NamedTuple):
    """A word, a mark, or several words that stand for one number or concept.

    Attributes:
        text: Exactly ``sentence[start:end]``.
        start: Offset of the first character.
        end: Offset just past the last character.
        form: The text as models read it: case kept, but quotes, dashes, Unicode composition
            and white space normalised. Never empty.
        lemma: The dictionary form, in lower case.
        pos: Part of speech, as a Penn Treebank tag where the annotator has them.
        entity: Named-entity type, or ``"O"``.
        value: The constant that AMR writes for a number, month or clock time (``3200000``,
            ``2``, ``17:30``), or ``""``.
    """

    text: str
    start: int
    end: int
    form: str
    lemma: str = ""
    pos: str = ""
    entity: str = "O"
    value: str = ""
