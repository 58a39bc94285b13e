"""A graph as a list of nodes, constants included, with its edges between their indices.

This is the form that Lyu & Titov's model predicts. Senses are set apart from lemmas, ``:wiki`` from
the edges, and the strings of a name are one node.
"""

import re
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from amrparse.amr.alignments import Aligned
from amrparse.amr.syntax import read_triples

FRAME, CONCEPT, NUMBER, STRING, CONSTANT = KINDS = (
    "frame",
    "concept",
    "number",
    "string",
    "constant",
)
NUMERAL = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
# The symbols that AMR defines, and the roles that each can be the value of.
CONSTANT_ROLES = {"-": (":polarity", ":polite"), "+": (":polite",)} | dict.fromkeys(
    ("imperative", "expressive", "interrogative"), (":mode",)
)

_FRAME = re.compile(r"([^\"]+)-([0-9]{2,3})")
_OPERAND = re.compile(r":op([0-9]{1,9})")
_ESCAPE = re.compile(r"\\(.)")
# Roles that end in -of without being inverted.
_OF_ROLES = (":consist-of", ":prep-on-behalf-of", ":prep-out-of")

Edge = tuple[int, str, int]


class Node(NamedTuple):
    """A concept or a constant. A string's lemma has no quotes, and only a frame has a sense."""

    kind: str
    lemma: str
    sense: str = ""

    @property
    def is_variable(self) -> bool:
        """Whether the node is a concept, which can have edges of its own."""
        return self.kind in (FRAME, CONCEPT)

    @property
    def text(self) -> str:
        """The node as PENMAN writes it."""
        if self.kind == STRING:
            return '"' + self.lemma.replace("\\", "\\\\").replace('"', '\\"') + '"'
        return f"{self.lemma}-{self.sense}" if self.sense else self.lemma


@dataclass(slots=True)
class NodeGraph:
    """Nodes in the order in which they are written, so the root is the first.

    Attributes:
        nodes: The nodes.
        edges: ``(head, role, dependent)``, in the direction of :func:`directed`.
        parents: For each node but the root, the node that it is written in and the role as written.
        keys: For each node, its variable or the triples that it stands for.
        wiki: The ``:wiki`` value of each node that has one.
    """

    nodes: list[Node] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    parents: list[tuple[int, str]] = field(default_factory=list)
    keys: list[tuple[Aligned, ...]] = field(default_factory=list)
    wiki: dict[int, str] = field(default_factory=dict)


@lru_cache(maxsize=2**16)
def concept_node(text: str) -> Node:
    """Read what follows the slash: ``want-01`` is a frame, and ``boy`` a concept."""
    frame = _FRAME.fullmatch(text)
    return Node(FRAME, frame[1], frame[2]) if frame else Node(CONCEPT, text)


def constant_node(text: str) -> Node:
    """Read the value of an attribute. A symbol that AMR does not define counts as a string."""
    if text.startswith('"'):
        return Node(STRING, _ESCAPE.sub(r"\1", text[1:-1]))
    if text in CONSTANT_ROLES:
        return Node(CONSTANT, text)
    return Node(NUMBER if NUMERAL.fullmatch(text) else STRING, text)


def inverse(role: str) -> str:
    """Give the role that says the same from the other end."""
    if role in (":mod", ":domain"):
        return ":domain" if role == ":mod" else ":mod"
    return role[:-3] if role.endswith("-of") and role not in _OF_ROLES else f"{role}-of"


def directed(source: int, role: str, target: int) -> Edge:
    """Turn an edge between variables so that its role is neither inverted nor ``:domain``."""
    if role == ":domain" or (role.endswith("-of") and role not in _OF_ROLES):
        return directed(target, inverse(role), source)
    if f"{role}-of" in _OF_ROLES:
        return target, f"{role}-of", source
    return source, role, target


def read_nodes(text: str) -> NodeGraph:
    """Read a checked PENMAN text."""
    triples = read_triples(text)
    concepts = {source: target for source, role, target in triples if role == ":instance"}
    names = defaultdict(list)
    for source, role, target in triples:
        operand = concepts[source] == "name" and _OPERAND.fullmatch(role)
        if operand and target not in concepts:
            names[source].append((int(operand[1]), (source, role, target)))

    graph, indices, links = NodeGraph(), dict[str, int](), list[tuple[str, str, str]]()
    in_names = {triple for operands in names.values() for _, triple in operands}

    def add(node: Node, parent: int, role: str, *keys: Aligned) -> None:
        if not node.is_variable:
            graph.edges.append((parent, role, len(graph.nodes)))
        graph.nodes.append(node)
        graph.parents.append((parent, sys.intern(role)))
        graph.keys.append(keys)

    for triple in dict.fromkeys(triples):
        source, role, target = triple
        if role == ":instance":
            indices[source] = len(graph.nodes)
            add(concept_node(target), *_parent(source, links, indices), source)
            if operands := [operand for _, operand in sorted(set(names.get(source, ())))]:
                words = " ".join(constant_node(operand[2]).lemma for operand in operands)
                add(Node(STRING, words), indices[source], ":op1", *operands)
        elif target in concepts:
            links.append(triple)
        elif role == ":wiki":
            graph.wiki[indices[source]] = target
        elif triple not in in_names:
            add(constant_node(target), indices[source], role, triple)
    edges = (directed(indices[head], sys.intern(role), indices[to]) for head, role, to in links)
    graph.edges += dict.fromkeys(edges)
    return graph


def _parent(
    variable: str, links: list[tuple[str, str, str]], indices: dict[str, int]
) -> tuple[int, str]:
    """Find where a variable is declared: in the last edge that was written to it."""
    for source, role, target in reversed(links):
        if variable == target:
            return indices.get(source, -1), role
        if variable == source:
            return indices.get(target, -1), f"{role}-of"
    return -1, ""
