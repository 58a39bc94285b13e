"""Choose the edges: the likeliest first, until the graph is connected (Kruskal's algorithm).

An edge that joins nothing new is a re-entrancy, and is kept only if it is more likely than not.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from amrparse.amr.nodes import CONSTANT, CONSTANT_ROLES, Edge, Node
from amrparse.graph.unpacking import Draft

_LEAST_CHANCE = 0.02
_REENTRANCY_CHANCE = 0.5
_PRONOUNS = frozenset(("i", "you", "he", "she", "it", "we", "they"))
_LIST_ROLE = re.compile(r":(op|snt)([0-9]{1,9})")
_LIST_CLASSES = frozenset((":op1", ":op2", ":snt1", ":snt2"))
_ONE_FOR_A_HEAD = re.compile(
    r":(ARG[0-9]|op1|snt1|polarity|mode|polite|name|quant|unit|value|year|month|day|weekday)"
)
_RESERVED_ROLES = (":mode", ":polite")


@cache
def role_class(role: str) -> str:
    """Give the role that a model learns: all operands after the first are ``:op2``."""
    listed = _LIST_ROLE.fullmatch(role)
    return f":{listed[1]}2" if listed and int(listed[2]) > 2 else role


def connect(
    draft: Draft, chances: np.ndarray, roles: Sequence[str], arguments: Mapping[str, str]
) -> list[int]:
    """Add edges to the draft until all its variables are connected.

    Args:
        draft: The nodes, with their senses and the edges inside their units.
        chances: The probability of each role, ``[heads, dependents, roles]``; role 0 is no edge.
        roles: The names of the roles.
        arguments: The ``ARG`` digits that each frame takes.

    Returns:
        The node that stands for each node: for a repeated pronoun, its first mention.
    """
    forest = _Forest(draft, arguments)
    flat = chances.ravel()
    count, role_count = len(draft.nodes), len(roles)
    is_likely = chances > _LEAST_CHANCE
    is_likely[:, :, 0] = False
    cells = is_likely.ravel().nonzero()[0]
    for chance, cell in sorted(
        zip(flat[cells].tolist(), cells.tolist(), strict=True), reverse=True
    ):
        pair, role = divmod(cell, role_count)
        forest.offer(pair // count, roles[role], pair % count, chance)
    if forest.parts > 1:
        best = chances[:, :, 1:].argmax(-1) + 1
        best_chances = np.take_along_axis(chances, best[:, :, None], -1).ravel()
        for pair in np.argsort(-best_chances, kind="stable").tolist():
            head, dependent = divmod(pair, count)
            forest.force(head, roles[best[head, dependent]], dependent, float(best_chances[pair]))
            if forest.parts == 1:
                break
    number_operands(draft)
    return forest.same


def number_operands(draft: Draft) -> None:
    """Number the items of each list in the order of the sentence. A lone item keeps its role."""
    lists: dict[tuple[int, str], list[Edge]] = {}
    for edge in draft.edges:
        if edge[1] in _LIST_CLASSES:
            lists.setdefault((edge[0], edge[1][:-1]), []).append(edge)
    for (head, stem), edges in lists.items():
        if len(edges) > 1:
            edges.sort(key=lambda edge: (edge[1], draft.tokens[edge[2]]))
            for number, edge in enumerate(edges, 1):
                draft.edges[head, f"{stem}{number}", edge[2]] = draft.edges.pop(edge)


class _Forest:
    """The parts that the edges so far have made, and what they rule out."""

    def __init__(self, draft: Draft, arguments: Mapping[str, str]):
        self.draft, self.arguments, nodes = draft, arguments, draft.nodes
        mentions: dict[Node, int] = {}
        self.same = [
            mentions.setdefault(node, index) if node.lemma in _PRONOUNS and is_alone else index
            for index, (node, is_alone) in enumerate(zip(nodes, _alone(draft), strict=True))
        ]
        self.leaders = list(self.same)
        self.parts = len(set(self.same))
        self.can_head = [node.is_variable for node in nodes]
        self.can_depend = [True] * len(nodes)
        self.dependents: list[list[int]] = [[] for _ in nodes]
        self.used: set[tuple[int, str]] = set()
        self.attributes: set[tuple[int, str, str]] = set()
        for edge in list(draft.edges):
            self._add(edge, 1.0)
            head, role, dependent = edge
            if role == ":name":
                self.can_depend[dependent] = False
            if nodes[head].lemma == "name" and dependent in draft.words:
                self.can_head[head] = False

    def offer(self, head: int, role: str, dependent: int, chance: float) -> None:
        """Add an edge if the rules allow it."""
        head, dependent = self.same[head], self.same[dependent]
        if not (self.can_head[head] and self.can_depend[dependent]) or (head, role) in self.used:
            return
        if self._leader(head) == self._leader(dependent) and (
            chance < _REENTRANCY_CHANCE
            or dependent in self.dependents[head]
            or self._reaches(dependent, head)
        ):
            return
        if self._fits(head, role, dependent):
            self._add((head, role, dependent), chance)

    def force(self, head: int, role: str, dependent: int, chance: float) -> None:
        """Add an edge if it joins two parts, as ``:mod`` if the rules forbid its role."""
        head, dependent = self.same[head], self.same[dependent]
        nodes = self.draft.nodes
        if self._leader(head) == self._leader(dependent) or not nodes[head].is_variable:
            return
        if self.can_head[head] and self.can_depend[dependent]:
            if self._fits(head, role, dependent) and (head, role) not in self.used:
                self._add((head, role, dependent), chance)
            elif nodes[dependent].is_variable:
                self._add((head, ":mod", dependent), 0.0)

    def _fits(self, head: int, role: str, dependent: int) -> bool:
        target = self.draft.nodes[dependent]
        if not target.is_variable and (head, role, target.text) in self.attributes:
            return False
        if target.kind == CONSTANT:
            return role in CONSTANT_ROLES[target.lemma]
        if role.startswith(":ARG"):
            source = self.draft.nodes[head]
            return role[4:] in self.arguments.get(source.text, role[4:] if source.sense else "")
        if role == ":name":
            return target.lemma in ("name", "amr-unknown", "and", "or")
        return role not in _RESERVED_ROLES and (role != ":polarity" or target.is_variable)

    def _add(self, edge: Edge, chance: float) -> None:
        head, role, dependent = edge
        self.draft.edges[edge] = chance
        self.dependents[head].append(dependent)
        if _is_single(role):
            self.used.add((head, role))
        if not self.draft.nodes[dependent].is_variable:
            self.can_depend[dependent] = False
            self.attributes.add((head, role, self.draft.nodes[dependent].text))
        first, second = self._leader(head), self._leader(dependent)
        if first != second:
            self.leaders[second] = first
            self.parts -= 1

    def _leader(self, node: int) -> int:
        leaders = self.leaders
        while leaders[node] != node:
            leaders[node] = leaders[leaders[node]]
            node = leaders[node]
        return node

    def _reaches(self, start: int, goal: int) -> bool:
        seen, stack = {start}, [start]
        while stack and goal not in seen:
            fresh = set(self.dependents[stack.pop()]) - seen
            seen |= fresh
            stack += fresh
        return goal in seen


def _alone(draft: Draft) -> list[bool]:
    """Say for each node whether it is a concept that has a unit to itself."""
    inside = {node for head, _, dependent in draft.edges for node in (head, dependent)}
    return [node.is_variable and index not in inside for index, node in enumerate(draft.nodes)]


@cache
def _is_single(role: str) -> bool:
    return bool(_ONE_FOR_A_HEAD.fullmatch(role))
