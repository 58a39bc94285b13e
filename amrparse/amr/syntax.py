"""Strict PENMAN: check a graph's text, and convert between text and ``penman.Graph``.

penman is forgiving: it merges a variable that is declared twice, accepts a role with no value and
ignores whatever follows a graph. Each hides a damaged file, so text is checked here before penman
sees it. Apart from the pairing of brackets the grammar is regular, so one regular expression
checks a graph many times faster than building it, and where the match stops is the fault.
"""

import logging
import re
from collections.abc import Iterator
from itertools import accumulate

import penman

from amrparse.errors import AmrparseError

# Unless logging is set up, penman prints a line for each repeated triple whenever a graph is built.
logging.getLogger("penman").addHandler(logging.NullHandler())

MAX_DEPTH = 200
MAX_NODES = 2_000
MAX_ROLES = 10_000
MAX_CHARACTERS = 1_000_000

# The tokens are penman's own. With re.ASCII, \s is exactly its white space.
STRING = r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"'
_SYMBOL = r'(?!#)[^\s"()/:~]++'
_MARKER = r"(?:\s*+~(?:[a-z]\.?)?[0-9]{1,9}+(?:,[0-9]{1,9}+)*+)?+"
_ROLE_NAME = r':[^\s"()/:~]++'
_ROLE = _ROLE_NAME + _MARKER
_ATOM = rf"(?:{_SYMBOL}|{STRING}){_MARKER}"
_HEAD = rf"\(\s*+{_SYMBOL}\s*+/\s*+{_ATOM}"

_GRAPH = re.compile(rf"(?:{_HEAD}(?:\s*+(?:\)|{_ROLE}\s*+(?:{_HEAD}|{_ATOM})))*+)?\s*+", re.ASCII)
_BRANCHES = re.compile(
    rf"(?:({_ROLE_NAME}){_MARKER}\s*+)?(?:\(\s*+({_SYMBOL})\s*+/\s*+)?"
    rf"({_SYMBOL}|{STRING}){_MARKER}([\s)]*+)",
    re.ASCII,
)
_STRINGS = re.compile(STRING)
_DECLARATIONS = re.compile(rf"\(\s*({_SYMBOL})", re.ASCII)
_BRACKETS = re.compile(r"[()]")
_TOKENS = re.compile(rf'{STRING}|:?[^\s"()/:~]+|\S', re.ASCII)
_MISTYPED = re.compile(r"(?P<quotes>(?<=\s)“[^\s“”]++”)|[^\S \t\n\r\f\v]")
_STEP = {"(": 1, ")": -1}


class GraphError(AmrparseError):
    """A graph that cannot be read.

    Attributes:
        cause: What is wrong, naming the variable or token at fault.
        line: The line of the fault, counted from 1, in the file or else in the graph's text.
        column: The column of the fault, counted from 1.
        path: The file, if the graph came from one.
        id: The graph's ``::id``, if it has one.
    """

    def __init__(
        self,
        cause: str,
        line: int = 1,
        column: int = 1,
        path: str | None = None,
        id: str | None = None,
    ) -> None:
        super().__init__(cause, line, column, path, id)
        self.cause, self.line, self.column, self.path, self.id = cause, line, column, path, id

    def __str__(self) -> str:
        file = f"{self.path}, " if self.path else ""
        name = f" (::id {self.id})" if self.id else ""
        return f"{file}line {self.line}, column {self.column}{name}: {self.cause}"


def check(text: str) -> None:
    """Make sure that ``text`` is one well-formed graph within the limits, without comments.

    Raises:
        GraphError: It is not.
    """
    for offset, cause in _faults(text):
        line = text.count("\n", 0, offset) + 1
        raise GraphError(cause, line, offset - text.rfind("\n", 0, offset))


def parse_tree(text: str) -> penman.Tree:
    """Build the tree of a checked text."""
    # Given a string, penman would also break lines at Unicode separators inside quoted names.
    return next(iter(penman.iterparse(text.split("\n"))))


def decode(text: str) -> penman.Graph:
    """Build the graph of a checked text. A triple that is written twice is kept once."""
    graph = penman.interpret(parse_tree(text))
    graph.triples = list(dict.fromkeys(graph.triples))
    return graph


def read_triples(text: str) -> list[tuple[str, str, str]]:
    """List the triples of a checked text as penman would, the root's concept first.

    Building a ``penman.Graph`` takes longer than scoring it, so the scorer takes this short cut.
    """
    branches = _BRANCHES.findall(text)
    variables = {branch[1] for branch in branches}
    triples = []
    parents: list[str] = []
    for role, variable, atom, closers in branches:
        if role:
            target = variable or atom
            if role[-3:] == "-of" and target in variables:
                triples.append((target, role[:-3], parents[-1]))
            else:
                triples.append((parents[-1], role, target))
        if variable:
            triples.append((variable, ":instance", atom))
            parents.append(variable)
        if ")" in closers:
            del parents[-closers.count(")") :]
    return triples


