"""The ways in: score a corpus, or match one pair."""

from numbers import Real
from typing import Any, Literal

from amrparse.errors import AmrparseError
from amrparse.evaluation.conventions import Conventions, choose_conventions
from amrparse.evaluation.match import Match, match_pair
from amrparse.evaluation.pairing import pair_graphs
from amrparse.evaluation.scores import Scores

TIME_LIMIT = 60.0


def evaluate(
    predicted: Any,
    gold: Any,
    *,
    conventions: str | Conventions = "smatch",
    wiki: bool | None = None,
    scorer: Literal["exact", "smatch"] = "exact",
    time_limit: float = TIME_LIMIT,
    by_order: bool = False,
) -> Scores:
    """Score predicted graphs against gold graphs.

    Args:
        predicted: A path, the text of a file, or one or many of: examples, parses,
            ``penman.Graph``s, PENMAN texts. A graph that is broken or ``None`` scores as empty,
            and is named in the result.
        gold: Likewise, but every graph must be readable.
        conventions: ``"smatch"``, ``"smatchpp"``, or your own ``Conventions``.
        wiki: ``False`` leaves ``:wiki`` out, whatever the conventions say.
        scorer: ``"exact"``, or ``"smatch"`` for that package's own reading and hill climbing.
        time_limit: Seconds for the search of one pair. If they run out, the best mapping so far is
            scored and the pair is reported with both bounds.
        by_order: Pair graphs by position even if they have ``::id``s.

    Raises:
        AmrparseError: The graphs cannot be paired, a gold graph is broken, or an option is wrong.
    """
    chosen = choose_conventions(conventions, wiki=wiki)
    if scorer not in ("exact", "smatch"):
        raise AmrparseError(f"scorer must be 'exact' or 'smatch', not {scorer!r}")
    if scorer == "smatch" and chosen != Conventions(wiki=chosen.wiki):
        raise AmrparseError("the smatch package has its own conventions: only wiki can be changed")
    if not isinstance(time_limit, Real) or not time_limit >= 0:
        raise AmrparseError(f"the time limit must be 0 or more seconds, not {time_limit!r}")

    pairs = pair_graphs(predicted, gold, by_order)
    if scorer == "smatch":
        from amrparse.evaluation.smatch_package import match_with_package

        matches = [match_with_package(pair, chosen) for pair in pairs]
    else:
        matches = [match_pair(pair, chosen, time_limit) for pair in pairs]
    return Scores(matches, chosen, scorer, time_limit)


def match_graphs(
    predicted: Any,
    gold: Any,
    *,
    conventions: str | Conventions = "smatch",
    wiki: bool | None = None,
    time_limit: float = TIME_LIMIT,
) -> Match:
    """Match one predicted graph with one gold graph, whatever their ids. See ``evaluate``."""
    scores = evaluate(
        [predicted],
        [gold],
        conventions=conventions,
        wiki=wiki,
        time_limit=time_limit,
        by_order=True,
    )
    return scores.sentences[0]
