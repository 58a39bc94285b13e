"""Lay a finished draft out as a PENMAN tree, with its variables, alignments and confidences."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import Any

import penman

from amrparse.amr.nodes import STRING, Edge, Node, inverse
from amrparse.amr.parse import Parse
from amrparse.amr.token import Token
from amrparse.graph.calibration import Calibration
from amrparse.graph.unpacking import Draft

_FIRST_ROLES = (":li", ":polarity", ":mode", ":polite", ":name", ":quant", ":unit")


def write_parse(
    sentence: str,
    tokens: list[Token],
    draft: Draft,
    root: int,
    wiki_of: Callable[[str], str | None],
    calibration: Calibration,
) -> Parse:
    """Make the parse of all that is connected to ``root``."""
    parse = Parse(sentence, tokens, penman.Tree(("", [])))
    writer = _Writer(draft, root, parse, wiki_of, calibration)
    parse.tree = penman.Tree(writer.write(root))
    confidences = [*parse.node_confidence.values(), *parse.edge_confidence.values()]
    parse.confidence = sum(confidences) / len(confidences)
    return parse


class _Writer:
    def __init__(
        self,
        draft: Draft,
        root: int,
        parse: Parse,
        wiki_of: Callable[[str], str | None],
        calibration: Calibration,
    ):
        self.draft, self.parse, self.wiki_of, self.calibration = draft, parse, wiki_of, calibration
        self.outgoing: dict[int, list[Edge]] = defaultdict(list)
        self.incoming: dict[int, list[Edge]] = defaultdict(list)
        for edge in draft.edges:
            self.outgoing[edge[0]].append(edge)
            self.incoming[edge[2]].append(edge)
        self.homes = self._find_homes(root)
        self.variables: dict[int, str] = {}
        self.initials: dict[str, int] = defaultdict(int)

    def write(self, index: int) -> tuple[str, list[tuple[str, Any]]]:
        """Give the tree of a variable."""
        draft, parse, variable = self.draft, self.parse, self._variable(index)
        length = len(parse.tokens)
        parse.alignments[variable] = draft.tokens[index]
        parse.node_confidence[variable] = self.calibration.node(draft.chances[index], length)
        branches: list[tuple[str, Any]] = [("/", draft.nodes[index].text)]
        for role, edge in self._branches(index):
            other = edge[2] if edge[0] == index else edge[0]
            chance = draft.edges[edge] * (draft.chances[index] * draft.chances[other]) ** 0.5
            confidence = self.calibration.edge(chance, length)
            if not draft.nodes[other].is_variable:
                branches += self._attributes(index, role, other, confidence)
                continue
            if role == ":name":
                branches += self._wiki(variable, other, confidence)
            target = self._variable(other)
            is_inverted = role.endswith("-of")
            triple = (target, role[:-3], variable) if is_inverted else (variable, role, target)
            parse.edge_confidence[triple] = confidence
            branches.append((role, self.write(other) if self.homes[other] == edge else target))
        return variable, branches

    def _find_homes(self, root: int) -> dict[int, Edge | None]:
        """Choose the edge at which each node is declared: near the root, and inverting few."""
        homes: dict[int, Edge | None] = {root: None}
        reached, forward, backward = [root], 0, 0
        while backward < len(reached):
            if forward < len(reached):
                found = [(edge[2], edge) for edge in self.outgoing[reached[forward]]]
                forward += 1
            elif edges := [e for e in self.incoming[reached[backward]] if e[0] not in homes]:
                found = [(edges[0][0], edges[0])]
            else:
                found, backward = [], backward + 1
            for other, edge in found:
                if other not in homes:
                    homes[other] = edge
                    reached.append(other)
        return homes

    def _branches(self, index: int) -> list[tuple[str, Edge]]:
        """List the edges that are written in a node, in the usual order."""
        tokens, homes = self.draft.tokens, self.homes
        branches = [
            (_order(edge[1]), tokens[edge[2]], edge[1], edge)
            for edge in self.outgoing[index]
            if edge != homes[index]
        ]
        branches += [
            (_order(role := inverse(edge[1])), tokens[edge[0]], role, edge)
            for edge in self.incoming[index]
            if edge == homes[edge[0]]
        ]
        return [branch[2:] for branch in sorted(branches)]

    def _attributes(
        self, head: int, role: str, index: int, confidence: float
    ) -> list[tuple[str, str]]:
        draft, variable = self.draft, self.variables[head]
        values = [(role, draft.nodes[index].text, draft.tokens[index])]
        if index in draft.words and role == ":op1" and draft.nodes[head].text == "name":
            values = [
                (f":op{number}", Node(STRING, word).text, tokens)
                for number, (word, tokens) in enumerate(draft.words[index], 1)
            ]
        for role, value, tokens in values:
            self.parse.constant_alignments[variable, role, value] = tokens
            self.parse.edge_confidence[variable, role, value] = confidence
        return [(role, value) for role, value, _ in values]

    def _wiki(self, variable: str, name: int, confidence: float) -> list[tuple[str, str]]:
        for _, _, string in self.outgoing[name]:
            if string in self.draft.words and (
                wiki := self.wiki_of(self.draft.nodes[string].lemma)
            ):
                self.parse.constant_alignments[variable, ":wiki", wiki] = self.draft.tokens[name]
                self.parse.edge_confidence[variable, ":wiki", wiki] = confidence
                return [(":wiki", wiki)]
        return []

    def _variable(self, index: int) -> str:
        if index not in self.variables:
            initial = self.draft.nodes[index].lemma[0]
            initial = initial if "a" <= initial <= "z" else "x"
            self.initials[initial] = count = self.initials[initial] + 1
            self.variables[index] = f"{initial}{count}" if count > 1 else initial
        return self.variables[index]


@cache
def _order(role: str) -> tuple[int, str]:
    if role in _FIRST_ROLES:
        return _FIRST_ROLES.index(role) - len(_FIRST_ROLES), role
    if role.endswith("-of"):
        return 2, ""
    stem = role.rstrip("0123456789")
    return (1, "") if stem == role else (0, stem + role[len(stem) :].zfill(4))
