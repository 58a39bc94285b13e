"""Prepare a corpus for a graph model: its lexicon, its vocabulary and its arrays."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from torch import Tensor
from tqdm import tqdm

from amrparse.amr.example import Example
from amrparse.amr.nodes import STRING, read_nodes
from amrparse.graph.batches import ExampleArrays
from amrparse.graph.config import MAX_NODES, GraphConfig
from amrparse.graph.decoder import unreadable
from amrparse.graph.edges import role_class
from amrparse.graph.features import STYLE_COLUMN, Features
from amrparse.graph.schema import Schema
from amrparse.graph.targets import copies_of, encode, known_units
from amrparse.graph.units import NAMED_ENTITY, Unit, pack, template
from amrparse.graph.vocabulary import Symbols, Vocabulary, label
from amrparse.lexicon.copying import Copier
from amrparse.lexicon.learning import Sample, learn_lexicon
from amrparse.lexicon.lexicon import Lexicon
from amrparse.lexicon.phrases import PhraseJoiner, learn_phrases
from amrparse.lexicon.resources import Resources
from amrparse.text.annotators import load_annotator
from amrparse.training.job import Job
from amrparse.training.pretrained import Start, load_start

# The corpus for which ``min_count`` is meant: that of Lyu & Titov.
_FULL_CORPUS = 36_000
_MAX_LABELS = 8_000
_ANNOTATED_AT_ONCE = 256


class Prepared(NamedTuple):
    """A corpus that is ready to be trained on.

    Attributes:
        schema: That of the model to train.
        examples: The arrays of the usable examples.
        weights: How often each is seen in the first and in the last epoch.
        final_marks: Whether each ends in a mark that it could do without.
        pretrained: Weights to start from, by the network's names.
    """

    schema: Schema
    examples: ExampleArrays
    weights: np.ndarray
    final_marks: np.ndarray
    pretrained: dict[str, Tensor]


def prepare(job: Job, config: GraphConfig) -> Prepared:
    """Learn all that is counted, and encode the examples. Unusable ones are reported."""
    base = Schema.read(job.base) if job.base else None
    samples = _read(job, config)
    indices, resources = list(samples), Resources.load(config.resources)
    pairs = [sample[1:] for sample in samples.values()]
    lexicon = base.lexicon if base else Lexicon(phrases=learn_phrases(pairs, resources.frames))
    joiner = PhraseJoiner(lexicon.phrases)
    for index, sample in samples.items():
        sample.tokens[:] = joiner.join(_sentence(job.data.examples[index], config), sample.tokens)
    lexicon = learn_lexicon(list(samples.values()), resources, lexicon, config.associations)

    languages = job.languages
    if base:
        start, vocabulary = Start(base.shape, {}, base.tokenizer), base.vocabulary
    else:
        words = Counter(token.form for sample in samples.values() for token in sample.tokens)
        start = load_start(config, languages, words)
        vocabulary = Vocabulary(words=Symbols(["", *start.words]))
    schema = Schema(config, languages, start.shape, vocabulary, lexicon, start.tokenizer)
    units, vocabulary = _pack(samples, job, schema)
    schema = dataclasses.replace(schema, vocabulary=vocabulary)
    final_marks = [
        sample.tokens[-1].form in ".?!" and len(own) <= (len(sample.tokens) - 1) * config.slots
        for sample, own in zip(samples.values(), units, strict=True)
    ]
    examples = ExampleArrays.join(_encode(samples, units, job, schema))
    return Prepared(
        schema, examples, job.data.weights[indices], np.array(final_marks), start.weights
    )


def _sentence(example: Example, config: GraphConfig) -> str:
    """Give the text to train on: with fixed alignments, the tokens that they count."""
    return (
        " ".join(example.tokens)
        if config.aligner == "fixed" and example.tokens
        else example.sentence
    )


def _read(job: Job, config: GraphConfig) -> dict[int, Sample]:
    """Annotate the usable examples, and give them by index."""
    annotator, examples = load_annotator(config.annotator), job.data.examples
    by_language = defaultdict(list)
    for index, example in enumerate(examples):
        by_language[example.language].append(index)
    chunks = [
        (language, indices[start : start + _ANNOTATED_AT_ONCE])
        for language, indices in by_language.items()
        for start in range(0, len(indices), _ANNOTATED_AT_ONCE)
    ]
    samples, reasons = {}, {}
    for language, indices in _bar(chunks, "reading", job):
        sentences = [_sentence(examples[index], config) for index in indices]
        annotated = annotator.annotate(sentences, language)
        for index, sentence, tokens in zip(indices, sentences, annotated, strict=True):
            graph = read_nodes(examples[index].text)
            if placeholder := unreadable(sentence, tokens, language):
                reasons[index] = placeholder.reason
            elif len(graph.nodes) > MAX_NODES:
                reasons[index] = f"the graph has {len(graph.nodes)} nodes; the limit is {MAX_NODES}"
            elif config.aligner == "fixed" and not examples[index].alignments:
                reasons[index] = "it has no alignments, which aligner='fixed' needs"
            else:
                samples[index] = Sample(language, tokens, graph)
    job.report_unusable(dict(sorted(reasons.items())))
    return samples


def _pack(
    samples: dict[int, Sample], job: Job, schema: Schema
) -> tuple[list[list[Unit]], Vocabulary]:
    """Group each graph into units, and extend the vocabulary by what is frequent enough."""
    config, vocabulary = schema.config, schema.vocabulary
    copiers = {code: Copier(schema.lexicon, code, config.copy_modes) for code in schema.languages}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    packed = []
    for index, (language, tokens, graph) in _bar(samples.items(), "packing", job):
        offers = copiers[language].offers(tokens)
        packed.append(units := pack(graph, tokens, offers))
        counts["categories"].update(
            unit.category for unit in units if config.recategorize or unit.category == NAMED_ENTITY
        )
        counts["entities"].update(unit.entity for unit in units)
        counts["labels"].update(label(*node[:2]) for node in graph.nodes if node.kind != STRING)
        counts["roles"].update(role_class(role) for _, role, _ in graph.edges)
        # Only a lemma that copying fails on needs an outcome of its own.
        for unit in units:
            if not copies_of(unit, offers):
                lemma = label(template(unit.category).kind, unit.lemma)
                counts["lemmas"][lemma] += job.data.weights[index].max()
        if config.encoder == "lstm":
            counts["words"].update(
                () if schema.shape.is_frozen else (t.form.lower() for t in tokens)
            )
            for name, column in (("word_lemmas", 4), ("tags", 5), ("word_entities", 6)):
                counts[name].update(str(token[column]) for token in tokens)

    least = max(1, min(config.min_count, round(config.min_count * len(samples) / _FULL_CORPUS)))
    most = {"lemmas": config.max_lemmas, "labels": _MAX_LABELS}
    extended = {
        name: getattr(vocabulary, name).extended(
            symbol for symbol, count in counter.most_common(most.get(name)) if count >= least
        )
        for name, counter in counts.items()
    }
    return packed, dataclasses.replace(vocabulary, **extended)


def _encode(
    samples: dict[int, Sample], packed: list[list[Unit]], job: Job, schema: Schema
) -> Iterator[dict[str, np.ndarray]]:
    features = Features(schema)
    for (index, sample), units in zip(_bar(samples.items(), "encoding", job), packed, strict=True):
        language, tokens, graph = sample
        units = known_units(units, graph, schema)
        if schema.config.aligner == "fixed":
            units = _pinned(units, sample, job.data.examples[index], schema.config)
        offers = features.copiers[language].offers(tokens)
        arrays = encode(tokens, language, graph, units, offers, features, schema)
        if schema.tokenizer:
            arrays["symbols"][:, STYLE_COLUMN] = job.data.styles[index]
        yield arrays


def _pinned(units: list[Unit], sample: Sample, example: Example, config: GraphConfig) -> list[Unit]:
    """Put each unit at the first token that the corpus aligns its lemma, or else any node, to."""
    sentence, alignments = _sentence(example, config), example.alignments
    words = np.cumsum([0, *(len(word) + 1 for word in sentence.split(" "))])
    ends = [token.end for token in sample.tokens]
    pinned = []
    for unit in units:
        gap = template(unit.category).gap
        keys = [
            key
            for node in (*unit.nodes[gap : gap + 1], *unit.nodes)
            for key in sample.graph.keys[node]
        ]
        aligned = [
            word for key in keys for word in alignments.get(key, ()) if word < len(words) - 1
        ]
        if aligned and unit.token < 0:
            token = int(np.searchsorted(ends, words[aligned[0]], side="right"))
            unit = unit._replace(token=min(token, len(ends) - 1))
        pinned.append(unit)
    return pinned


def _bar(items: Iterable[Any], title: str, job: Job) -> Iterable[Any]:
    return tqdm(items, title, delay=2, leave=False, disable=not job.training.progress)
