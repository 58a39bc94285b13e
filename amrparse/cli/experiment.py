"""``amrparse experiment``."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from amrparse.cli.settings import read_settings
from amrparse.errors import AmrparseError

_OWN_OPTIONS = {"corpus", "name", "dev", "test", "output", "configurations", "wiki"}


def experiment(
    train: Annotated[list[Path], Argument(help="Training corpora; ::lang gives the language.")],
    test: Annotated[list[Path], Option(help="A test corpus; repeat it for each language.")],
    output: Annotated[Path, Option("--output", "-o", help="The folder for models and tables.")],
    dev: Annotated[list[Path] | None, Option(help="A dev corpus; likewise.")] = None,
    preset: Annotated[str, Option(help="seq2seq, fast or paper.")] = "seq2seq",
    configuration: Annotated[
        list[str] | None,
        Option(help="Such as en-only or es+nl-part; repeat it. By default the paper's seven."),
    ] = None,
    wiki: Annotated[bool, Option(help="Count :wiki triples.")] = True,
    settings: Annotated[
        list[str] | None, Option("--set", help="A training option, as key=value; repeat it.")
    ] = None,
) -> None:
    """Train a model for each mix of languages and compare them. Run it again to resume."""
    from amrparse.training.experiment import CONFIGURATIONS, run_experiment

    options = {"preset": preset} | read_settings(settings)
    if taken := sorted(_OWN_OPTIONS & options.keys()):
        raise AmrparseError(f"{taken[0]} is no training option, so --set cannot take it")
    results = run_experiment(
        train,
        dev=dev or None,
        test=test,
        output=output,
        configurations=configuration or CONFIGURATIONS,
        wiki=wiki,
        **options,
    )
    typer.echo(results)
