"""The numbered symbols of a graph model. Fine-tuning only ever appends to them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields
from functools import cached_property

from amrparse.amr.nodes import KINDS, Node
from amrparse.graph.units import BASIC_CATEGORIES
from amrparse.lexicon.copying import MODES

# The outcomes of the lemma softmax that are no lemma: these two, then the modes of copying.
NULL, UNKNOWN, FIRST_MODE = 0, 1, 2
FIRST_LEMMA = FIRST_MODE + len(MODES)


class Symbols(list[str]):
    """A list that knows the number of each item. Number 0 stands for none, or for unknown."""

    @cached_property
    def numbers(self) -> dict[str, int]:
        """The number of each symbol."""
        return {symbol: number for number, symbol in enumerate(self)}

    def number(self, symbol: str) -> int:
        """Give the number of a symbol, or 0."""
        return self.numbers.get(symbol, 0)

    def extended(self, symbols: Iterable[str]) -> "Symbols":
        """Give a copy with the new symbols at its end."""
        return Symbols(dict.fromkeys([*self, *symbols]))


def _starting(*first: str) -> Callable[[], Symbols]:
    return lambda: Symbols(["", *first])


@dataclass(repr=False)
class Vocabulary:
    """All the lists of symbols.

    Attributes:
        categories: Of units.
        entities: The concepts that named entities have.
        lemmas: The outcomes of the lemma softmax; its lemmas are written by :func:`label`.
        labels: The nodes that have an embedding, written in the same way.
        roles: Of edges.
        words: The BiLSTMs' input words.
        word_lemmas: Their lemmas.
        tags: Their parts of speech.
        word_entities: Their named-entity tags.
    """

    categories: Symbols = field(default_factory=_starting(*BASIC_CATEGORIES))
    entities: Symbols = field(default_factory=_starting())
    lemmas: Symbols = field(default_factory=_starting("unknown", *MODES))
    labels: Symbols = field(default_factory=_starting(*KINDS))
    roles: Symbols = field(default_factory=_starting(":mod"))
    words: Symbols = field(default_factory=_starting())
    word_lemmas: Symbols = field(default_factory=_starting())
    tags: Symbols = field(default_factory=_starting())
    word_entities: Symbols = field(default_factory=_starting())

    def __post_init__(self) -> None:
        for each in fields(self):
            setattr(self, each.name, Symbols(getattr(self, each.name)))

    def label_number(self, node: Node) -> int:
        """Give the number of a node's label, or else of its kind."""
        numbers = self.labels.numbers
        return numbers.get(label(node.kind, node.lemma)) or numbers[node.kind]


def label(kind: str, lemma: str) -> str:
    """Write a node without its sense: ``frame want``."""
    return f"{kind} {lemma}"
