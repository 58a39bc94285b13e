"""``amrparse train``."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from amrparse.amr.corpus import read_corpus
from amrparse.cli.settings import read_settings
from amrparse.errors import AmrparseError
from amrparse.training import api


def train(
    corpora: Annotated[list[Path], Argument(help="The training graphs: files, .gz or folders.")],
    output: Annotated[Path, Option("--output", "-o", help="The model folder to write.")],
    dev: Annotated[list[Path] | None, Option(help="Graphs that pick the best epoch.")] = None,
    preset: Annotated[str | None, Option(help="fast (the default), paper or seq2seq.")] = None,
    base: Annotated[str | None, Option(help="A model to fine-tune, such as english.")] = None,
    settings: Annotated[
        list[str] | None,
        Option("--set", metavar="KEY=VALUE", help="Override an option, such as epochs=5."),
    ] = None,
) -> None:
    """Train a parser. If it is killed, the same command resumes."""
    options = read_settings(settings)
    if taken := options.keys() & {"corpus", "dev", "output", "preset", "base"}:
        raise AmrparseError(f"{min(taken)} is an argument of its own, not a value for --set")
    parser = api.train(
        [example for path in corpora for example in read_corpus(path)],
        dev=[example for path in dev for example in read_corpus(path)] if dev else None,
        output=output,
        preset=preset,
        base=base,
        **options,
    )
    scores = [record["dev_smatch"] for record in parser.history if "dev_smatch" in record]
    print(f"Wrote {output}" + (f"; dev Smatch {100 * max(scores):.1f}" if scores else ""))
