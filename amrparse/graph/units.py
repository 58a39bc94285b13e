"""Re-categorization: group the nodes that one word stands for into a unit, and back again.

A unit's category is a chain of nodes as PENMAN nests them, with a gap for its lemma. *Teacher* is
the lemma ``teach`` in the category ``person :ARG0-of <frame>``, and a lone node has a category
such as ``<concept>``. A string of several tokens has a unit for each, of which the first owns the
nodes. The rules are Tables 2 and 3 of Lyu & Titov's supplement.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from amrparse.amr.nodes import (
    CONCEPT,
    CONSTANT,
    KINDS,
    STRING,
    Edge,
    Node,
    NodeGraph,
    concept_node,
    directed,
)
from amrparse.amr.token import Token
from amrparse.lexicon.copying import NEGATED, Offers

ENTITY = "<entity>"
PIECE = "<piece>"
NAME = "name :op1 <string>"
NAMED_ENTITY = f"{ENTITY} :name {NAME}"
BASIC_CATEGORIES = (*(f"<{kind}>" for kind in KINDS), PIECE, NAME)
# The most tokens, such as marks, that may stand between two pieces of a string.
MAX_GAP = 2

_ROLE_FRAME = "have-(?:org|rel)-role-91"
_ANY = "<(?:frame|concept)>"
# A node belongs to the first rule that takes it.
_RULES = [
    re.compile(rule)
    for rule in (
        f"person :ARG0-of {_ROLE_FRAME} :ARG2 {_ANY}",
        f"{_ROLE_FRAME} :ARG2 {_ANY}",
        f"person :ARG0-of {_ROLE_FRAME} :ARG1 {_ANY}",
        r"[a-z-]+-entity :\S+ <(?:number|string)>",
        "date-entity :(?:weekday|dayperiod|season) <concept>",
        "[a-z-]+-quantity :unit <concept>",
        "monetary-quantity :(?:ARG[12]-of <frame>|quant <(?:number|concept)>)",
        "temporal-quantity :ARG3-of <frame>",
        "person :ARG[01]-of <frame>",
        "thing :ARG[012]-of <frame>",
        f"{_ANY} :degree most",
    )
]
_PRIMARY = re.compile(rf"person|thing|{_ROLE_FRAME}|[a-z-]+-(?:entity|quantity)")
_NEGATIVE = Node(CONSTANT, "-")


class Unit(NamedTuple):
    """What one token stands for.

    Attributes:
        category: The chain of nodes.
        lemma: What fills its gap.
        entity: The concept of a named entity, or ``""``.
        token: The token's index, or -1 while that is unknown.
        nodes: In training, the indices of its nodes in the graph.
    """

    category: str
    lemma: str
    entity: str = ""
    token: int = -1
    nodes: tuple[int, ...] = ()


class Template(NamedTuple):
    """A category taken apart.

    Attributes:
        parts: Each node, or its gap.
        edges: The edges between them.
        gap: The index of the lemma's node.
        kind: Its kind.
        source: The kind that the lemma is copied as: another if the chain negates it.
    """

    parts: tuple[str, ...]
    edges: tuple[Edge, ...]
    gap: int
    kind: str
    source: str


@cache
def template(category: str) -> Template:
    """Take a category apart."""
    if category == PIECE:
        return Template((), (), 0, STRING, STRING)
    parts, roles = category.split()[::2], category.split()[1::2]
    gap = next(index for index, part in enumerate(parts) if part[1:-1] in KINDS)
    kind = parts[gap][1:-1]
    edges = [
        (index, role, index + 1)
        if index + 1 == gap and kind not in NEGATED
        else directed(index, role, index + 1)
        for index, role in enumerate(roles)
    ]
    source = NEGATED[kind] if parts[-1] == _NEGATIVE.lemma else kind
    return Template(tuple(parts), tuple(edges), gap, kind, source)


@lru_cache(maxsize=2**15)
def unit_nodes(category: str, lemma: str, entity: str) -> tuple[Node, ...]:
    """Give the nodes of a unit. A frame in the gap has no sense yet."""
    parts, _, gap, kind, _ = template(category)
    return tuple(
        Node(kind, lemma)
        if index == gap
        else _NEGATIVE
        if part == _NEGATIVE.lemma
        else concept_node(entity if part == ENTITY else part)
        for index, part in enumerate(parts)
    )


def pack(graph: NodeGraph, tokens: list[Token], offers: Offers) -> list[Unit]:
    """Group a graph's nodes into units, in the order of the graph.

    Args:
        graph: The graph.
        tokens: Its sentence.
        offers: What the sentence can be copied to. A node with a word of its own stays alone.
    """
    children: list[list[int]] = [[] for _ in graph.nodes]
    # Sorted by role, so that the same part of each date owns its date-entity.
    for index, (parent, _) in sorted(enumerate(graph.parents), key=lambda item: item[1][1]):
        if parent >= 0:
            children[parent].append(index)
    groups, taken = [], set[int]()
    for category, chain in _chains(graph, children, offers):
        if taken.isdisjoint(chain):
            taken.update(chain)
            groups.append((chain, category))

    units, claimed = [], set[int]()
    for chain, category in sorted(groups):
        node = graph.nodes[chain[template(category).gap]]
        entity = graph.nodes[chain[0]].text if category == NAMED_ENTITY else ""
        span = _find_string(node.lemma, tokens, claimed) if node.kind == STRING else []
        claimed.update(span)
        if span:
            units.append(Unit(category, tokens[span[0]].form, entity, span[0], chain))
            units += [Unit(PIECE, tokens[index].form, token=index) for index in span[1:]]
        else:
            units.append(Unit(category, node.lemma, entity, nodes=chain))
    return units


def split(unit: Unit, graph: NodeGraph) -> list[Unit]:
    """Undo the grouping of a unit whose category or entity is too rare to learn."""
    if unit.category == NAMED_ENTITY:
        name = Unit(NAME, unit.lemma, "", unit.token, unit.nodes[1:])
        return [_lone(unit.nodes[0], graph), name]
    units = [_lone(index, graph) for index in unit.nodes]
    gap = template(unit.category).gap
    units[gap] = units[gap]._replace(lemma=unit.lemma, token=unit.token)
    return units


def _lone(index: int, graph: NodeGraph) -> Unit:
    node = graph.nodes[index]
    return Unit(f"<{node.kind}>", node.lemma, nodes=(index,))


def _chains(
    graph: NodeGraph, children: list[list[int]], offers: Offers
) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Yield each category that a chain of nodes could have, the most pressing first."""
    nodes, parents = graph.nodes, graph.parents
    for index, node in enumerate(nodes):
        name, role = parents[index]
        if node.kind == STRING and role == ":op1" and nodes[name].text == "name":
            if parents[name][1] == ":name" and parents[name][0] >= 0:
                yield NAMED_ENTITY, (parents[name][0], name, index)
            yield NAME, (name, index)

    counts = Counter(node.lemma for node in nodes)
    found: list[tuple[str, tuple[int, ...]]] = []
    for index, node in enumerate(nodes):
        has_word = len(offers.get((CONCEPT, node.lemma), ())) >= counts[node.lemma]
        if node.is_variable and _PRIMARY.fullmatch(node.text):
            if not has_word or node.lemma not in ("person", "thing"):
                found += _descents(graph, children, node.text, (index,), depth=2)
        elif node.lemma == "most" and not has_word and (parent := parents[index][0]) >= 0:
            found.append((f"<{nodes[parent].kind}> {parents[index][1]} most", (parent, index)))
    ranked = [(rank, item) for item in found if (rank := _rank(item[0])) is not None]
    yield from (item for _, item in sorted(ranked, key=lambda entry: entry[0]))

    for index, node in enumerate(nodes):
        if node == _NEGATIVE and parents[index][1] == ":polarity":
            kind, lemma, _ = nodes[parents[index][0]]
            if (NEGATED[kind], lemma) in offers and (kind, lemma) not in offers:
                yield f"<{kind}> :polarity -", (parents[index][0], index)
    yield from ((f"<{node.kind}>", (index,)) for index, node in enumerate(nodes))


