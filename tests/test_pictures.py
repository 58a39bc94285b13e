import subprocess
import sys

import penman
import pytest

from amrparse import AmrparseError, Example, Parser, pictures

TEXT = "# ::snt Owls hoot.\n(h / hoot-01 :ARG0 (o / owl))"


def test_text_graphs_and_examples_give_one_picture():
    expected = pictures.draw(TEXT)
    assert pictures.draw(penman.decode(TEXT)) == pictures.draw(Example("", TEXT)) == expected


def test_the_bundled_parser_gives_every_picture():
    parser = Parser.load()
    parse = parser.parse("The boy wants to go.")
    assert "want-01" in pictures.draw(parse).svg
    assert "Smatch 100.0" in pictures.draw_comparison(parse, parse).svg
    assert "o / owl" in pictures.draw_alignment(parser.align("Owls hoot.", TEXT)).svg
    assert "Training loss" in pictures.draw_training(parser).svg
    for sentence in ("", "\0", "🦉", '<a href="x">&', "(a / b :c d)", "שלום עולם", "very " * 200):
        assert "<svg" in parser.parse(sentence)._repr_html_()


@pytest.mark.parametrize(
    "call",
    [
        lambda: pictures.draw("A sentence, not a graph."),
        lambda: pictures.draw([TEXT]),
        lambda: pictures.draw(penman.Graph()),
        lambda: pictures.draw(TEXT, doubtful=50),
        lambda: pictures.draw_comparison(TEXT, None),
        lambda: pictures.draw_match(TEXT),
        lambda: pictures.draw_alignment(TEXT),
        lambda: pictures.draw_training("english"),
    ],
)
def test_wrong_input_is_an_amrparse_error(call):
    with pytest.raises(AmrparseError):
        call()


def test_drawing_is_loaded_late_and_needs_no_program():
    code = (
        "import sys, amrparse.cli, amrparse.pictures as pictures;"
        "assert not {'pygraphviz', 'starlette', 'uvicorn'} & set(sys.modules);"
        "assert 'owl' in pictures.draw('(o / owl)').svg"
    )
    result = subprocess.run([sys.executable, "-c", code], env={"PATH": ""}, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
