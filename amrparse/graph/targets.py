"""Turn a sentence and the units of its graph into the arrays that the network is trained on."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from amrparse.amr.nodes import FRAME, NodeGraph
from amrparse.amr.token import Token
from amrparse.graph.config import MAX_SENSES
from amrparse.graph.edges import role_class
from amrparse.graph.features import Features
from amrparse.graph.schema import Schema
from amrparse.graph.units import Unit, split, template, unit_nodes
from amrparse.graph.vocabulary import UNKNOWN, label
from amrparse.lexicon.copying import Offers

# The cell of a unit and a token has a bit for each mode of copying that links them, and this one.
ALLOWED = 128
IGNORED = -1

_MEANINGFUL_LINKS = frozenset(("although", "while", "of", "if", "in", "per", "like", "by", "for"))


def known_units(units: list[Unit], graph: NodeGraph, schema: Schema) -> list[Unit]:
    """Split the units whose category or entity the model lacks."""
    categories, entities = schema.vocabulary.categories.numbers, schema.vocabulary.entities.numbers
    return [
        part
        for unit in units
        for part in (
            [unit]
            if unit.category in categories and unit.entity in entities
            else split(unit, graph)
        )
    ]


def copies_of(unit: Unit, offers: Offers) -> Mapping[int, int]:
    """Give the bits of the modes that copy a unit's lemma, by token index."""
    return offers.get((template(unit.category).source, unit.lemma.lower()), {})


def encode(
    tokens: list[Token],
    language: str,
    graph: NodeGraph,
    units: list[Unit],
    offers: Offers,
    features: Features,
    schema: Schema,
) -> dict[str, np.ndarray]:
    """Give the arrays of one example.

    Returns:
        ``symbols`` and ``spans``, with dummy tokens if the units need more slots;
        ``units``: category, lemma outcome, entity and label;
        ``cells``: ``[units, tokens]``, flattened;
        ``nodes``: the features of a node, then its unit and the rank of its sense;
        ``edges``: head, dependent and role.
    """
    vocabulary, senses = schema.vocabulary, schema.lexicon.senses
    count = max(len(tokens), -(-len(units) // schema.config.slots))
    symbols, spans = features.symbols(tokens, language, count - len(tokens))
    unit_rows, node_rows = [], [tuple[int, ...]()] * len(graph.nodes)
    for index, unit in enumerate(units):
        _, _, gap, kind, _ = template(unit.category)
        nodes = unit_nodes(*unit[:3])
        unit_rows.append(
            (
                vocabulary.categories.number(unit.category),
                vocabulary.lemmas.number(label(kind, unit.lemma)) or UNKNOWN,
                vocabulary.entities.number(unit.entity),
                vocabulary.label_number(nodes[gap]) if nodes else 0,
            )
        )
        for position, node in zip(unit.nodes, nodes, strict=True):
            known = senses.get(node.lemma, [])[:MAX_SENSES] if node.kind == FRAME else []
            sense = graph.nodes[position].sense
            rank = known.index(sense) if len(known) > 1 and sense in known else IGNORED
            node_rows[position] = (*features.node_row(node, unit.category), index, rank)
    edges = [
        (head, dependent, vocabulary.roles.number(role_class(role)) or IGNORED)
        for head, role, dependent in reversed(graph.edges)  # Of two in a pair, the first counts.
    ]
    return {
        "symbols": symbols.astype(np.int32),
        "spans": spans.astype(np.int16),
        "units": np.array(unit_rows, np.int32),
        "cells": _cells(units, tokens, count, offers).ravel(),
        "nodes": np.array(node_rows, np.int32),
        "edges": np.array(edges, np.int16).reshape(-1, 3),
    }


def _cells(units: list[Unit], tokens: list[Token], count: int, offers: Offers) -> np.ndarray:
    """Say where each unit may be: at the tokens that copy to it, if there are enough of those."""
    cells = np.zeros((len(units), count), np.uint8)
    anywhere = np.zeros(count, np.uint8)
    anywhere[: len(tokens)] = [ALLOWED * _may_host(tokens, index) for index in range(len(tokens))]
    rivals = Counter((template(unit.category).source, unit.lemma) for unit in units)
    for row, unit in zip(cells, units, strict=True):
        copies = copies_of(unit, offers)
        if unit.token >= 0:
            row[unit.token] = ALLOWED | copies.get(unit.token, 0)
            continue
        if len(copies) < rivals[template(unit.category).source, unit.lemma]:
            row[:] = anywhere
        for index, bits in copies.items():
            row[index] = ALLOWED | bits
    return cells


def _may_host(tokens: Sequence[Token], index: int) -> bool:
    """Say whether a token can stand for a unit that is not copied from it."""
    _, _, _, form, lemma, pos, _, _ = tokens[index]
    return not (
        (form in ".?!" and index == len(tokens) - 1)
        or pos == "POS"
        or lemma == "would"
        or (lemma == "will" and pos == "MD")
        or (lemma == "have" and pos not in ("VB", "VBG"))
        or (pos == "IN" and lemma not in _MEANINGFUL_LINKS)
    )
