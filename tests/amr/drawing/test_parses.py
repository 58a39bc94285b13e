import dataclasses
import random
import sys
from xml.etree import ElementTree

import pytest

from amrparse import Example, Parse
from amrparse.amr.drawing.markup import showable
from amrparse.amr.drawing.parses import draw_example, draw_parse
from amrparse.amr.token import Token


@pytest.fixture
def parse(make_parse):
    return make_parse(
        "The baker never sleeps.",
        "(s / sleep-01 :polarity - :ARG0 (p / person :ARG0-of (b / bake-01)))",
        alignments={"s": (3,), "p": (1,), "b": (1,)},
        constant_alignments={("s", ":polarity", "-"): (2,)},
        node_confidence={"s": 0.9, "p": 0.5, "b": 0.499},
        edge_confidence={
            ("s", ":polarity", "-"): 0.8,
            ("s", ":ARG0", "p"): 0.7,
            ("b", ":ARG0", "p"): 0.25,
        },
        confidence=0.61,
    )


def fills(groups):
    return {text: group.find("{*}rect").get("fill") for text, group in groups.items()}


def test_each_word_has_the_colour_of_its_nodes(parse, parts):
    picture = draw_parse(parse, doubtful=0)
    words, nodes = (fills(parts(picture.svg, kind)) for kind in ("amr-word", "amr-node"))
    assert list(words) == ["baker", "never", "sleeps"]
    assert len(set(words.values())) == 3
    assert nodes == {
        "s / sleep-01": words["sleeps"],
        "-": words["never"],
        "p / person": words["baker"],
        "b / bake-01": words["baker"],
    }
    spans = ElementTree.fromstring(picture.html).findall(".//span")
    assert {span.text: span.get("style")[-7:] for span in spans} == words


def test_doubtful_nodes_and_edges_are_marked(parse, marked):
    assert marked(draw_parse(parse).svg) == {"b / bake-01 49%", ":ARG0-of 25%"}
    assert len(marked(draw_parse(parse, doubtful=0.75).svg)) == 4
    assert "doubtful" not in draw_parse(parse, doubtful=0.1).svg


def test_a_parse_displays_its_sentence_graph_and_penman(parse):
    html = ElementTree.fromstring(parse._repr_html_())
    assert "".join(html.find("div[@class='amr-sentence']").itertext()) == parse.sentence
    assert html.find(".//{*}svg") is not None
    assert str(parse).endswith(html.find("pre").text)
    assert "Confidence 61%" in parse._repr_svg_()


def test_a_sentence_of_a_document_keeps_its_spacing(parse):
    assert draw_parse(parse.shifted(100)) == draw_parse(parse)


def test_a_placeholder_says_why(marked):
    svg = draw_parse(Parse.placeholder("word " * 10_000, [], "refused", "it is too long")).svg
    assert "A placeholder: it is too long" in svg
    assert not marked(svg)
    assert len(svg) < 20_000


def test_without_graphviz_a_notebook_gets_text_and_the_reason(parse, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    assert parse._repr_html_() is None and parse._repr_svg_() is None
    assert "cannot be loaded" in caplog.text


def test_an_example_is_coloured_by_its_own_alignments(parts):
    graph = "(h / hoot-01~e.1 :ARG0 (o / owl~e.0))"
    svg = draw_example(Example("Owls hoot.", graph, {"tok": "Owls hoot ."})).svg
    words, nodes = (fills(parts(svg, kind)) for kind in ("amr-word", "amr-node"))
    assert nodes == {"h / hoot-01": words["hoot"], "o / owl": words["Owls"]}
    # Without ::tok there is no telling which words the numbers count.
    assert not parts(draw_example(Example("Owls hoot.", graph)).svg, "amr-word")


def test_any_text_stays_text(parse, parts):
    pieces = [*"<>&\"'\\$\0\x1b\ud800\uffff\u202eé猫🦉", "<b>", "</svg>", "&lt;", "]]>", "<!--"]
    generator = random.Random(0)
    for _ in range(100):
        text = "".join(generator.choices(pieces, k=5))
        tree = type(parse.tree)(("a", [("/", text.replace("~", ""))]))
        own = Parse(text, [Token(text, 0, len(text), text)], tree, {"a": (0,)})
        picture = draw_parse(dataclasses.replace(own, node_confidence={"a": 1.0}))
        assert list(parts(picture.svg, "amr-word")) == [showable(text)]
        assert list(parts(picture.svg, "amr-node")) == [f"a / {showable(text)}"]
        assert ElementTree.fromstring(picture.html).find(".//span").text == showable(text)
        assert picture.render("html").encode().count(b"</svg>") == 1
