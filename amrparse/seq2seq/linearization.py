"""A graph as a list of tokens, depth first, in the order in which it is written.

``(w / want-01 :polarity - :ARG0 (b / boy) :ARG1 b)`` becomes::

    (  <pointer:0>  want-01  :polarity -  :ARG0  (  <pointer:1>  boy  )  :ARG1  <pointer:1>  )

Slashes go, and pointers, numbered in order of definition, stand for variables (Bevilacqua et al.
2021). A string is one token, with its quotes. PENMAN allows no bracket or colon in a bare label, so
no label can be mistaken for a token of another kind.
"""

import re
from itertools import pairwise

import penman

from amrparse.amr import syntax
from amrparse.errors import AmrparseError

OPEN, CLOSE, NEGATION = "(", ")", ":polarity -"
POINTER = re.compile(r"<pointer:([0-9]{1,9})>")

# Alignment markers match outside the group, and so are left out.
_TOKEN = re.compile(rf'~(?:[a-z]\.?)?[0-9,]+|({syntax.STRING}|:?[^\s"()/:~]+|[()])', re.ASCII)


def pointer(number: int) -> str:
    """Give the token of the variable that is defined after ``number`` others."""
    return f"<pointer:{number}>"


def linearize(graph: penman.Graph) -> list[str]:
    """Write a graph as tokens, from which ``delinearize`` recovers every triple.

    Raises:
        AmrparseError: It is no graph, or cannot be written as PENMAN.
    """
    if not isinstance(graph, penman.Graph):
        raise AmrparseError(f"linearize takes a penman.Graph, not {type(graph).__name__}")
    return linearize_text(syntax.encode(graph))


def linearize_text(text: str) -> list[str]:
    """Do the same for checked PENMAN, such as ``Example.text``, without building its graph."""
    written = list(pairwise(filter(None, _TOKEN.findall(text))))
    variables = (token for previous, token in written if previous == OPEN)
    pointers = {variable: pointer(number) for number, variable in enumerate(variables)}
    tokens = [OPEN]
    for previous, token in written:
        if token in pointers and (previous == OPEN or previous.startswith(":")):
            tokens.append(pointers[token])
        elif (previous, token) == (":polarity", "-"):
            tokens[-1] = NEGATION
        else:
            tokens.append(token)
    return tokens
