import pickle
import random

import penman
import pytest

from amrparse.amr import syntax
from amrparse.amr.syntax import GraphError

CONCEPTS = ["fox", "run-02", "ne'er", '"red fox"', "été", "-", "C#", "v1", "fox~e.3"]
CONSTANTS = ["-", "7", "-2.5", "rock'n'roll", '"v0"', '"a (b / c)"', '"~3"', '"x"~e.1,2', r'"\""']
ROLES = [":ARG0", ":ARG1-of", ":mod", ":consist-of", ":op1~e.4", ":part-of~2"]


def random_text(rng):
    declared = []

    def space():
        return rng.choice([" ", "  ", "\n    ", "\t"])

    def node(depth):
        declared.append(f"v{len(declared)}")
        parts = [f"({declared[-1]}", "/", rng.choice(CONCEPTS)]
        for _ in range(rng.randrange(depth + 1)):
            values = rng.choice([CONSTANTS, declared, None])
            parts += [rng.choice(ROLES), rng.choice(values) if values else node(depth - 1)]
        return "".join(part + space() for part in parts).rstrip() + rng.choice([")", " )"])

    return node(4)


def test_the_short_cut_reads_the_triples_that_penman_reads():
    rng = random.Random(0)
    for _ in range(500):
        text = random_text(rng)
        syntax.check(text)
        assert syntax.read_triples(text) == penman.decode(text).triples


def test_a_damaged_text_is_refused_or_read_as_penman_reads_it():
    rng = random.Random(1)
    refused = 0
    for _ in range(3000):
        text = random_text(rng)
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(["", *'()/:"~#\\ x']) + text[at + rng.randrange(3) :]
        try:
            syntax.check(text)
        except GraphError as error:
            refused += 1
            assert 1 <= error.line <= text.count("\n") + 1
        else:
            assert syntax.read_triples(text) == penman.decode(text).triples, text
    assert 300 < refused < 2700


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("", 1, 1, "there is no graph"),
        ("FAILED", 1, 1, "expected '(' to start a graph, found 'FAILED'"),
        ("()", 1, 2, "expected a variable, found ')'"),
        ("(f fox)", 1, 4, "a concept for variable 'f', found 'fox'"),
        ("(f / )", 1, 6, "a concept for variable 'f'"),
        ("(f / red fox)", 1, 10, "expected a role or ')', found 'fox'"),
        ("(f / fox\n  :mod)", 2, 7, "a value for ':mod'"),
        ("(f / fox :mod :quant 2)", 1, 15, "a value for ':mod'"),
        ("(f / fox (r / red))", 1, 10, "expected a role or ')', found '('"),
        ("(f / fox :mod (r / red)", 1, 24, "1 '(' left open"),
        ("(f / fox))", 1, 10, "')' follows"),
        ("(f / fox) :quant 2", 1, 11, "':quant' follows"),
        ("(f / fox\n  :poss (f / farmer))", 2, 10, "variable 'f' is declared twice"),
        ("(f / fox :poss (f / fox))", 1, 17, "variable 'f' is declared twice"),
        ("(n / name :op1 “Rex”)", 1, 16, "curly quotes"),
        ("(f / red\u00a0fox)", 1, 9, "a space in a label"),
    ],
)
def test_a_fault_has_its_place_and_cause(text, line, column, cause):
    with pytest.raises(GraphError) as caught:
        syntax.check(text)
    assert (caught.value.line, caught.value.column) == (line, column)
    assert cause in caught.value.cause


@pytest.mark.parametrize("gap", [" ", "\n"])
@pytest.mark.parametrize("rest", ['"Elm', '"', r'"Elm\"', '"Elm" :op2 "Road'])
def test_an_open_string_is_refused_however_lines_break(gap, rest):
    text = gap.join(["(r / road", ":name (n / name", f":op1 {rest})", ")"])
    with pytest.raises(GraphError, match="no closing quote") as caught:
        syntax.check(text)
    assert text.split("\n")[caught.value.line - 1][caught.value.column - 1] == '"'


@pytest.mark.parametrize("value", ['"ftp://host/~ann/a.txt"', '"about~e.5"', '"~"', '"a\u2028b"'])
def test_a_string_keeps_all_that_it_holds(value):
    text = f"(s / string-entity :value {value})"
    graph = syntax.decode(text)
    assert [attribute.target for attribute in graph.attributes()] == [value]
    assert syntax.decode(syntax.encode(graph)) == graph


@pytest.mark.parametrize(
    "text",
    [
        "(c / cat :ARG1-of (f / feed-01) :ARG1-of f)",
        "(f / feed-01 :ARG1 (c / cat :ARG1-of f))",
        "(f / feed-01 :ARG1 c :ARG1 (c / cat))",
    ],
)
@pytest.mark.parametrize("decode", [syntax.decode, penman.decode])
def test_a_repeated_edge_survives_writing(text, decode):
    again = syntax.decode(syntax.encode(decode(text)))
    assert sorted(again.triples) == [
        ("c", ":instance", "cat"),
        ("f", ":ARG1", "c"),
        ("f", ":instance", "feed-01"),
    ]


def test_random_graphs_survive_writing():
    rng = random.Random(2)
    for _ in range(500):
        graph = syntax.decode(random_text(rng))
        again = syntax.decode(syntax.encode(graph))
        assert (again.top, set(again.triples)) == (graph.top, set(graph.triples))


@pytest.mark.parametrize(
    "triples",
    [
        [("a", ":instance", "ant"), ("b", ":instance", "bee")],
        [("a", ":instance", "fire ant")],
        [("a", ":instance", None)],
        [],
        [(f"v{i}", ":instance", "ant") for i in range(1500)]
        + [(f"v{i}", ":mod", f"v{i + 1}") for i in range(1499)],
    ],
)
def test_a_graph_that_would_not_read_back_is_not_written(triples):
    with pytest.raises(GraphError):
        syntax.encode(penman.Graph(triples))


def nested(depth):
    return " :mod ".join(f"(v{i} / ant" for i in range(depth)) + ")" * depth


def wide(nodes):
    return "(a / and" + "".join(f" :op (v{i} / ant)" for i in range(nodes - 1)) + ")"


def attributes(roles):
    return "(a / ant" + "".join(f" :quant {i}" for i in range(roles)) + ")"


def long(characters):
    return "(a / " + "x" * (characters - 6) + ")"


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (nested, syntax.MAX_DEPTH),
        (wide, syntax.MAX_NODES),
        (attributes, syntax.MAX_ROLES),
        (long, syntax.MAX_CHARACTERS),
    ],
)
def test_a_graph_at_a_limit_is_read_and_one_past_it_refused(make, limit):
    syntax.check(make(limit))
    assert syntax.decode(make(limit)).triples == syntax.read_triples(make(limit))
    with pytest.raises(GraphError, match=f"{limit:,}"):
        syntax.check(make(limit + 1))


def test_an_error_can_cross_processes():
    error = pickle.loads(pickle.dumps(GraphError("why", 3, 4, "a.amr", "x.1")))
    assert str(error) == "a.amr, line 3, column 4 (::id x.1): why"
