"""``amrparse translate``."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def translate(
    corpus: Annotated[Path, Argument(help="The graphs and sentences: a file, .gz or folder.")],
    language: Annotated[str, Option("--language", "--to", help="The new language, such as ga.")],
    output: Annotated[Path, Option("--output", "-o", help="The file to write.")],
    model: Annotated[
        str | None, Option(help="A translation model on the hub or on disk; by default OPUS-MT.")
    ] = None,
    codes: Annotated[
        tuple[str, str] | None,
        Option(help="The model's own names for the two languages, such as eng_Latn gle_Latn."),
    ] = None,
    batch_size: Annotated[int, Option(help="Sentences that are translated at once.")] = 16,
    device: Annotated[str, Option(help="auto, cpu, cuda or cuda:N.")] = "auto",
) -> None:
    """Machine-translate a corpus's sentences and keep its graphs. Run it again to resume."""
    from amrparse.training.translation import translate_corpus

    translate_corpus(
        corpus,
        language,
        output,
        translator=model,
        codes=codes,
        batch_size=batch_size,
        device=device,
    )
