"""The best mapping between two lists of triples, by the cheapest method that proves it.

The methods are a guess (``greedy``), a Lagrangian relaxation (``relaxation``) and an integer
program (``program``). Each starts from the bounds of the one before.
"""

import time
from collections.abc import Collection

from amrparse.evaluation.counts import Score
from amrparse.evaluation.greedy import count_matches, count_shared_kinds, guess_mapping
from amrparse.evaluation.triples import Triple

# Larger problems would take gigabytes, or overrun the time limit before the solver looks at it.
MAX_RELAXED_LINKS = 2_000_000
MAX_PROGRAM_LINKS = 100_000


def best_mapping(
    predicted: Collection[Triple], gold: Collection[Triple], time_limit: float
) -> tuple[Score, dict[str, str]]:
    """Map predicted variables to gold ones so as to match the most triples, as multisets.

    The score's ``unproved`` is 0 unless ``time_limit`` seconds ran out or the graphs are too large.
    """
    mapping = guess_mapping(predicted, gold)
    matched, bound = count_matches(predicted, gold, mapping), count_shared_kinds(predicted, gold)
    if matched < bound:
        better, matched, bound = _search(predicted, gold, matched, bound, time_limit)
        mapping = better or mapping
    return Score(matched, len(predicted), len(gold), bound - matched), mapping


def _search(
    predicted: Collection[Triple],
    gold: Collection[Triple],
    matched: int,
    bound: int,
    time_limit: float,
) -> tuple[dict[str, str], int, int]:
    """Narrow the bounds, and give a mapping if one matches more than ``matched`` triples."""
    from amrparse.evaluation import problem, program, relaxation  # These load numpy and scipy.

    deadline = time.monotonic() + time_limit
    ours, theirs = problem.Side(predicted), problem.Side(gold)
    if problem.has_more_links(ours, theirs, MAX_RELAXED_LINKS):
        return {}, matched, bound
    shared, links = problem.count_shared_labels(ours, theirs), problem.find_links(ours, theirs)
    solution = relaxation.relax(shared, links, problem.Solution([], matched, bound), deadline)
    if solution.matched < solution.bound and len(links.weights) <= MAX_PROGRAM_LINKS:
        solution = program.solve_program(shared, links, solution, deadline)

    width = len(theirs.variables)
    mapping = {
        ours.variables[pairing // width]: theirs.variables[pairing % width]
        for pairing in solution.pairings
    }
    return mapping, solution.matched, solution.bound
