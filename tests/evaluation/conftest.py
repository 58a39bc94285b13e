import itertools
import random
from collections import Counter

import penman
import pytest


@pytest.fixture
def random_pairs():
    """Make pairs of connected graphs whose few labels give many tempting mappings."""

    def graph(rng, most, roles):
        nodes = [f"v{number}" for number in range(rng.randint(1, most))]
        concepts = ["ant", "go-01", "go-02"]
        triples = [(node, ":instance", rng.choice(concepts)) for node in nodes]
        for number, node in enumerate(nodes[1:], 1):
            ends = rng.sample([node, rng.choice(nodes[:number])], 2)
            triples.append((ends[0], rng.choice(roles), ends[1]))
        for _ in range(len(nodes) // 2):
            source, target = rng.sample([*nodes, None], 2)
            if source and target:
                triples.append((source, rng.choice(roles), target))
            triples.append((source or target, ":frequency", rng.choice("12")))
        return penman.encode(penman.Graph(dict.fromkeys(triples)), indent=None)

    def pairs(count, most, roles=(":ARG0", ":ARG1", ":mod")):
        rng = random.Random(0)
        return [(graph(rng, most, roles), graph(rng, most, roles)) for _ in range(count)]

    return pairs


@pytest.fixture
def brute_force():
    """Count the most triples, as multisets, that any one-to-one mapping of nodes matches."""

    def nodes(triples):
        return sorted({t[0] for t in triples} | {t[2] for t in triples if t[3]})

    def best(predicted, gold):
        if len(nodes(predicted)) > len(nodes(gold)):
            return best(gold, predicted)
        ours, wanted, most = nodes(predicted), Counter(gold), 0
        for images in itertools.permutations(nodes(gold), len(ours)):
            image = dict(zip(ours, images, strict=True))
            moved = Counter((image[s], r, image[t] if e else t, e) for s, r, t, e in predicted)
            most = max(most, (moved & wanted).total())
        return most

    return best
