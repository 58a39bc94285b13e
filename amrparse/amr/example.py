"""A sentence with its graph."""

from collections.abc import Mapping
from typing import Self

import penman

from amrparse.amr import syntax
from amrparse.amr.alignments import Aligned, read_alignments
from amrparse.amr.blocks import Block, split_blocks
from amrparse.amr.metadata import format_fields
from amrparse.errors import AmrparseError


class Example:
    """A sentence with its graph; ``str()`` gives both as PENMAN.

    The graph is held as text, a small fraction of the size of a ``penman.Graph``.

    Args:
        sentence: The text that the graph stands for. If empty, the graph's ``::snt`` is kept.
        graph: A ``penman.Graph`` or PENMAN text. Its metadata is kept.
        metadata: More fields, such as ``{"id": "a.1", "lang": "nl"}``.

    Attributes:
        text: The graph in PENMAN, without comments.
        metadata: The ``::key value`` fields.
        path: The file that the example was read from, or ``None``.
        line: The line of that file on which the graph starts.

    Raises:
        AmrparseError: The graph is broken.
    """

    __slots__ = ("line", "metadata", "path", "text")

    def __init__(
        self, sentence: str, graph: penman.Graph | str, metadata: Mapping[str, str] | None = None
    ) -> None:
        if not isinstance(sentence, str) or not isinstance(graph, penman.Graph | str):
            raise AmrparseError(
                "an Example takes a sentence, then a penman.Graph or PENMAN text; "
                f"got {type(sentence).__name__} and {type(graph).__name__}"
            )
        if isinstance(graph, str):
            block = only_block(graph)
            self.text, own = checked_text(block), block.metadata
        else:
            self.text, own = syntax.encode(graph), graph.metadata
        self.metadata = {key: str(value) for key, value in {**own, **(metadata or {})}.items()}
        if sentence:
            self.metadata["snt"] = sentence
        self.path: str | None = None
        self.line = 0

    @classmethod
    def from_block(cls, block: Block, path: str | None = None) -> Self:
        """Make the example of one block of a file.

        Raises:
            GraphError: The block's graph is broken.
        """
        example = cls.__new__(cls)
        example.text, example.metadata = checked_text(block, path), block.metadata
        example.path, example.line = path, block.line
        return example

    @property
    def sentence(self) -> str:
        """``::snt``, or else ``::tok``, or else the empty string."""
        return self.metadata.get("snt") or self.metadata.get("tok", "")

    @property
    def graph(self) -> penman.Graph:
        """The graph, built anew each time. Alignment markers are in its epidata, not its labels."""
        graph = syntax.decode(self.text)
        # penman writes a value as it is, so a line break would end the comment.
        graph.metadata = {key: value.replace("\n", " ") for key, value in self.metadata.items()}
        return graph

    @property
    def id(self) -> str | None:
        """``::id``, or ``None``."""
        return self.metadata.get("id") or None

    @property
    def language(self) -> str:
        """``::lang``, or ``"en"``."""
        return self.metadata.get("lang") or "en"

    @property
    def tokens(self) -> tuple[str, ...] | None:
        """The tokens of ``::tok``, or ``None``."""
        tokens = self.metadata.get("tok", "").replace("\t", " ").split(" ")
        return tuple(filter(None, tokens)) or None

    @property
    def alignments(self) -> dict[Aligned, tuple[int, ...]]:
        """Token indices by variable, or by ``(variable, role, constant)``; empty if there are none.

        Raises:
            AmrparseError: ``::alignments`` does not fit the graph.
        """
        field = self.metadata.get("alignments", "")
        if not field and "~" not in self.text:
            return {}
        try:
            return read_alignments(syntax.parse_tree(self.text), field)
        except AmrparseError as error:
            raise AmrparseError(f"{self.location}: {error}") from None

    @property
    def location(self) -> str:
        """Words that tell the user which example this is."""
        if self.path:
            return f"{self.path}, line {self.line}" + (f" (::id {self.id})" if self.id else "")
        return (
            f"::id {self.id}" if self.id else f"the example {(self.sentence or self.text)[:60]!r}"
        )

    def __str__(self) -> str:
        return "\n".join([*format_fields(self.metadata), self.text])

    def __repr__(self) -> str:
        return f"Example({self.sentence!r}, {' '.join(self.text.split())!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Example):
            return NotImplemented
        return self.text == other.text and self.metadata == other.metadata

    def __hash__(self) -> int:
        return hash(self.text)


def only_block(text: str) -> Block:
    """Return the block of a text that should hold one graph; an empty text gives an empty block."""
    blocks = list(split_blocks(text.split("\n"))) or [Block(line=1)]
    if len(blocks) > 1:
        raise syntax.GraphError("expected one graph, but a second starts here", blocks[1].line)
    return blocks[0]


def checked_text(block: Block, path: str | None = None) -> str:
    """Return the text of a block's graph, or raise a ``GraphError`` placed in its file."""
    text = block.text
    try:
        syntax.check(text)
    except syntax.GraphError as error:
        line, name = block.line + error.line - 1, block.metadata.get("id")
        raise syntax.GraphError(error.cause, line, error.column, path, name) from None
    return text
