from typer.testing import CliRunner

from amrparse import AmrparseError, Parser, write_corpus
from amrparse.cli import app
from tests.seq2seq import tiny


def run(folder, *options):
    for language in ("es", "nl"):
        write_corpus(tiny.corpus(language), folder / f"{language}.amr")
    es, nl, output = (str(folder / name) for name in ("es.amr", "nl.amr", "out"))
    command = ["experiment", es, nl, "--test", es, "--test", nl, "--output", output]
    return CliRunner().invoke(app, [*command, *options])


def test_the_graph_family_runs_the_experiment(tmp_path):
    settings = ["annotator=builtin", "width=8", "epochs=1", "progress=false"]
    options = ["--preset", "paper", "--configuration", "es+nl-part", "--no-wiki"]
    result = run(tmp_path, *options, *(f"--set={setting}" for setting in settings))
    assert result.exit_code == 0, result.exception
    assert result.stdout == (tmp_path / "out" / "tables.txt").read_text()
    assert "nl: Smatch" in result.stdout and "Wiki" not in result.stdout
    assert Parser.load(tmp_path / "out" / "es+nl-part" / "model").saved.family == "graph"


def test_set_takes_only_training_options(tmp_path):
    assert isinstance(run(tmp_path, "--set", "output=elsewhere").exception, AmrparseError)
