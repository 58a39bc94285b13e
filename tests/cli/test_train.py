import pytest
from typer.testing import CliRunner

from amrparse import AmrparseError, Parser, write_corpus
from amrparse.cli import app
from amrparse.cli.settings import read_settings


def test_the_command_writes_a_model(toy_corpus, tiny_bert, tmp_path):
    write_corpus(toy_corpus, corpus := tmp_path / "train.amr")
    settings = [f"--set={text}" for text in (f"pretrained={tiny_bert}", "width=8", "epochs=2")]
    arguments = [
        "train",
        str(corpus),
        "--dev",
        str(corpus),
        "-o",
        str(tmp_path / "model"),
        *settings,
    ]
    assert "dev Smatch" in CliRunner().invoke(app, arguments, catch_exceptions=False).stdout
    assert len(Parser.load(tmp_path / "model").history) == 2


def test_settings_are_typed():
    assert read_settings(["a=1e-3", "b=null", "c=x=y"]) == {"a": 0.001, "b": None, "c": "x=y"}
    with pytest.raises(AmrparseError, match="key=value"):
        read_settings(["epochs"])
