"""Token alignments, in the three notations that corpora use.

==================  =======================  =====================================================
ISI markers         ``(o / owl~e.0)``        on the concept, constant or re-entrant variable
ISI ``alignments``  ``0-1.1 2-1.2.r``        token, then a path from 1; ``.r`` aligns a role
JAMR                ``0-2|0.0+0.0.1``        token span, then paths from 0 that skip re-entrancies
==================  =======================  =====================================================

Alignments of roles are left out, and that of a re-entrancy goes to its variable.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

import penman

from amrparse.amr.syntax import unmarked
from amrparse.errors import AmrparseError

Aligned = str | tuple[str, str, str]
"""A variable, or ``(variable, role, constant)``."""

_MARKER = re.compile(r"~(?:[a-z]\.?)?([0-9,]+)$")
_ISI = re.compile(r"([0-9]{1,9})-([0-9.]+?)(\.r)?")
_JAMR = re.compile(r"\*?([0-9]{1,5})-([0-9]{1,5})\|([0-9.+]+)")


def read_alignments(tree: penman.Tree, field: str) -> dict[Aligned, tuple[int, ...]]:
    """Find the tokens of each node, from markers if the tree has any and else from ``field``.

    Args:
        tree: The graph as it was written.
        field: The value of ``::alignments``.

    Raises:
        AmrparseError: The field is in an unknown notation, or names a node that is not there.
    """
    variables = {variable for variable, _ in tree.nodes()}
    tokens: dict[Aligned, set[int]] = defaultdict(set)
    isi_paths = {}
    for path, node, label in _walk(tree.node, "1", 1, variables):
        isi_paths[path] = node
        if marker := _MARKER.search(label):
            tokens[node].update(map(int, marker[1].split(",")))
    if not tokens and field:
        jamr_paths = {path: node for path, node, _ in _walk(tree.node, "0", 0, variables)}
        for item in field.split():
            if isi := _ISI.fullmatch(item):
                first = int(isi[1])
                span, paths, nodes = range(first, first + 1), [] if isi[3] else [isi[2]], isi_paths
            elif jamr := _JAMR.fullmatch(item):
                span, paths, nodes = (
                    range(int(jamr[1]), int(jamr[2])),
                    jamr[3].split("+"),
                    jamr_paths,
                )
            else:
                raise AmrparseError(f"alignment {item!r} is in neither ISI's nor JAMR's notation")
            for path in paths:
                if path not in nodes:
                    raise AmrparseError(f"alignment {item!r} names node {path}, which is not there")
                tokens[nodes[path]].update(span)
    return {node: tuple(sorted(indices)) for node, indices in tokens.items() if indices}


def _walk(
    node: penman.tree.Node, path: str, first: int, variables: set[str]
) -> Iterator[tuple[str, Aligned, str]]:
    """Yield each path, its node and its label; ``first`` is 1 for ISI's paths and 0 for JAMR's."""
    variable, ((_, concept), *branches) = node
    yield path, variable, concept
    position = first
    for role, target in branches:
        if isinstance(target, tuple):
            yield from _walk(target, f"{path}.{position}", first, variables)
        elif (value := unmarked(target)) not in variables:
            yield f"{path}.{position}", (variable, unmarked(role), value), target
        elif first:
            yield f"{path}.{position}", value, target
        else:
            continue
        position += 1
