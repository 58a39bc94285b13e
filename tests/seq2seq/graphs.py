"""Graphs that are hard to write as tokens, and a way to compare graphs."""

HARD = [
    "(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :polarity - :ARG0 b))",
    '(c / city :wiki "New_York_(city)" :name (n / name :op1 "New York" :op2 " a  b " :op3 ""))',
    r'(s / string-entity :value "say \"a / b\" \\" :mod ":ARG0" :op1 "(" :op2 "<pointer:0>")',
    '(n / name :op1 "Ñandú" :op2 "東京" :op3 "</s>" :op4 "ﬁ²▁" :op5 "en_XX" :op6 "a~1")',
    "(a / and :op1 b :op2 (b / b :mod b) :op3 (i / i :value x :polarity (u / amr-unknown)))",
    "(z / xylophone :value x :quant -1.5 :mode imperative :polite + :range 10-20)",
    "(t / thing :consist-of (w / wood :ARG1-of (b / burn-01 :prep-out-of t)) :odd-role 5)",
    '(s / "a string" :ARG0-of (p / <unk>) :ARG1-of -of :mod (h / -01))',
]


def renamed(graph):
    """Give the top and the triples, with variables numbered in order of definition."""
    names = {triple.source: number for number, triple in enumerate(graph.instances())}
    return names[graph.top], {
        (names[source], role, target if role == ":instance" else names.get(target, target))
        for source, role, target in graph.triples
    }
