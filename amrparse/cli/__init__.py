"""The ``amrparse`` command: a thin layer on the library, one module for each job."""

import sys

import typer

from amrparse.cli.draw import draw
from amrparse.cli.evaluate import compare, evaluate
from amrparse.cli.experiment import experiment
from amrparse.cli.parse import parse
from amrparse.cli.serve import serve
from amrparse.cli.train import train
from amrparse.cli.translate import translate
from amrparse.errors import AmrparseError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(parse)
app.command()(train)
app.command()(evaluate)
app.command()(compare)
app.command()(translate)
app.command()(experiment)
app.command()(draw)
app.command()(serve)


@app.callback()
def describe() -> None:
    """Turn sentences into Abstract Meaning Representation graphs, and score them."""


def main() -> None:
    """Run the command line; an error that the user can mend is one line, not a traceback."""
    try:
        app()
    except AmrparseError as error:
        sys.exit(f"amrparse: {error}")
