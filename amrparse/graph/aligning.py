"""Align a given graph to its sentence, with the matching that training uses."""

import dataclasses
from typing import TYPE_CHECKING

import numpy as np

from amrparse.amr.nodes import STRING, NodeGraph, constant_node, read_nodes
from amrparse.amr.parse import Parse
from amrparse.amr.token import Token
from amrparse.graph.batches import ExampleArrays
from amrparse.graph.config import MAX_NODES
from amrparse.graph.features import Features
from amrparse.graph.schema import Schema
from amrparse.graph.targets import encode
from amrparse.graph.units import PIECE, Unit, pack

if TYPE_CHECKING:
    from amrparse.graph.network.torch_runner import TorchRunner

MAX_ALIGNED_NODES = 2 * MAX_NODES


def align(
    parse: Parse, text: str, features: Features, schema: Schema, runner: "TorchRunner"
) -> Parse:
    """Fill in the alignments of a parse that has tokens, and whose graph is ``text``."""
    tokens, language, graph = parse.tokens, parse.language, read_nodes(text)
    if len(graph.nodes) > MAX_ALIGNED_NODES:
        reason = f"the graph has {len(graph.nodes):,} nodes; the limit is {MAX_ALIGNED_NODES}"
        return Parse.placeholder(parse.sentence, tokens, "refused", reason, language)
    offers = features.copiers[language].offers(tokens)
    units = pack(graph, tokens, offers)
    example = encode(tokens, language, graph, units, offers, features, schema)
    [best], [chances] = runner.align(ExampleArrays.join([example]).batch(np.array([0])))

    parse = dataclasses.replace(parse, alignments={}, constant_alignments={}, soft_alignments={})
    for index, unit in enumerate(units):
        soft = chances[index, : len(tokens)]
        token = int(best[index] if best[index] < len(tokens) else soft.argmax())
        span = (token, *_pieces(units[index + 1 :]))
        for node in unit.nodes:
            _record(parse, graph, node, span, tuple((soft / max(soft.sum(), 1e-30)).tolist()))
    return parse


def _pieces(following: list[Unit]) -> list[int]:
    count = next((n for n, unit in enumerate(following) if unit.category != PIECE), len(following))
    return [unit.token for unit in following[:count]]


def _record(
    parse: Parse, graph: NodeGraph, node: int, span: tuple[int, ...], soft: tuple[float, ...]
) -> None:
    rest = span
    for key in graph.keys[node]:
        if isinstance(key, str):
            parse.alignments[key], parse.soft_alignments[key] = span, soft
            if node in graph.wiki:
                parse.constant_alignments[key, ":wiki", graph.wiki[node]] = span
        elif graph.nodes[node].kind == STRING:
            own = _spelling(constant_node(key[2]).lemma, rest, parse.tokens)
            parse.constant_alignments[key], rest = own, rest[len(own) :] or rest[-1:]
        else:
            parse.constant_alignments[key] = span


def _spelling(word: str, span: tuple[int, ...], tokens: list[Token]) -> tuple[int, ...]:
    """Give the first tokens of a span that are as long as one string of a name."""
    lengths = np.cumsum([len(tokens[index].form) for index in span])
    return span[: 1 + int(np.searchsorted(lengths, len(word.replace(" ", ""))))]
