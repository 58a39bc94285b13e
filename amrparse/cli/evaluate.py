"""``amrparse evaluate`` and ``amrparse compare``."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option

from amrparse import evaluation
from amrparse.amr.corpus import read_corpus
from amrparse.errors import AmrparseError
from amrparse.evaluation.conventions import choose_conventions
from amrparse.evaluation.report import format_comparison
from amrparse.evaluation.scoring import TIME_LIMIT

_COUNTING = "How triples are counted"

Gold = Annotated[Path, Argument(help="The gold graphs: a file, .gz or folder.")]
FineGrained = Annotated[bool, Option("--fine-grained", help="Add the eight fine-grained scores.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON, with scores from 0 to 1.")]
ByOrder = Annotated[bool, Option("--by-order", help="Pair graphs by position, ignoring ::id.")]
TimeLimit = Annotated[float, Option(help="Seconds for the search of one pair.")]
Scorer = Annotated[
    Literal["exact", "smatch"], Option(help="Exact search, or the smatch package itself.")
]
NamedSet = Annotated[
    Literal["smatch", "smatchpp"],
    Option(help="A named set, which the options below change.", rich_help_panel=_COUNTING),
]
Root = Annotated[
    Literal["node", "concept", "none"] | None,
    Option(help="What the root triple needs in order to match.", rich_help_panel=_COUNTING),
]
Reification = Annotated[
    Literal["keep", "dereify", "reify"] | None,
    Option(help="Rewrite between roles and their reifications.", rich_help_panel=_COUNTING),
]
CaseSensitive = Annotated[
    bool, Option("--case-sensitive", help="Tell Paris from paris.", rich_help_panel=_COUNTING)
]
Wiki = Annotated[bool, Option(help="Count :wiki triples.", rich_help_panel=_COUNTING)]


def evaluate(
    predicted: Annotated[Path, Argument(help="The predicted graphs: a file, .gz or folder.")],
    gold: Gold,
    fine_grained: FineGrained = False,
    per_sentence: Annotated[bool, Option("--per-sentence", help="Score each pair too.")] = False,
    differences: Annotated[
        bool, Option("--differences", help="List node mappings, and missing and extra triples.")
    ] = False,
    as_json: AsJson = False,
    by_order: ByOrder = False,
    scorer: Scorer = "exact",
    time_limit: TimeLimit = TIME_LIMIT,
    conventions: NamedSet = "smatch",
    root: Root = None,
    reification: Reification = None,
    case_sensitive: CaseSensitive = False,
    wiki: Wiki = True,
) -> None:
    """Score predicted graphs against gold graphs with exact Smatch."""
    _check_scorer(scorer, fine_grained or differences)
    chosen = choose_conventions(
        conventions, root=root, reification=reification, case_sensitive=case_sensitive, wiki=wiki
    )
    scores = evaluation.evaluate(
        predicted, gold, conventions=chosen, scorer=scorer, time_limit=time_limit, by_order=by_order
    )
    if as_json:
        _print_json(
            scores.to_dict(fine_grained=fine_grained, per_sentence=per_sentence or differences)
        )
        return
    if differences:
        for match in scores.sentences:
            if match.missing or match.extra:
                _print(f"{match}\n")
    _print(scores.table(fine_grained=fine_grained, per_sentence=per_sentence))


def compare(
    first: Annotated[Path, Argument(help="One system's graphs.")],
    second: Annotated[Path, Argument(help="Another system's graphs.")],
    gold: Gold,
    fine_grained: FineGrained = False,
    draws: Annotated[int, Option(help="Bootstrap resamples.")] = 10_000,
    seed: Annotated[int, Option(help="Seed of the resamples.")] = 0,
    as_json: AsJson = False,
    by_order: ByOrder = False,
    scorer: Scorer = "exact",
    time_limit: TimeLimit = TIME_LIMIT,
    conventions: NamedSet = "smatch",
    root: Root = None,
    reification: Reification = None,
    case_sensitive: CaseSensitive = False,
    wiki: Wiki = True,
) -> None:
    """Test whether two systems' scores on the same gold graphs differ by more than chance."""
    _check_scorer(scorer, fine_grained)
    chosen = choose_conventions(
        conventions, root=root, reification=reification, case_sensitive=case_sensitive, wiki=wiki
    )
    corpus = read_corpus(gold)

    def score(path: Path) -> evaluation.Scores:
        try:
            return evaluation.evaluate(
                path,
                corpus,
                conventions=chosen,
                scorer=scorer,
                time_limit=time_limit,
                by_order=by_order,
            )
        except AmrparseError as error:
            raise AmrparseError(f"scoring {path}: {error}") from error

    ours, theirs = score(first), score(second)
    result = {
        "first": ours.to_dict(fine_grained=fine_grained),
        "second": theirs.to_dict(fine_grained=fine_grained),
        "tests": [
            evaluation.compare(ours, theirs, metric, draws=draws, seed=seed).to_dict()
            for metric in (ours.metrics if fine_grained else ["smatch"])
        ],
    }
    if as_json:
        _print_json(result)
    else:
        _print(format_comparison(result))


def _check_scorer(scorer: str, wants_more: bool) -> None:
    if scorer == "smatch" and wants_more:
        raise AmrparseError("--scorer smatch gives no fine-grained scores or differences")


def _print_json(data: dict[str, Any]) -> None:
    _print(json.dumps(data, indent=2))


def _print(text: str) -> None:
    """Write UTF-8 whatever the locale, which may have no way to spell a graph's labels."""
    typer.echo(text.encode())
