"""Cut the lines of a file into blocks, each a graph's text with its metadata.

Brackets are not counted, so that one broken graph stays one block and never swallows the next.
In PENMAN a nested ``(`` always follows a role; any other, at the margin, starts a new graph.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from amrparse.amr.metadata import read_fields
from amrparse.amr.syntax import MAX_CHARACTERS, STRING

# A graph has one of each, so a second belongs to the next graph.
_IDENTIFYING = frozenset({"id", "snt", "tok"})
_SPACES = re.compile(rf'({STRING}|".*)|[^\S\t ]')
_ENDS_WITH_ROLE = re.compile(r':[^\s"()/:]+\s*$')
_ADJOINING = re.compile(r"\)\s*\(")
_BREAKS = re.compile(rf'{STRING}|".*|(?<=[\s)"])(?P<comment>#.*)|(?<=\))(?P<graph>\s*(?=\())')


@dataclass(slots=True)
class Block:
    """A graph as it stands in a file, not yet checked.

    Attributes:
        line: The number of the graph's first line, or of its metadata's if the graph is missing.
        fields: The values of each key in the comments above the graph.
        lines: The graph's lines, with comments among them left blank.
    """

    line: int = 0
    fields: dict[str, list[str]] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)

    @property
    def metadata(self) -> dict[str, str]:
        """The fields, with a line of value for each time that a key is given."""
        return {key: "\n".join(values) for key, values in self.fields.items()}

    @property
    def text(self) -> str:
        """The graph's text."""
        return "\n".join(self.lines)


def split_blocks(lines: Iterable[str]) -> Iterator[Block]:
    """Yield a block for each graph, and for each id or sentence that lacks its graph."""
    block = Block()
    margin = size = last_number = 0
    previous = ""
    for number, line, content in _pieces(lines):
        if content[0] == "#":
            for key, value in read_fields(content):
                if block.lines or (key in block.fields and _starts_fields(key, block)):
                    yield block
                    block = Block()
                block.line = block.line or number
                if key in block.fields and key not in _IDENTIFYING:
                    block.fields[key].append(value)
                else:
                    block.fields[key] = [value]
            continue
        if content[0] not in ":)" and block.lines:
            indent = len(line) - len(content)
            if _starts_graph(content, indent <= margin, number - last_number, previous):
                yield block
                block = Block()
        if not block.lines:
            block.line, margin, size, last_number = number, len(line) - len(content), 0, number
        if size <= MAX_CHARACTERS:  # What is past the limit will be refused unread.
            if number > last_number + 1:
                block.lines.append("\n" * (number - last_number - 2))
            block.lines.append(line)
            size += len(line)
        previous, last_number = line, number
    if block.lines or not _IDENTIFYING.isdisjoint(block.fields):
        yield block


def _starts_fields(key: str, block: Block) -> bool:
    """Tell whether a key that is given again belongs to the next graph."""
    if key == "tok":  # An aligner adds its own tokens below those that the graph came with.
        return "id" not in block.fields and "snt" not in block.fields
    return key in _IDENTIFYING


def _starts_graph(content: str, at_margin: bool, distance: int, previous: str) -> bool:
    """Tell whether a line starts a new graph, ``distance`` lines below the ``previous`` one."""
    if at_margin and distance > 1:
        return True
    apart = at_margin or distance != 1
    return apart and content[0] == "(" and not _ENDS_WITH_ROLE.search(previous[-200:])


def _pieces(lines: Iterable[str]) -> Iterator[tuple[int, str, str]]:
    """Yield each line that is not blank: its number, itself, and itself without indentation.

    A comment or a second graph that shares a graph's line is yielded as a line of its own.
    """
    for number, line in enumerate(lines, 1):
        # Files joined with `cat` have a byte-order mark wherever one of them began.
        line = line.removeprefix("\ufeff").rstrip()
        if not line:
            continue
        content = line.lstrip()
        if not line.isascii() and content[0] != "#":  # Web pages have no-break spaces.
            line = _SPACES.sub(lambda match: match[1] or " ", line)
            content = line.lstrip()
        if content[0] != "#" and ("#" in content or _ADJOINING.search(content)):
            yield from ((number, piece, piece.lstrip()) for piece in _cut(line))
        else:
            yield number, line, content


def _cut(line: str) -> Iterator[str]:
    start = depth = scanned = 0
    for match in _BREAKS.finditer(line):
        between = line[scanned : match.start()]
        depth += between.count("(") - between.count(")")
        scanned = match.end()
        if match.lastgroup == "comment" or (match.lastgroup == "graph" and depth <= 0):
            yield line[start : match.start()].rstrip()
            start = match.start() if match.lastgroup == "comment" else match.end()
    yield line[start:]
