"""``amrparse serve``."""

from typing import Annotated

import typer
from typer import Option

from amrparse.errors import AmrparseError
from amrparse.locations import BUNDLED
from amrparse.parser import Parser


def serve(
    models: Annotated[
        list[str] | None,
        Option(
            "--model",
            "-m",
            help="By default the bundled models. If repeated, the first with a language reads it.",
        ),
    ] = None,
    host: Annotated[
        str, Option(help="The address to listen on. There is no password: mind who can reach it.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    device: Annotated[str, Option(help="auto, cpu, cuda or cuda:N.")] = "auto",
) -> None:
    """Serve a page that draws the graphs of sentences, and a JSON endpoint."""
    try:
        from amrparse.server.running import address_of, listen, run
    except ModuleNotFoundError as error:
        raise AmrparseError(
            f"serve needs {error.name}: install the extra, pip install 'amrparse[serve]'"
        ) from None

    with listen(host, port) as listener:
        parsers = [Parser.load(name, device=device) for name in models or BUNDLED]
        typer.echo(f"Serving on {address_of(listener)} (Ctrl+C stops it)")
        run(parsers, listener)
