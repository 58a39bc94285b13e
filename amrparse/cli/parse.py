"""``amrparse parse``."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import groupby, tee
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from amrparse.amr import formats
from amrparse.amr.metadata import format_fields
from amrparse.amr.parse import Parse
from amrparse.cli.pipes import bursts, check_files, open_output
from amrparse.cli.records import InputFormat, Record, format_of, read_records
from amrparse.errors import AmrparseError
from amrparse.inputs import as_text
from amrparse.locations import bundled_for
from amrparse.parser import Parser

OutputFormat = Literal["penman", "jsonl", "triples"]

_input = partial(Option, rich_help_panel="Input")
_output = partial(Option, rich_help_panel="Output")
_model = partial(Option, rich_help_panel="Model")


def parse(
    sentences: Annotated[
        list[str] | None, Argument(help="Sentences, each in quotes. Else -i or standard input.")
    ] = None,
    source: Annotated[
        Path | None,
        _input("--input", "-i", help="Text with one sentence a line, JSON Lines, or AMR."),
    ] = None,
    input_format: Annotated[
        InputFormat | None, _input(help="By default, told from the file's ending or first lines.")
    ] = None,
    key: Annotated[str | None, _input(help="The JSON key that holds the text.")] = None,
    split: Annotated[
        bool, _input("--split", help="Split documents: a whole text file, or each JSON text.")
    ] = False,
    output: Annotated[
        Path | None, _output("--output", "-o", help="A file, written whole or not at all.")
    ] = None,
    output_format: Annotated[
        OutputFormat | None,
        _output("--format", "-f", help="By default penman, or jsonl for a .jsonl file."),
    ] = None,
    alignments: Annotated[
        formats.Notation | None, _output(help="Add word alignments to PENMAN.")
    ] = None,
    progress: Annotated[
        bool | None, _output(help="By default shown in a terminal, unless the graphs go there.")
    ] = None,
    model: Annotated[
        str | None,
        _model("--model", "-m", help="english, multilingual, a folder or a hub repository."),
    ] = None,
    language: Annotated[
        str | None, _model("--language", "-l", help="Such as es. By default the input's, or en.")
    ] = None,
    device: Annotated[str, _model(help="auto, cpu, cuda or cuda:N.")] = "auto",
    threads: Annotated[int | None, _model(help="Cores to use; by default up to six.")] = None,
) -> None:
    """Turn sentences into AMR graphs: one graph for each, in order."""
    from tqdm import tqdm

    if sentences and source:
        raise AmrparseError("give sentences or --input, not both")
    source, output = _file(source), _file(output)
    check_files(sentences or [], [source], output, "parse what it holds")
    render = _renderer(output_format, alignments, output)
    load = cache(partial(Parser.load, device=device, threads=threads))
    if model or language:  # A wrong option is reported before any input is waited for.
        _choose(load, model, language or load(model or "").languages[0])

    records: Iterable[Record]
    if sentences:
        records = [Record(text, f"sentence {number}") for number, text in enumerate(sentences, 1)]
    else:
        records = read_records(source, input_format, key=key, whole=split)
    if progress is None:
        progress = sys.stderr.isatty() and not sentences and bool(output or not sys.stdout.isatty())

    statuses = Counter[str]()
    with open_output(output) as write, tqdm(unit=" sentences", disable=not progress) as bar:
        for burst in bursts(records):
            for record, result in _parse_all(burst, partial(_choose, load, model), language, split):
                write(render(record, result))
                statuses[result.status] += 1
                bar.update()
    if failed := statuses["refused"] + statuses["backoff"]:
        typer.echo(
            f"amrparse: {failed:,} of {statuses.total():,} sentences could not be parsed; each has "
            "a placeholder that says why. For documents, use --split",
            err=True,
        )


def _file(path: Path | None) -> Path | None:
    return None if path is None or str(path) == "-" else path.expanduser()


def _choose(
    load: Callable[[str], Parser], model: str | None, language: str | None
) -> tuple[Parser, str]:
    """Give the parser for a language, and the language; if none is known, the model's only one."""
    parser = load(model or bundled_for(language))
    known = parser.languages
    if language is None and len(known) == 1:
        return parser, known[0]
    if language not in known:
        problem = "needs --language" if language is None else f"lacks the language {language!r}"
        raise AmrparseError(f"the model {problem}; it has {', '.join(known)}")
    return parser, str(language)


def _parse_all(
    records: Iterable[Record],
    choose: Callable[[str | None], tuple[Parser, str]],
    language: str | None,
    split: bool,
) -> Iterator[tuple[Record, Parse]]:
    for given, group in groupby(records, lambda record: language or record.language):
        parser, chosen = choose(given)
        ahead, behind = tee(_sentences(group, chosen) if split else group)  # noqa: B031
        results = parser.parse_many((record.text for record in ahead), language=chosen)
        for result, record in zip(results, behind, strict=True):
            yield record, result.shifted(record.start) if record.start else result


def _sentences(documents: Iterable[Record], language: str) -> Iterator[Record]:
    """Split as ``Parser.parse_text`` does, but without holding all of a document's parses."""
    from amrparse.text.sentences import split_sentences

    for document in documents:
        text = as_text(document.text)
        for number, (start, end) in enumerate(split_sentences(text, language), 1):
            name = None if document.id is None else f"{document.id}.{number}"
            yield document._replace(text=text[start:end], id=name, start=start)


def _renderer(
    chosen: OutputFormat | None, alignments: formats.Notation | None, output: Path | None
) -> Callable[[Record, Parse], str]:
    chosen = chosen or ("jsonl" if output and format_of(output) == "jsonl" else "penman")
    if alignments and chosen != "penman":
        raise AmrparseError("--alignments is for PENMAN output; JSON Lines always hold alignments")

    def render(record: Record, result: Parse) -> str:
        if chosen == "jsonl":
            return json.dumps({**result.to_dict(), "id": record.id}) + "\n"
        if record.id is not None:
            result.metadata["id"] = _checked_id(record)
        text = formats.to_triples(result) if chosen == "triples" else result.to_penman(alignments)
        return f"{text}\n\n"

    return render


def _checked_id(record: Record) -> str:
    try:
        list(format_fields({"id": str(record.id)}))
    except AmrparseError as error:
        raise AmrparseError(f"{record.place}: {error}") from None
    return str(record.id)
