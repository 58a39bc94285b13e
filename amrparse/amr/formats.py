"""A parse in the forms that other tools read: aligned PENMAN, triples, JSON data and networkx."""

import dataclasses
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, groupby
from operator import itemgetter
from typing import TYPE_CHECKING, Any, Literal

import penman

from amrparse.amr.syntax import check, parse_tree, unmarked
from amrparse.amr.token import Token
from amrparse.errors import AmrparseError

if TYPE_CHECKING:
    import networkx

    from amrparse.amr.parse import Parse

Notation = Literal["isi", "jamr"]

_PLAIN_KEYS = ("sentence", "start", "language", "status", "reason", "truncated", "confidence")
_TRIPLE = itemgetter("source", "role", "target")
_WORD = re.compile(r"[^\s\x00-\x1f\x7f\ud800-\udfff]+")


def to_penman(parse: "Parse", alignments: Notation | None = None) -> str:
    """Write PENMAN; with ``alignments``, add ``::tok`` and ``::alignments`` in that notation.

    Indices count the words of ``::tok``, where a token such as ``3 million`` is two words. ISI's
    notation also marks the nodes, as in ``owl~e.0``. See :mod:`amrparse.amr.alignments`.

    Raises:
        AmrparseError: The notation is unknown.
    """
    if alignments is None:
        return str(parse)
    if alignments not in ("isi", "jamr"):
        raise AmrparseError(f"alignments must be 'isi', 'jamr' or None, not {alignments!r}")
    writer = _AlignmentWriter(parse, alignments)
    tree = penman.Tree(writer.visit(parse.tree.node, str(writer.first)))
    metadata = {**parse.metadata, "tok": " ".join(writer.words), "alignments": writer.field()}
    return str(dataclasses.replace(parse, tree=tree, metadata=metadata))


def to_triples(parse: "Parse") -> str:
    """Write the fields, then a conjunction of triples that starts with the root's concept."""
    comments = [f"# ::{key} {value}".rstrip() for key, value in parse.fields.items()]
    return "\n".join([*comments, penman.format_triples(parse.graph.triples)])


def to_dict(parse: "Parse") -> dict[str, Any]:
    """Give a parse as JSON's types. Edges are not inverted."""
    graph = parse.graph
    return {
        "id": parse.metadata.get("id"),
        **{key: getattr(parse, key) for key in _PLAIN_KEYS},
        "end": parse.end,
        "penman": penman.format(parse.tree.node, indent=None),
        "tokens": [{"text": t.text, "start": t.start, "end": t.end} for t in parse.tokens],
        "top": graph.top,
        "nodes": [
            {
                "variable": variable,
                "concept": concept,
                "tokens": list(parse.alignments.get(variable, ())),
                "confidence": parse.node_confidence.get(variable),
            }
            for variable, _, concept in graph.instances()
        ],
        "edges": [
            {**edge._asdict(), "confidence": parse.edge_confidence.get(edge)}
            for edge in graph.edges()
        ],
        "attributes": [
            {
                **attribute._asdict(),
                "tokens": list(parse.constant_alignments.get(attribute, ())),
                "confidence": parse.edge_confidence.get(attribute),
            }
            for attribute in graph.attributes()
        ],
    }


def read_dict(data: dict[str, Any]) -> dict[str, Any]:
    """Give the attributes of the parse that :func:`to_dict` wrote.

    Raises:
        AmrparseError: The data is something else.
    """
    try:
        check(data["penman"])
        nodes, attributes = data["nodes"], data["attributes"]
        return {
            **{key: data[key] for key in _PLAIN_KEYS},
            "metadata": {} if data["id"] is None else {"id": str(data["id"])},
            "tree": parse_tree(data["penman"]),
            "tokens": [Token(**token, form=token["text"]) for token in data["tokens"]],
            "alignments": {node["variable"]: tuple(node["tokens"]) for node in nodes},
            "constant_alignments": {_TRIPLE(each): tuple(each["tokens"]) for each in attributes},
            "node_confidence": {
                node["variable"]: node["confidence"]
                for node in nodes
                if node["confidence"] is not None
            },
            "edge_confidence": {
                _TRIPLE(edge): edge["confidence"]
                for edge in (*data["edges"], *attributes)
                if edge["confidence"] is not None
            },
        }
    except (KeyError, TypeError) as error:
        raise AmrparseError(f"this is not the data of a parse: {error!r}") from error


