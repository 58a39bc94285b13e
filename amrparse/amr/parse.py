"""What a parser returns: a graph, the words that its nodes stand for, and how sure it is."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Self

import penman

from amrparse.amr import formats
from amrparse.amr.token import Token

if TYPE_CHECKING:
    import networkx

Triple = tuple[str, str, str]
Status = Literal["ok", "fixed", "backoff", "empty", "refused"]

# What would end a comment line for some reader, or cannot be written as UTF-8.
_UNWRITABLE = re.compile(r"[\x00-\x1f\x7f\x85\u2028\u2029\ud800-\udfff]")


@dataclass(repr=False)
class Parse:
    """The graph of one sentence; ``str()`` gives it as PENMAN, with ``::snt``.

    Attributes:
        sentence: The text that was parsed.
        tokens: Its tokens, with offsets into the input: the document, if there was one.
        tree: The graph as it is written.
        alignments: The token indices of each variable.
        constant_alignments: The token indices of each ``(variable, role, constant)``.
        soft_alignments: From ``Parser.align``, each variable's probability at each token.
        node_confidence: For each variable, the probability that its concept is right.
        edge_confidence: The same for each triple of ``graph.edges()`` and ``graph.attributes()``.
        confidence: The expected share of right triples, from 0 to 1.
        status: ``"ok"``; ``"fixed"`` if generated output was repaired; or, for the placeholder
            graph, ``"backoff"`` (beyond repair), ``"empty"`` (no concept) or ``"refused"``.
        reason: Why the graph is a placeholder.
        truncated: Whether a generator's input or output was cut short.
        language: The language that the sentence was read in.
        start: The offset of the sentence in its document.
        metadata: More ``::key value`` fields to write, such as ``id``.
    """

    sentence: str
    tokens: list[Token]
    tree: penman.Tree
    alignments: dict[str, tuple[int, ...]] = field(default_factory=dict)
    constant_alignments: dict[Triple, tuple[int, ...]] = field(default_factory=dict)
    soft_alignments: dict[str, tuple[float, ...]] = field(default_factory=dict)
    node_confidence: dict[str, float] = field(default_factory=dict)
    edge_confidence: dict[Triple, float] = field(default_factory=dict)
    confidence: float = 0.0
    status: Status = "ok"
    reason: str = ""
    truncated: bool = False
    language: str = "en"
    start: int = 0
    metadata: dict[str, str] = field(default_factory=dict)

    @classmethod
    def placeholder(
        cls, sentence: str, tokens: list[Token], status: Status, reason: str, language: str = "en"
    ) -> Self:
        """Make the parse ``(a / amr-empty)``, which says why there is no other."""
        return cls(
            sentence,
            tokens,
            penman.Tree(("a", [("/", "amr-empty")])),
            alignments={"a": ()},
            node_confidence={"a": 0.0},
            status=status,
            reason=reason,
            language=language,
        )

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        """Read what :meth:`to_dict` gave, or a line of ``amrparse parse --format jsonl``."""
        return cls(**formats.read_dict(data))

    @property
    def is_placeholder(self) -> bool:
        """Whether the graph only holds the sentence's place; ``reason`` says why."""
        return self.status in ("backoff", "empty", "refused")

    @property
    def end(self) -> int:
        """The offset just past the sentence in its document."""
        return self.start + len(self.sentence)

    @property
    def fields(self) -> dict[str, str]:
        """The ``::key value`` fields that are written above the graph, each on one line."""
        fields = dict(self.metadata)
        if self.language != "en":
            fields["lang"] = self.language
        if self.status != "ok":
            fields["status"] = self.status
        if self.is_placeholder:
            fields["placeholder"] = self.reason
        if self.truncated:
            fields["truncated"] = "yes"
        fields["snt"] = self.sentence
        return {key: _UNWRITABLE.sub(" ", value).strip() for key, value in fields.items()}

    @cached_property
    def graph(self) -> penman.Graph:
        """The graph, with ``fields`` as its metadata."""
        return penman.interpret(penman.Tree(self.tree.node, self.fields))

    def shifted(self, start: int) -> Self:
        """Give the parse with offsets into a document in which its sentence is at ``start``."""
        tokens = [t._replace(start=t.start + start, end=t.end + start) for t in self.tokens]
        return replace(self, tokens=tokens, start=start)

    def to_penman(self, alignments: formats.Notation | None = None) -> str:
        """Write PENMAN, with ``"isi"`` or ``"jamr"`` alignments if they are asked for."""
        return formats.to_penman(self, alignments)

    def to_dict(self) -> dict[str, Any]:
        """Give the graph, tokens, alignments and confidences as JSON's types."""
        return formats.to_dict(self)

    def to_networkx(self) -> "networkx.MultiDiGraph":
        """Give the graph with a node for each variable and each use of a constant."""
        return formats.to_networkx(self)

    def __str__(self) -> str:
        return penman.format(penman.Tree(self.tree.node, self.fields), indent=4)

    def __repr__(self) -> str:
        return f"<Parse of {self.sentence!r}: {penman.format(self.tree.node, indent=None)}>"

    def _repr_html_(self) -> str | None:
        from amrparse.amr.drawing.parses import display

        picture = display(self)
        return picture.html if picture else None

    def _repr_svg_(self) -> str | None:
        from amrparse.amr.drawing.parses import display

        picture = display(self)
        return picture.svg if picture else None
