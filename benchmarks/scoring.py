"""Time exact Smatch against the ``smatch`` package and smatchpp's ILP, on one core.

    python benchmarks/scoring.py PREDICTED GOLD [PREDICTED GOLD ...]

Every scorer starts from the same PENMAN texts, one graph a line. Times are CPU seconds, after a
first pair has loaded each scorer's libraries. Each peer is set against amrparse under that peer's
conventions. smatchpp's ILP needs the packages ``smatchpp`` and ``mip``.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial

import penman
import smatch

from amrparse import evaluate, read_corpus
from amrparse.amr.syntax import parse_tree
from amrparse.evaluation import Score
from amrparse.evaluation.counts import micro_average
from amrparse.evaluation.pairing import pair_graphs

Texts = list[tuple[str, str]]
Scorer = Callable[[Texts], list[Score]]

# Different enough that amrparse has to load numpy and scipy.
WARM_UP = [("(a / x :ARG0 (b / y) :ARG1 (c / z))", "(a / x :ARG0 (c / z) :ARG1 (b / y))")]


def with_amrparse(texts: Texts, conventions: str) -> list[Score]:
    predicted, gold = zip(*texts, strict=True)
    return list(evaluate(predicted, gold, conventions=conventions).per_sentence())


def with_smatch(texts: Texts) -> list[Score]:
    scores = []
    for predicted, gold in texts:
        scores.append(Score(*smatch.get_amr_match(predicted, gold)))
        smatch.match_triple_dict.clear()
    return scores


def with_smatchpp(texts: Texts) -> list[Score]:
    from smatchpp import Smatchpp, solvers
    from smatchpp.formalism.amr.tools import AMRStandardizer

    scorer = Smatchpp(alignmentsolver=solvers.ILP(), graph_standardizer=AMRStandardizer())
    counts = (scorer.process_pair(predicted, gold)[0]["main"] for predicted, gold in texts)
    return [Score(*map(round, row[1:])) for row in counts]


PEERS: dict[str, Scorer] = {"smatch": with_smatch, "smatchpp": with_smatchpp}


def measure(scorer: Scorer, texts: Texts, repeats: int) -> tuple[float, list[Score]]:
    """Give the least time of several runs, or of fewer if they take over ten seconds."""
    scorer(WARM_UP)
    times: list[float] = []
    while len(times) < repeats and sum(times) < 10:
        start = time.process_time()
        scores = scorer(texts)
        times.append(time.process_time() - start)
    return min(times), scores


def read_texts(predicted: str, gold: str) -> Texts:
    pairs = pair_graphs(read_corpus(predicted), read_corpus(gold))
    return [(one_line(pair.predicted.text), one_line(pair.gold.text)) for pair in pairs]


def one_line(text: str) -> str:
    return penman.format(parse_tree(text), indent=None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", nargs="+", metavar="PREDICTED GOLD")
    parser.add_argument("--peers", nargs="+", choices=PEERS, default=list(PEERS))
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    if len(options.files) % 2:
        parser.error("give a gold file after each predicted file")

    for predicted, gold in zip(options.files[::2], options.files[1::2], strict=True):
        texts = read_texts(predicted, gold)
        print(f"{predicted}: {len(texts):,} pairs")
        for peer in options.peers:
            exact = partial(with_amrparse, conventions=peer)
            our_time, ours = measure(exact, texts, options.repeats)
            their_time, theirs = measure(PEERS[peer], texts, options.repeats)
            differing = sum(one != other for one, other in zip(ours, theirs, strict=True))
            print(
                f"  {peer:8} {their_time:7.3f} s, F1 {micro_average(theirs).f1:.4f} | "
                f"amrparse {our_time:.3f} s, F1 {micro_average(ours).f1:.4f} | "
                f"{their_time / our_time:.1f} times as fast; counts differ for {differing} pairs",
                flush=True,
            )


if __name__ == "__main__":
    main()
