"""``amrparse draw``."""

import io
import sys
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

from typer import Argument, Option

from amrparse.amr.blocks import split_blocks
from amrparse.amr.corpus import read_corpus
from amrparse.amr.example import Example
from amrparse.amr.parse import Parse
from amrparse.cli.pipes import check_files, open_output
from amrparse.errors import AmrparseError
from amrparse.evaluation.conventions import choose_conventions
from amrparse.evaluation.match import match_pair
from amrparse.evaluation.pairing import Pair, list_names, pair_graphs
from amrparse.evaluation.scoring import TIME_LIMIT
from amrparse.locations import bundled_for
from amrparse.parser import Parser

if TYPE_CHECKING:
    from amrparse.pictures import Picture

MAX_PICTURES = 2_000

_Item = TypeVar("_Item")
_instead = partial(Option, rich_help_panel="Other pictures")


def draw(
    sentences: Annotated[
        list[str] | None,
        Argument(help="Sentences to parse, each in quotes. Else graphs from -i or standard input."),
    ] = None,
    source: Annotated[
        Path | None, Option("--input", "-i", help="Graphs in PENMAN: a file, .gz or folder.")
    ] = None,
    ids: Annotated[
        list[str] | None,
        Option("--id", help="Draw only this ::id, or this position if it has none. Repeatable."),
    ] = None,
    output: Annotated[
        Path | None, Option("--output", "-o", help="A .svg, .html or .dot file.")
    ] = None,
    output_format: Annotated[
        Literal["svg", "html", "dot"] | None,
        Option("--format", "-f", help="By default that of the output's ending, or svg."),
    ] = None,
    model: Annotated[
        str | None,
        Option("--model", "-m", help="english, multilingual, a folder or a hub repository."),
    ] = None,
    language: Annotated[
        str | None, Option("--language", "-l", help="Such as es. By default the graph's, or en.")
    ] = None,
    gold: Annotated[Path | None, _instead(help="Draw each graph beside its gold graph.")] = None,
    by_order: Annotated[
        bool, _instead("--by-order", help="With --gold, pair by position, ignoring ::id.")
    ] = False,
    wiki: Annotated[bool, _instead(help="With --gold, compare :wiki triples.")] = True,
    heat_map: Annotated[
        bool, _instead("--heat-map", help="Draw each graph's soft alignment to its sentence.")
    ] = False,
    training: Annotated[
        bool, _instead("--training", help="Draw the training curves of --model.")
    ] = False,
) -> None:
    """Draw sentences or graphs as SVG, HTML or DOT."""
    from amrparse import pictures
    from amrparse.amr.drawing.picture import format_of, render

    if sum(map(bool, (sentences, source, training))) > 1:
        raise AmrparseError("give only one of sentences, --input and --training")
    if sum(map(bool, (gold, heat_map, training))) > 1:
        raise AmrparseError("give only one of --gold, --heat-map and --training")
    output = None if output is None or str(output) == "-" else output.expanduser()
    chosen = output_format or (format_of(output) if output else "svg")
    check_files(sentences or [], [source, gold], output, "draw its graphs")
    load = cache(Parser.load)

    def parser(language: str | None) -> Parser:
        return load(model or bundled_for(language))

    def aligned(graph: Parse | Example) -> "Picture":
        own = language or graph.language
        return pictures.draw_alignment(parser(own).align(graph.sentence, graph.graph, language=own))

    def compared(pair: Pair) -> "Picture":
        match = match_pair(pair, choose_conventions("smatch", wiki=wiki), TIME_LIMIT)
        return pictures.draw_match(match, getattr(pair.gold, "sentence", ""))

    if training:
        drawn = [pictures.draw_training(parser(language))]
    else:
        parses = [parser(language).parse(text, language=language) for text in sentences or ()]
        graphs: Sequence[Parse | Example] = parses or _read(source)
        if gold:
            pairs = pair_graphs(graphs, gold, by_order)
            drawn = _draw_each(compared, [(pair.name, pair) for pair in pairs], ids, chosen)
        else:
            named = [(g.metadata.get("id") or str(n), g) for n, g in enumerate(graphs, 1)]
            drawn = _draw_each(aligned if heat_map else pictures.draw, named, ids, chosen)
    content = render(drawn, chosen)
    with open_output(output) as write:
        write(content)


def _read(source: Path | None) -> Sequence[Example]:
    if source and str(source) != "-":
        return read_corpus(source)
    if sys.stdin.isatty():
        raise AmrparseError("give a sentence to parse, or a file of graphs with -i")
    try:
        lines = list(io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise AmrparseError("standard input is not UTF-8 text") from None
    return [Example.from_block(block, "standard input") for block in split_blocks(lines)]


def _draw_each(
    draw_one: Callable[[_Item], "Picture"],
    named: Sequence[tuple[str, _Item]],
    ids: list[str] | None,
    output_format: str,
) -> list["Picture"]:
    """Draw the items that ``ids`` names, or all; what cannot fit in the file is refused first."""
    names = [name for name, _ in named]
    if not names:
        raise AmrparseError("there is no graph to draw")
    if unknown := [name for name in ids or () if name not in names]:
        raise AmrparseError(f"there is no graph {unknown[0]!r}; there are {list_names(names)}")
    chosen = [(name, item) for name, item in named if not ids or name in ids]
    if output_format == "svg" and len(chosen) > 1:
        raise AmrparseError(
            f"an SVG file holds one graph, not {len(chosen):,}: write HTML, or choose one with --id"
        )
    if len(chosen) > MAX_PICTURES:
        raise AmrparseError(
            f"a file holds {MAX_PICTURES:,} graphs, not {len(chosen):,}: choose some with --id"
        )
    drawn = []
    for name, item in chosen:
        try:
            drawn.append(draw_one(item))
        except AmrparseError as error:
            raise AmrparseError(f"cannot draw graph {name}: {error}") from None
    return drawn