def encode(graph: penman.Graph) -> str:
    """Write a graph as checked text, without its metadata.

    Raises:
        GraphError: The graph is disconnected, too large or has a label that PENMAN forbids.
    """
    # penman would declare the target of a repeated edge twice.
    triples = list(dict.fromkeys(graph.triples))
    try:
        text = penman.encode(penman.Graph(triples, graph.top, graph.epidata), indent=4)
    except penman.PenmanError as error:
        raise GraphError(f"the graph cannot be written as PENMAN: {error}") from error
    except RecursionError:
        raise GraphError(f"the graph is nested more than {MAX_DEPTH} deep") from None
    check(text)
    return text


def unmarked(label: str) -> str:
    """Remove the alignment marker, if any, from a label of a tree."""
    return label if label.endswith('"') else label.rpartition("~")[0] or label


def _faults(text: str) -> Iterator[tuple[int, str]]:
    """Yield offsets and causes, of which only the first is meaningful."""
    if len(text) > MAX_CHARACTERS:
        yield 0, f"the graph is longer than {MAX_CHARACTERS:,} characters"
    start = len(text) - len(text.lstrip())
    if start == len(text):
        yield 0, "there is no graph"
    match = _GRAPH.match(text, start)
    if match and match.end() < len(text):
        yield _explain(text, match.end(), at_start=match.end() == start)

    bare = _STRINGS.sub(lambda string: "_" * len(string[0]), text) if '"' in text else text
    if not bare.isascii() and (found := _MISTYPED.search(bare)):
        kind = "has curly quotes, not straight ones" if found["quotes"] else "is a space in a label"
        yield found.start(), f"{_show(found[0])} {kind}"
    variables = _DECLARATIONS.findall(bare)
    if len(variables) > MAX_NODES:
        yield start, f"the graph has {len(variables):,} nodes; the limit is {MAX_NODES:,}"
    if bare.count(":") > MAX_ROLES:
        yield start, f"the graph has {bare.count(':'):,} roles; the limit is {MAX_ROLES:,}"

    depths = list(accumulate(map(_STEP.__getitem__, _BRACKETS.findall(bare))))
    if max(depths) > MAX_DEPTH:
        yield start, f"the graph is nested {max(depths):,} deep; the limit is {MAX_DEPTH}"
    if 0 not in depths:
        yield len(text.rstrip()), f"the graph ends with {depths[-1]} '(' left open"
    if depths.index(0) < len(depths) - 1 or not bare.rstrip().endswith(")"):
        end = list(_BRACKETS.finditer(bare))[depths.index(0)].end()
        extra = next(_TOKENS.finditer(text, end))
        yield extra.start(), f"{_show(extra[0])} follows the ')' that closes the graph"

    if len(set(variables)) < len(variables):
        seen = set()
        for declaration in _DECLARATIONS.finditer(bare):
            if declaration[1] in seen:
                yield declaration.start(1), f"variable {_show(declaration[1])} is declared twice"
            seen.add(declaration[1])


def _explain(text: str, offset: int, at_start: bool) -> tuple[int, str]:
    """Find the token at fault, given the offset at which the grammar stopped matching."""
    tokens = _TOKENS.finditer(text, offset)
    first = next(tokens)
    token: re.Match[str] | None = first
    expected = "'(' to start a graph" if at_start else "a role or ')'"
    if not at_start and (role := re.compile(_ROLE, re.ASCII).match(text, offset)):
        tokens = _TOKENS.finditer(text, role.end())
        token, expected = next(tokens, None), f"a value for {_show(first[0])}"
    if token and token[0] == "(" and (at_start or token is not first):
        token, expected = next(tokens, None), "a variable"
        if token and re.fullmatch(_SYMBOL, token[0], re.ASCII):
            variable = _show(token[0])
            token, expected = next(tokens, None), f"'/' and a concept for variable {variable}"
            if token and token[0] == "/":
                token, expected = next(tokens, None), f"a concept for variable {variable}"
    if token is None:
        return len(text.rstrip()), f"expected {expected}, but the graph ends"
    if token[0] == '"':
        rest = text[token.start() :].partition("\n")[0]
        return token.start(), f"the string {_show(rest)} has no closing quote"
    return token.start(), f"expected {expected}, found {_show(token[0])}"


def _show(token: str) -> str:
    return repr(token if len(token) <= 40 else token[:40] + "…")
