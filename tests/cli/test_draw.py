from pathlib import Path

import pytest
from typer.testing import CliRunner

from amrparse import AmrparseError
from amrparse.cli import app

OWL = "# ::id owl\n# ::snt Owls hoot.\n(h / hoot-01 :ARG0 (o / owl))\n\n"
FOX = "# ::id fox\n# ::snt The fox sleeps.\n(s / sleep-01 :ARG0 (f / fox))\n\n"


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("gold.amr").write_text(OWL + FOX)
    Path("predicted.amr").write_text(FOX.replace("/ fox", "/ wolf") + OWL)
    Path("empty.amr").touch()


def draw(*arguments, input=None):
    result = CliRunner().invoke(app, ["draw", *arguments], input=input, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_sentence_is_parsed_and_drawn():
    assert draw("The boy wants to go.", "-o", "boy.svg") == ""
    svg = Path("boy.svg").read_text(encoding="utf-8")
    assert svg.startswith("<svg") and "want-01" in svg and "amr-word" in svg


def test_graphs_of_a_file_or_a_pipe():
    assert draw("-i", "gold.amr", "-f", "html").count("<svg") == 2
    assert draw("-i", "gold.amr", "-f", "dot").count("digraph") == 2
    expected = draw("-i", "gold.amr", "--id", "fox")
    assert "sleep-01" in expected and "hoot" not in expected
    assert draw(input=FOX) == draw(input=FOX.replace("\n", "\r\n").encode("utf-8-sig")) == expected
    assert "bat" in draw("--id", "2", input="(o / owl)\n\n(b / bat)")


def test_gold_graphs_are_paired_by_id_or_order():
    pair = ["-i", "predicted.amr", "--gold", "gold.amr"]
    assert "Smatch 75.0" in draw(*pair, "--id", "fox")
    assert "Smatch 100.0" in draw(*pair, "--id", "owl")
    assert "Smatch 50.0" in draw(*pair, "--id", "owl", "--by-order")


def test_heat_map_and_training_curves():
    assert "amr-cell" in draw("-i", "gold.amr", "--id", "fox", "--heat-map")
    assert "Training loss" in draw("--training")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("-i gold.amr -o out.svg", "holds one graph, not 2"),
        ("-i gold.amr -o out.png", "must end"),
        ("-i gold.amr --id bat -o out.svg", "no graph 'bat'; there are owl, fox"),
        ("-i empty.amr -o out.html", "no graph to draw"),
        ("-i absent.amr -o out.html", "cannot read"),
        ("-i gold.amr -o gold.amr -f html", "would replace the input"),
        ("gold.amr", "use -i gold.amr"),
        ("Hello -i gold.amr", "only one of"),
        ("--training --heat-map", "only one of"),
        ("--training -o out.dot", "only graphs"),
    ],
)
def test_mistakes_are_explained_and_write_nothing(arguments, message):
    with pytest.raises(AmrparseError, match=message):
        draw(*arguments.split())
    assert not list(Path().glob("out.*"))
    assert Path("gold.amr").read_text() == OWL + FOX


def test_what_is_too_large_is_named():
    wide = "(a / and " + " ".join(f":op{number} 1" for number in range(1, 600)) + ")"
    with pytest.raises(AmrparseError, match="graph 2: the graph has 599 roles"):
        draw("-f", "html", input=f"(o / owl)\n\n{wide}")
    with pytest.raises(AmrparseError, match="not 2,001"):
        draw("-f", "html", input="(o / owl)\n\n" * 2001)
