"""Check the linearisation on corpora: the round trip, and repair after tokens are deleted.

    python benchmarks/linearization.py CORPUS [CORPUS ...] [--pretrained MODEL]

A corpus is a file or a folder. With a pretrained model, the round trip also passes through its ids.
"""

import argparse
import random

import penman

from amrparse import evaluate, read_corpus
from amrparse.evaluation import Conventions
from amrparse.seq2seq import delinearize, linearize


def renamed(graph: penman.Graph) -> tuple[int, set]:
    """Give the top and the triples, with variables numbered in order of definition."""
    names = {triple.source: number for number, triple in enumerate(graph.instances())}
    return names[graph.top], {
        (names[source], role, target if role == ":instance" else names.get(target, target))
        for source, role, target in graph.triples
    }


def is_same(graph: penman.Graph, copy: penman.Graph) -> bool:
    """A graph that writes an edge twice may define its nodes in another order: Smatch decides."""
    exact = Conventions(case_sensitive=True)
    return (
        renamed(graph) == renamed(copy) or evaluate(copy, graph, conventions=exact).smatch.f1 == 1
    )


def through_ids(sequences: list[list[str]], pretrained: str) -> list[list[str]]:
    from amrparse.seq2seq.added import choose_added
    from amrparse.seq2seq.config import Seq2SeqConfig
    from amrparse.seq2seq.pretrained import start_network

    config = Seq2SeqConfig(pretrained)
    vocabulary, _ = start_network(config, choose_added(sequences, config.frame_count))
    return [vocabulary.decode_graph(vocabulary.encode_graph(tokens))[0] for tokens in sequences]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("corpora", nargs="+")
    parser.add_argument("--pretrained")
    parser.add_argument("--deleted", type=float, default=0.05, help="the share of tokens")
    arguments = parser.parse_args()

    for path in arguments.corpora:
        graphs = [example.graph for example in read_corpus(path)]
        sequences = list(map(linearize, graphs))
        if arguments.pretrained:
            sequences = through_ids(sequences, arguments.pretrained)
        pairs = zip(graphs, map(delinearize, sequences), strict=True)
        whole = sum(is_same(graph, copy) for graph, copy in pairs)

        chance = random.Random(0)
        damaged = [[t for t in each if chance.random() >= arguments.deleted] for each in sequences]
        smatch = evaluate(list(map(delinearize, damaged)), graphs, by_order=True).smatch.f1
        print(
            f"{path}: {whole:,} of {len(graphs):,} graphs keep every triple; "
            f"Smatch {100 * smatch:.1f} with {arguments.deleted:.0%} of tokens deleted"
        )


if __name__ == "__main__":
    main()
