"""The inverse of re-categorization: from units at their tokens to nodes."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from amrparse.amr.nodes import STRING, Edge, Node
from amrparse.amr.token import Token
from amrparse.graph.units import PIECE, Unit, template, unit_nodes

_JOINING_MARKS = ("-", "/")

Word = tuple[str, tuple[int, ...]]


@dataclass(slots=True)
class Draft:
    """A graph in the making.

    Attributes:
        nodes: Its nodes.
        owners: The index of each node's unit.
        tokens: The token indices of each node.
        words: The words of each string node, each with its own token indices.
        edges: The probability of each edge; at first those inside the units.
        chances: The probability of each node.
    """

    nodes: list[Node] = field(default_factory=list)
    owners: list[int] = field(default_factory=list)
    tokens: list[tuple[int, ...]] = field(default_factory=list)
    words: dict[int, list[Word]] = field(default_factory=dict)
    edges: dict[Edge, float] = field(default_factory=dict)
    chances: list[float] = field(default_factory=list)


def unpack(units: Sequence[Unit], chances: Sequence[float], tokens: list[Token]) -> Draft:
    """Give the nodes of the units. Each piece continues the last string before it."""
    draft = Draft()
    string = first_of_string = 0
    for owner, (category, lemma, entity, token, _) in enumerate(units):
        if category == PIECE:
            _extend(draft.words[string], lemma, token, tokens)
            for index in range(first_of_string, string + 1):
                draft.tokens[index] += (token,)
            draft.nodes[string] = Node(STRING, " ".join(word for word, _ in draft.words[string]))
            draft.chances[string] *= chances[owner]
            continue
        first, (_, edges, gap, kind, _) = len(draft.nodes), template(category)
        for node in unit_nodes(category, lemma, entity):
            draft.nodes.append(node)
            draft.owners.append(owner)
            draft.tokens.append((token,))
            draft.chances.append(chances[owner])
        for head, role, dependent in edges:
            draft.edges[first + head, role, first + dependent] = 1.0
        if kind == STRING:
            string, first_of_string = first + gap, first
            draft.words[string] = [(word, (token,)) for word in lemma.split() or [lemma]]
    return draft


def _extend(words: list[Word], piece: str, index: int, tokens: list[Token]) -> None:
    """Add a piece to a string: to its last word if the text, raw or tokenised, has them as one."""
    last, indices = words[-1]
    first, *others = piece.split()
    is_joined = indices[-1] == index - 1 and (
        tokens[index - 1].end == tokens[index].start
        or first.startswith((*_JOINING_MARKS, "'", "."))
        or last.endswith(_JOINING_MARKS)
    )
    if is_joined:
        words[-1] = last + first, (*indices, index)
    words += [(word, (index,)) for word in (others if is_joined else (first, *others))]
