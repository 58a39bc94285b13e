"""Rewrite between a role and its reification, which mean the same.

``x :location y`` is reified as a node ``be-located-at-91`` with ``:ARG1 x`` and ``:ARG2 y``.
"""

from collections import defaultdict
from collections.abc import Sequence

from penman.models.amr import reifications

from amrparse.evaluation.triples import INSTANCE, Triple

# penman also lists the annotation editor's shortcuts, which released graphs never use as roles.
_SHORTCUTS = {":cause", ":cost", ":employed-by", ":meaning", ":role", ":subset", ":superset"}

# A role's concept, then the roles that lead from it to the source and to the target. Where penman
# has two concepts the first is taken, and :degree has the one that published scores use.
_BY_ROLE = {
    role: (concept, to_source.lower(), to_target.lower())
    for role, concept, to_source, to_target in reversed(reifications)
    if role not in _SHORTCUTS
} | {":degree": ("have-degree-91", ":arg1", ":arg2")}
_BY_CONCEPT = {concept: (role, *ends) for role, (concept, *ends) in _BY_ROLE.items()}


def reify(triples: Sequence[Triple]) -> list[Triple]:
    """Turn each edge or attribute that has a reification into a node."""
    result = []
    for number, triple in enumerate(triples):
        if triple.role in _BY_ROLE:
            concept, to_source, to_target = _BY_ROLE[triple.role]
            node = f"{triple.role[1:]}/{number}"  # No variable of a graph has a slash.
            result += [
                _triple(node, INSTANCE, concept, False),
                _triple(node, to_source, triple.source, True),
                _triple(node, to_target, triple.target, triple.is_edge),
            ]
        else:
            result.append(triple)
    return result


def dereify(triples: Sequence[Triple], top: str | None) -> list[Triple]:
    """Turn each reification into a role, unless it is the root, has a parent or says more."""
    fixed = {top} | {triple.target for triple in triples if triple.is_edge}
    outgoing = defaultdict(list)
    for triple in triples:
        if triple.source not in fixed:
            outgoing[triple.source].append(triple)
    replacements = {}
    for node, own in outgoing.items():
        by_role = {triple.role: triple for triple in own}
        if len(own) != 3 or INSTANCE not in by_role or by_role[INSTANCE].target not in _BY_CONCEPT:
            continue
        role, to_source, to_target = _BY_CONCEPT[by_role[INSTANCE].target]
        source, target = by_role.get(to_source), by_role.get(to_target)
        if source and target and source.is_edge:
            replacements[node] = _triple(source.target, role, target.target, target.is_edge)
        elif source and target and target.is_edge:
            replacements[node] = _triple(target.target, f"{role}-of", source.target, False)
    kept = [triple for triple in triples if triple.source not in replacements]
    return kept + list(replacements.values())


def _triple(source: str, role: str, target: str, is_edge: bool) -> Triple:
    return Triple(source, role, target, is_edge, (source, role, target))
