import subprocess
import sys

import penman
import pytest

from amrparse import AmrparseError
from amrparse.seq2seq import delinearize, linearize, repair
from amrparse.seq2seq.linearization import linearize_text
from tests.seq2seq.graphs import HARD, renamed


def test_tokens_follow_the_written_order():
    assert linearize(penman.decode(HARD[0])) == [
        *("(", "<pointer:0>", "want-01", ":ARG0", "(", "<pointer:1>", "boy", ")", ":ARG1"),
        *("(", "<pointer:2>", "go-02", ":polarity -", ":ARG0", "<pointer:1>", ")", ")"),
    ]


@pytest.mark.parametrize("text", HARD)
def test_round_trip_keeps_every_triple(text):
    graph = penman.decode(text)
    assert renamed(delinearize(linearize(graph))) == renamed(graph)
    assert repair(linearize(graph)).status == "ok"


def test_a_graph_of_bare_triples_is_laid_out():
    triples = [("b", ":instance", "boy"), ("g", ":instance", "go-02"), ("g", ":ARG0", "b")]
    graph = delinearize(linearize(penman.Graph(triples)))
    assert penman.encode(graph, indent=None) == "(b / boy :ARG0-of (g / go-02))"


def test_alignment_markers_are_left_out():
    marked = '(n / name~e.1 :op1~e.2 "A"~e.3,4 :polarity -~5 :mod n~e.6)'
    assert linearize_text(marked) == linearize_text('(n / name :op1 "A" :polarity - :mod n)')


def test_text_is_no_graph():
    with pytest.raises(AmrparseError, match=r"penman\.Graph"):
        linearize("(a / b)")


def test_needs_no_torch():
    code = "import sys; from amrparse.seq2seq import linearize; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
