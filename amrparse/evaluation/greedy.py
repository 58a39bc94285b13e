"""A guess at the best mapping and a bound on any mapping, both in linear time.

A triple can only match one of its *kind*: the same role and, unless it is an edge, the same label.
So no mapping matches more triples than the graphs have kinds in common, as multisets. For similar
graphs the guess often reaches that bound, which proves it best.
"""

from collections.abc import Collection

from amrparse.evaluation.triples import INSTANCE, Triple


def guess_mapping(predicted: Collection[Triple], gold: Collection[Triple]) -> dict[str, str]:
    """Map nodes of the same concept in order, then nodes that hang by the same role from those."""
    free: dict[str, list[str]] = {}
    children, parents, concepts = {}, {}, {}
    for source, role, target, is_edge in gold:
        if is_edge:
            children[source, role], parents[target, role] = target, source
        elif role == INSTANCE:
            concepts[source] = target
    for node, concept in concepts.items():
        free.setdefault(concept, []).append(node)
    mapping = {
        source: free[target].pop(0)
        for source, role, target, _ in predicted
        if role == INSTANCE and free.get(target)
    }
    taken = {None, *mapping.values()}
    for source, role, target, is_edge in predicted:
        if is_edge and (source in mapping) != (target in mapping):
            if source in mapping:
                node, image = target, children.get((mapping[source], role))
            else:
                node, image = source, parents.get((mapping[target], role))
            if image and image not in taken:
                mapping[node] = image
                taken.add(image)
    return mapping


def count_matches(
    predicted: Collection[Triple], gold: Collection[Triple], mapping: dict[str, str]
) -> int:
    """Count the triples that a mapping matches, as multisets."""
    image = mapping.get
    return _in_common(
        [
            (image(s), role, image(t) if is_edge else t, is_edge)
            for s, role, t, is_edge in predicted
        ],
        gold,
    )


def count_shared_kinds(predicted: Collection[Triple], gold: Collection[Triple]) -> int:
    """Give a number of triples that no mapping exceeds."""
    return _in_common(
        [role if is_edge else (role, target) for _, role, target, is_edge in predicted],
        [role if is_edge else (role, target) for _, role, target, is_edge in gold],
    )


def _in_common(ours: Collection, theirs: Collection) -> int:
    """Give ``(Counter(ours) & Counter(theirs)).total()``, which is slow on short lists."""
    left = dict.fromkeys(theirs, 0)
    for item in theirs:
        left[item] += 1
    common = 0
    for item in ours:
        if left.get(item):
            left[item] -= 1
            common += 1
    return common
