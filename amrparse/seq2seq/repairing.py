"""From any list of tokens to a valid graph, in one pass that mends as it reads.

- A pointer or a bracket that is followed by a label defines a node; the other is supplied.
- A pointer that is defined again gets a new variable, which later references use.
- A node without a concept is a ``thing``, and one without a role is a ``:mod``.
- Valueless roles, stray labels, repeated edges and references to no node are dropped.
- Open brackets are closed. Roles after the last bracket go to the root, and several roots are
  joined by ``and``.

Tokens without any concept give ``(a / amr-empty)``.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

import penman

from amrparse.amr import syntax
from amrparse.amr.parse import Triple
from amrparse.errors import AmrparseError
from amrparse.seq2seq.linearization import CLOSE, NEGATION, OPEN, POINTER, pointer

_ROLE = re.compile(r':(?!(?:instance)?(?:-of)*$)[^\s"()/:~]+', re.ASCII)
_LABEL = re.compile(rf'(?!#)[^\s"()/:~]+|{syntax.STRING}', re.ASCII)
_FORBIDDEN = re.compile(r'[\s"()/:~#]+')
# Room is left for what repair adds: quotes, variables, indentation and an ``and`` at the root.
_MAX_CHARACTERS = syntax.MAX_CHARACTERS // 2


@dataclass(frozen=True)
class Repaired:
    """The graph of some tokens.

    Attributes:
        tree: The graph as it is written.
        status: ``"ok"`` if nothing was mended, ``"fixed"``, or ``"backoff"`` for ``amr-empty``.
        nodes: For each variable, the position of its concept among the tokens, unless supplied.
        edges: For each other triple, the positions of its role and value, unless supplied.
    """

    tree: penman.Tree
    status: Literal["ok", "fixed", "backoff"]
    nodes: dict[str, int | None] = field(default_factory=dict)
    edges: dict[Triple, tuple[int | None, int | None]] = field(default_factory=dict)

    @property
    def graph(self) -> penman.Graph:
        """The graph, built anew each time."""
        return penman.interpret(self.tree)


def delinearize(tokens: Iterable[str]) -> penman.Graph:
    """Build the graph of any tokens. ``repair`` also tells whether they had to be mended."""
    return repair(tokens).graph


def repair(tokens: Iterable[str]) -> Repaired:
    """Build the graph of any tokens, and say how well formed they were.

    Raises:
        AmrparseError: ``tokens`` is a lone string, or holds something other than strings.
    """
    listed = list(tokens) if isinstance(tokens, Iterable) else [tokens]
    if isinstance(tokens, str) or not all(isinstance(token, str) for token in listed):
        raise AmrparseError("expected a list of strings, such as linearize gives")
    reader = _Reader(listed)
    if all(node.position is None for node in reader.nodes):
        return Repaired(penman.Tree(("a", [("/", "amr-empty")])), "backoff", {"a": None})
    return _Writer(reader).finish()


@dataclass(eq=False)
class _Node:
    concept: str
    position: int | None
    branches: list["_Branch"] = field(default_factory=list)


@dataclass
class _Branch:
    """A role and its value: a node defined here, a constant, or else a reference to a pointer."""

    role: str
    role_position: int | None
    value_position: int | None
    node: _Node | None = None
    constant: str | None = None
    pointer: str | None = None


class _Reader:
    """Reads tokens into trees of nodes, and notes whether any was out of place."""

    def __init__(self, tokens: Sequence[str]):
        self.nodes: list[_Node] = []
        self.roots: list[_Node] = []
        self.pointers: dict[str, _Node] = {}
        self.is_mended = False
        self._tokens, self._position = tokens, 0
        self._open: list[_Node] = []
        self._role: int | None = None
        self._roles = self._characters = 0
        while self._position < len(tokens) and self._has_room():
            self._step()
        self.is_mended |= bool(self._open) or self._role is not None or self._position < len(tokens)

    def _has_room(self) -> bool:
        return (
            len(self.nodes) < syntax.MAX_NODES - 1
            and len(self._open) < syntax.MAX_DEPTH - 1
            and self._roles + len(self.roots) < syntax.MAX_ROLES
            and self._characters + sum(map(len, self._ahead(3))) < _MAX_CHARACTERS
        )

    def _ahead(self, count: int) -> Sequence[str]:
        return self._tokens[self._position : self._position + count]

    def _step(self) -> None:
        start, kinds = self._position, "".join(map(_kind, self._ahead(3)))
        # O is an opening bracket, P a pointer and L a label.
        if definition := re.match(r"OPL|OP|OL|PL", kinds):
            self._define(definition[0])
            self._position += len(definition[0])
        else:
            self._take(kinds[0], self._tokens[start])
            self._position += 1
        self._characters += sum(map(len, self._tokens[start : self._position]))

    def _define(self, kinds: str) -> None:
        parts = dict(zip(kinds, self._ahead(3), strict=False))
        label = parts.get("L", "")
        concept = label if _LABEL.fullmatch(label) else _FORBIDDEN.sub("-", label).strip("-")
        position = self._position + len(kinds) - 1 if concept else None
        node = _Node(concept or "thing", position)
        name = parts.get("P", pointer(len(self.nodes)))
        self.is_mended |= kinds != "OPL" or concept != label or name in self.pointers
        if "P" in parts or name not in self.pointers:
            self.pointers[name] = node
        if self._open or (self.roots and self._role is not None):
            self._attach(_Branch(self._role_name(), self._role, position, node))
        else:
            self.is_mended |= bool(self.roots) or self._role is not None
            self.roots.append(node)
            self._role = None
        self.nodes.append(node)
        self._open.append(node)

    def _take(self, kind: str, token: str) -> None:
        role, here = self._role, self._position
        if kind in "PL" and role is not None and self.roots:
            branch = _Branch(self._role_name(), role, here)
            if kind == "P":
                branch.pointer, branch.node = token, self.pointers.get(token)
            else:
                branch.constant = token if _LABEL.fullmatch(token) else _quoted(token)
                self.is_mended |= branch.constant != token
            self._attach(branch)
            return
        if kind in "RNC":
            self.is_mended |= role is not None
            self._role = here if kind == "R" else None
        if kind == "N" and self.roots:
            self._attach(_Branch(":polarity", here, here, constant="-"))
        elif kind == "C" and self._open:
            self._open.pop()
        elif kind != "R":
            self.is_mended = True

    def _role_name(self) -> str:
        return ":mod" if self._role is None else self._tokens[self._role]

    def _attach(self, branch: _Branch) -> None:
        self.is_mended |= not self._open or branch.role_position is None
        if not self._open:
            self._open.append(self.roots[-1])
        self._open[-1].branches.append(branch)
        self._role = None
        self._roles += 1


class _Writer:
    """Names the nodes that were read, and writes each triple once."""

    def __init__(self, reader: _Reader):
        self._pointers, self._is_mended = reader.pointers, reader.is_mended
        self._root, nodes = reader.roots[0], reader.nodes
        if len(reader.roots) > 1:
            roots = enumerate(reader.roots, 1)
            self._root = _Node("and", None, [_Branch(f":op{n}", None, None, r) for n, r in roots])
            nodes = [self._root, *nodes]
        self._variables = _name(nodes)
        # An edge that defines its target must be the one that is kept, wherever it stands.
        self._edges = {
            self._triple(node, branch.role, branch.node): _positions(branch)
            for node in nodes
            for branch in node.branches
            if branch.node and not branch.pointer
        }

    def finish(self) -> Repaired:
        tree = penman.Tree(self._write(self._root))
        nodes = {variable: node.position for node, variable in self._variables.items()}
        return Repaired(tree, "fixed" if self._is_mended else "ok", nodes, self._edges)

    def _write(self, node: _Node) -> tuple[str, list]:
        written: list[tuple[str, object]] = [("/", node.concept)]
        for branch in node.branches:
            if branch.node and not branch.pointer:
                written.append((branch.role, self._write(branch.node)))
                continue
            target = branch.constant or branch.node or self._pointers.get(branch.pointer or "")
            if not target or (triple := self._triple(node, branch.role, target)) in self._edges:
                self._is_mended = True
                continue
            self._edges[triple] = _positions(branch)
            value = target if isinstance(target, str) else self._variables[target]
            written.append((branch.role, value))
        return self._variables[node], written

    def _triple(self, node: _Node, role: str, target: _Node | str) -> Triple:
        """Give the triple as penman reads it."""
        if isinstance(target, str):
            return self._variables[node], role, target
        if role.endswith("-of"):
            return self._variables[target], role.removesuffix("-of"), self._variables[node]
        return self._variables[node], role, self._variables[target]


def _kind(token: str) -> str:
    if kind := {OPEN: "O", CLOSE: "C", NEGATION: "N"}.get(token):
        return kind
    if token.startswith(":") or not token.strip():
        return "R" if _ROLE.fullmatch(token) else "?"
    return "P" if POINTER.fullmatch(token) else "L"


def _positions(branch: _Branch) -> tuple[int | None, int | None]:
    return branch.role_position, branch.value_position


def _quoted(token: str) -> str:
    return '"' + " ".join(re.sub(r'["\\]', " ", token).split()) + '"'


def _name(nodes: Sequence[_Node]) -> dict[_Node, str]:
    """Name each node after its concept's first letter, but never as a constant is spelt."""
    constants = {branch.constant for node in nodes for branch in node.branches}
    counts, variables = Counter[str](), dict[_Node, str]()
    for node in nodes:
        letter = node.concept[0].lower() if re.match("[A-Za-z]", node.concept) else "x"
        while node not in variables or variables[node] in constants:
            counts[letter] += 1
            variables[node] = f"{letter}{counts[letter]}" if counts[letter] > 1 else letter
    return variables
