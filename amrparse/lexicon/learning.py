"""Build a model's lexicon from the resources and a corpus, perhaps on top of another model's."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from amrparse.amr.nodes import CONCEPT, FRAME, STRING, NodeGraph, concept_node
from amrparse.amr.token import Token
from amrparse.lexicon.dictionary import ENTRIES, learn_copies
from amrparse.lexicon.lexicon import Copies, Lexicon
from amrparse.lexicon.matching import listed_frames
from amrparse.lexicon.resources import Resources

# A role outside a frame's roleset is taken for a slip unless the frame has it this often.
_LEAST_ARGUMENT_SHARE = 0.05


class Sample(NamedTuple):
    """A training example as the lexicon reads it."""

    language: str
    tokens: list[Token]
    graph: NodeGraph


def learn_lexicon(
    samples: Sequence[Sample], resources: Resources, base: Lexicon, associate: bool
) -> Lexicon:
    """Count senses, roles, copies and wiki values. What ``base`` has keeps its rank.

    Args:
        samples: The corpus, with its phrases joined.
        resources: PropBank and the word lists.
        base: The lexicon to extend; for a new model it holds only the phrases.
        associate: See :func:`amrparse.lexicon.dictionary.learn_copies`.
    """
    graphs = [sample.graph for sample in samples]
    nodes = Counter(node for graph in graphs for node in graph.nodes if node.is_variable)
    frames = [node for node, _ in nodes.most_common() if node.kind == FRAME]
    senses = {lemma: list(known) for lemma, known in base.senses.items()}
    for _, lemma, sense in (*frames, *map(concept_node, sorted(resources.frames))):
        if sense and sense not in senses.setdefault(lemma, []):
            senses[lemma].append(sense)

    copies = dict(base.copies)
    for language in sorted({sample.language for sample in samples}):
        own = ((tokens, graph) for code, tokens, graph in samples if code == language)
        listed = listed_frames(resources, senses) if language == "en" else {}
        learned = learn_copies(own, language, listed, associate)
        copies[language] = _merged(copies.get(language, {}), learned)

    concepts = {node.lemma for node, count in nodes.items() if node.kind == CONCEPT and count > 1}
    concepts |= {*base.concepts, *resources.org_roles, *resources.rel_roles}
    wiki, is_wikified = _wiki(graphs)
    return Lexicon(
        senses=senses,
        arguments=_arguments(graphs, nodes, resources, base),
        concepts=sorted(concepts),
        phrases=base.phrases,
        copies=copies,
        wiki=base.wiki | wiki,
        is_wikified=is_wikified or base.is_wikified,
    )


def _merged(base: Copies, learned: Copies) -> Copies:
    merged = {kind: dict(entries) for kind, entries in base.items()}
    for kind, entries in learned.items():
        known = merged.setdefault(kind, {})
        for word, lemmas in entries.items():
            known[word] = list(dict.fromkeys([*known.get(word, ()), *lemmas]))[:ENTRIES]
    return merged


def _arguments(
    graphs: list[NodeGraph], counts: Counter, resources: Resources, base: Lexicon
) -> dict[str, str]:
    digits = defaultdict(set, {frame: set(known) for frame, known in base.arguments.items()})
    for frame, numbers in resources.frames.items():
        digits[frame].update(map(str, numbers))
    used = Counter(
        (graph.nodes[head], role[4:])
        for graph in graphs
        for head, role, _ in graph.edges
        if role.startswith(":ARG") and len(role) == len(":ARG0")
    )
    for (node, digit), count in used.items():
        if count >= _LEAST_ARGUMENT_SHARE * counts[node]:
            digits[node.text].add(digit)
    return {frame: "".join(sorted(known)) for frame, known in sorted(digits.items())}


def _wiki(graphs: list[NodeGraph]) -> tuple[dict[str, str], bool]:
    """Give each name its commonest value, and say whether most names have one.

    If they do, the first words of a name stand for it too.
    """
    whole: dict[str, Counter[str]] = defaultdict(Counter)
    prefixes: dict[str, Counter[str]] = defaultdict(Counter)
    balance = 0
    for graph in graphs:
        for node, (parent, _) in zip(graph.nodes, graph.parents, strict=True):
            if node.kind == STRING and graph.nodes[parent].lemma == "name":
                value = graph.wiki.get(graph.parents[parent][0])
                balance += 1 if value else -1
                if value:
                    words = node.lemma.lower().split()
                    whole[" ".join(words)][value] += 1
                    for end in range(1, len(words)):
                        prefixes[" ".join(words[:end])][value] += 1
    names = prefixes | whole if balance > 0 else whole
    wiki = {name: values.most_common(1)[0][0] for name, values in sorted(names.items())}
    return wiki, balance > 0
