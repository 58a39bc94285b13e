"""Rewrite between a role and its reification, which mean the same.

``x :location y`` is reified as a node ``be-located-at-91`` with ``:ARG1 x`` and ``:ARG2 y``.
"""

from collections import defaultdict
from collections.abc import Sequence

from penman.models.amr import reifications

from amrparse.evaluation.triples import INSTANCE, Triple, Triples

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


def reify(triples: Triples) -> Triples:
    """Turn each edge or attribute that has a reification into a node."""
    result: Triples = {}
    for number, (triple, written) in enumerate(triples.items()):
        source, role, target, is_edge = triple
        if role in _BY_ROLE:
            concept, to_source, to_target = _BY_ROLE[role]
            node = f"{role[1:]}/{number}"  # No variable of a graph has a slash.
            result |= _as_written(
                (node, INSTANCE, concept, False),
                (node, to_source, source, True),
                (node, to_target, target, is_edge),
            )
        else:
            result[triple] = written
    return result


def dereify(triples: Triples, top: str | None) -> Triples:
    """Turn each reification into a role, unless it is the root, has a parent or says more."""
    fixed = {top} | {target for _, _, target, is_edge in triples if is_edge}
    outgoing = defaultdict(list)
    for triple in triples:
        if triple[0] not in fixed:
            outgoing[triple[0]].append(triple)
    roles = {node: role for node, own in outgoing.items() if (role := _as_role(own))}
    kept = {triple: written for triple, written in triples.items() if triple[0] not in roles}
    return _as_written(*roles.values()) | kept


def _as_role(own: Sequence[Triple]) -> Triple | None:
    """Give the one triple that says the same as a node's own triples, if there is one."""
    targets = {role: (target, is_edge) for _, role, target, is_edge in own}
    concept, _ = targets.get(INSTANCE, ("", False))
    if len(own) != 3 or concept not in _BY_CONCEPT:
        return None
    role, to_source, to_target = _BY_CONCEPT[concept]
    if to_source not in targets or to_target not in targets:
        return None
    (source, source_is_node), (target, target_is_node) = targets[to_source], targets[to_target]
    if source_is_node:
        return source, role, target, target_is_node
    return (target, f"{role}-of", source, False) if target_is_node else None


def _as_written(*triples: Triple) -> Triples:
    return {triple: triple[:3] for triple in triples}