def to_networkx(parse: "Parse") -> "networkx.MultiDiGraph":
    """Give a graph whose nodes are the variables, and one node for each use of a constant.

    Nodes have ``label``, ``constant``, ``tokens`` and ``confidence``. Edges are keyed by role, and
    have ``role`` and ``confidence``. The graph has ``top`` and ``sentence``.
    """
    import networkx

    data = to_dict(parse)
    graph = networkx.MultiDiGraph(top=data["top"], sentence=parse.sentence)

    def add_node(name: str, label: str, item: dict[str, Any], constant: bool) -> None:
        tokens, confidence = item["tokens"], item["confidence"]
        graph.add_node(name, label=label, constant=constant, tokens=tokens, confidence=confidence)

    def add_edge(item: dict[str, Any], target: str) -> None:
        role = item["role"]
        graph.add_edge(item["source"], target, role, role=role, confidence=item["confidence"])

    for node in data["nodes"]:
        add_node(node["variable"], node["concept"], node, constant=False)
    for edge in data["edges"]:
        add_edge(edge, edge["target"])
    for attribute in data["attributes"]:
        name = "{source} {role} {target}".format_map(attribute)
        add_node(name, attribute["target"], attribute, constant=True)
        add_edge(attribute, name)
    return graph


class _AlignmentWriter:
    def __init__(self, parse: "Parse", notation: Notation):
        self.parse, self.is_isi = parse, notation == "isi"
        self.first = 1 if self.is_isi else 0
        self.variables = {variable for variable, _ in parse.tree.nodes()}
        self.aligned: dict[str, list[int]] = {}
        self.words: list[str] = []
        self.words_of: list[range] = []
        for token in parse.tokens:
            start = len(self.words)
            self.words += _WORD.findall(token.text) or ["_"]
            self.words_of.append(range(start, len(self.words)))

    def visit(self, node: penman.tree.Node, path: str) -> penman.tree.Node:
        """Note the words of each path below a node, and give the node as it is to be written."""
        variable, ((_, concept), *branches) = node
        tokens = self.parse.alignments.get(variable, ())
        written: list[tuple[str, Any]] = [("/", self._label(concept, path, tokens))]
        paths = (f"{path}.{position}" for position in count(self.first))
        for marked_role, target in branches:
            role = unmarked(marked_role)
            if isinstance(target, tuple):
                written.append((role, self.visit(target, next(paths))))
            elif (value := unmarked(target)) in self.variables:
                written.append((role, value))
                if self.is_isi:
                    next(paths)
            else:
                tokens = self.parse.constant_alignments.get((variable, role, value), ())
                written.append((role, self._label(value, next(paths), tokens)))
        return variable, written

    def field(self) -> str:
        """Give the value of ``::alignments``."""
        if self.is_isi:
            pairs = [(word, path) for path, words in self.aligned.items() for word in words]
            return " ".join(f"{word}-{path}" for word, path in sorted(pairs))
        spans = defaultdict(list)
        for path, words in self.aligned.items():
            for span in _runs(words):
                spans[span].append(path)
        return " ".join(
            f"{start}-{end}|{'+'.join(paths)}" for (start, end), paths in sorted(spans.items())
        )

    def _label(self, label: str, path: str, tokens: tuple[int, ...]) -> str:
        words = self.aligned[path] = sorted({w for token in tokens for w in self.words_of[token]})
        marker = f"~e.{','.join(map(str, words))}" if words and self.is_isi else ""
        return unmarked(label) + marker


def _runs(indices: list[int]) -> Iterator[tuple[int, int]]:
    """Yield the start and end of each run of consecutive numbers."""
    for _, pairs in groupby(enumerate(indices), lambda pair: pair[1] - pair[0]):
        run = [index for _, index in pairs]
        yield run[0], run[-1] + 1
