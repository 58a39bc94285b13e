"""What the picture of a graph shows, before any of it has a place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from amrparse.amr.alignments import Aligned
from amrparse.amr.drawing.markup import INK, LINE, MUTED

Triple = tuple[str, str, str]


class Look(NamedTuple):
    """The colours of a box or an arrow. A marked one is also dashed, for those who see few."""

    fill: str
    line: str
    text: str = INK
    dashed: bool = False


PLAIN_BOX = Look("#f3f4f6", "#9aa3af")
PLAIN_ARROW = Look("#ffffff", LINE, MUTED)


@dataclass
class Box:
    """A concept with its variable, or a constant.

    Attributes:
        label: The concept or constant.
        variable: Empty for a constant.
        look: Its colours.
        group: Boxes and words of one group light up together under the pointer.
        note: A few characters after the label.
        tooltip: A sentence that is shown under the pointer.
    """

    label: str
    variable: str = ""
    look: Look = PLAIN_BOX
    group: int | None = None
    note: str = ""
    tooltip: str = ""


@dataclass
class Arrow:
    """A role, between the keys of two boxes. The rest is as in ``Box``."""

    source: Aligned
    target: Aligned
    label: str
    look: Look = PLAIN_ARROW
    note: str = ""
    tooltip: str = ""


@dataclass
class Diagram:
    """The boxes of a graph by variable or by a constant's triple, and its arrows by triple."""

    boxes: dict[Aligned, Box] = field(default_factory=dict)
    arrows: dict[Triple, Arrow] = field(default_factory=dict)


def make_diagram(triples: Sequence[Triple], top: str | None) -> Diagram:
    """Make the plain diagram of a graph's triples, given in the order in which they are written.

    A role that leads away from the root is inverted, as in PENMAN, so that the root is at the top.
    """
    concepts = {source: target for source, role, target in triples if role == ":instance"}
    variables = dict.fromkeys([*filter(None, [top]), *(triple[0] for triple in triples)])
    diagram = Diagram({name: Box(str(concepts.get(name) or ""), name) for name in variables})
    reached = {top}
    for triple in dict.fromkeys(triples):
        source, role, target = triple
        if role == ":instance":
            continue
        if target not in variables:
            diagram.boxes[triple] = Box(str(target))
            diagram.arrows[triple] = Arrow(source, triple, role)
            continue
        if target in reached and source not in reached:
            source, role, target = target, f"{role}-of", source
        diagram.arrows[triple] = Arrow(source, target, role)
        reached.add(target)
    return diagram


def group_tokens(alignments: Mapping[Aligned, Sequence[int]]) -> dict[int, int]:
    """Number the aligned tokens from the left; those that share a node get the same number."""
    sharing: dict[int, frozenset[int]] = {}
    for tokens in alignments.values():
        group = frozenset(tokens).union(*(sharing.get(token, ()) for token in tokens))
        sharing |= dict.fromkeys(group, group)
    groups = dict.fromkeys(sharing[token] for token in sorted(sharing))
    return {token: number for number, group in enumerate(groups) for token in group}