def _descents(
    graph: NodeGraph, children: list[list[int]], prefix: str, chain: tuple[int, ...], depth: int
) -> Iterator[tuple[str, tuple[int, ...]]]:
    for child in children[chain[-1]]:
        node, role = graph.nodes[child], graph.parents[child][1]
        if node.sense != "91":
            yield f"{prefix} {role} <{node.kind}>", (*chain, child)
        elif depth > 1:
            longer = f"{prefix} {role} {node.text}"
            yield from _descents(graph, children, longer, (*chain, child), depth - 1)


@lru_cache(maxsize=2**12)
def _rank(category: str) -> int | None:
    return next((rank for rank, rule in enumerate(_RULES) if rule.fullmatch(category)), None)


def _find_string(text: str, tokens: Sequence[Token], claimed: set[int]) -> list[int]:
    """Find the tokens that spell a string, if possible where no other string begins."""
    target = "".join(text.lower().split())
    words = [token.form.lower().replace(" ", "") for token in tokens]
    spans = []
    for start in (index for index, word in enumerate(words) if target.startswith(word)):
        rest, span = target, list[int]()
        for index in range(start, len(words)):
            if rest.startswith(words[index]):
                rest = rest[len(words[index]) :]
                span.append(index)
            elif words[index][0].isalnum() or index - span[-1] > MAX_GAP:
                break
        if not rest:
            spans.append(span)
    return min(spans, key=lambda span: span[0] in claimed, default=[])
