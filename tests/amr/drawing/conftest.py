import re
from xml.etree import ElementTree

import penman
import pytest

from amrparse import Parse
from amrparse.amr.token import Token


@pytest.fixture
def make_parse():
    def make(sentence, graph, **fields):
        words = re.finditer(r"\w+|\S", sentence)
        tokens = [Token(word[0], word.start(), word.end(), word[0]) for word in words]
        return Parse(sentence, tokens, penman.parse(graph), **fields)

    return make


@pytest.fixture
def parts():
    """Give the parts of an image that have a class, each by its text."""

    def find(svg, kind):
        groups = ElementTree.fromstring(svg).iterfind(".//{*}g[@class]")
        return {
            "".join(group.find(".//{*}text").itertext()): group
            for group in groups
            if kind in group.get("class").split()
        }

    return find


@pytest.fixture
def marked(parts):
    """Give the texts of the dashed nodes and edges."""
    return lambda svg: {
        text
        for kind in ("amr-node", "amr-edge")
        for text, group in parts(svg, kind).items()
        if group.find("*[@stroke-dasharray]") is not None
    }
