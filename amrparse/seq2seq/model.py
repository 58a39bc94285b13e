"""A sequence-to-sequence model: it generates, repairs, and is saved and opened."""

import dataclasses
import math
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, Self

import numpy as np
from safetensors.torch import load, save

from amrparse.amr.parse import Parse
from amrparse.folders import SavedModel
from amrparse.seq2seq.config import Seq2SeqConfig
from amrparse.seq2seq.network import Seq2SeqNetwork, distinct_weights
from amrparse.seq2seq.repairing import Repaired, repair
from amrparse.seq2seq.vocabulary import Vocabulary

_WEIGHTS, _TOKENIZER = "weights.safetensors", "tokenizer.json"
_STATUSES = ("ok", "fixed", "backoff")
# A decoder that goes round in circles is stopped long before ``max_output``.
_SPARE_PIECES, _PIECES_PER_PIECE = 64, 12


class _Candidate(NamedTuple):
    ids: list[int]
    groups: list[list[int]]
    repaired: Repaired


@dataclasses.dataclass(repr=False)
class Seq2SeqModel:
    """A :class:`amrparse.parser.Model`. Its parses have no tokens or alignments."""

    config: Seq2SeqConfig
    languages: tuple[str, ...]
    vocabulary: Vocabulary
    network: Seq2SeqNetwork
    batch_size: int = 16
    uses_one_core: bool = False

    @classmethod
    def open(cls, saved: SavedModel, device: str) -> Self:
        """Build the model that ``write`` gave."""
        settings = saved.settings
        vocabulary = Vocabulary(saved.files[_TOKENIZER].decode(), **settings["vocabulary"])
        # Copies, which are aligned in memory and can be trained.
        weights = {n: t.to(device, copy=True) for n, t in load(saved.files[_WEIGHTS]).items()}
        network = Seq2SeqNetwork(
            settings["architecture"], weights, settings["tied"], vocabulary.start, vocabulary.end
        )
        config, languages = Seq2SeqConfig(**settings["config"]), tuple(settings["languages"])
        return cls(config, languages, vocabulary, network, 16 if device == "cpu" else 64)

    def write(self) -> SavedModel:
        """Give all that the model's folder holds."""
        config, vocabulary = self.config, self.vocabulary
        if (folder := Path(config.pretrained).expanduser()).exists():
            # Those who are given the model have no use for a path on the trainer's machine.
            config = dataclasses.replace(config, pretrained=folder.name)
        weights, tied = distinct_weights(self.network.model)
        settings = {
            "config": dataclasses.asdict(config),
            "languages": list(self.languages),
            "architecture": self.network.architecture,
            "tied": tied,
            "vocabulary": {
                name: getattr(vocabulary, name)
                for name in ("first_added", "end", "wrappers", "added")
            },
        }
        files = {_WEIGHTS: save(weights), _TOKENIZER: vocabulary.tokenizer_json.encode()}
        return SavedModel("seq2seq", settings, files)

    @property
    def limits(self) -> tuple[int, int]:
        """The most pieces of a sentence and of a graph that config and architecture allow."""
        positions = self.network.architecture.get("max_position_embeddings", math.inf)
        return min(self.config.max_input, positions), min(self.config.max_output, positions)

    def parse(self, sentences: Sequence[str], language: str) -> list[Parse]:
        """Give one parse for each sentence."""
        texts = [sentence for sentence in sentences if sentence.strip()]
        parses = iter(self._generate(texts, language) if texts else ())
        return [
            next(parses)
            if sentence.strip()
            else Parse.placeholder(sentence, [], "empty", "the sentence is empty", language)
            for sentence in sentences
        ]

    def _generate(self, sentences: list[str], language: str) -> list[Parse]:
        max_input, max_output = self.limits
        encoded = [self.vocabulary.encode_sentence(s, language, max_input) for s in sentences]
        sources = [ids for ids, _ in encoded]
        limits = [min(max_output - 1, _SPARE_PIECES + _PIECES_PER_PIECE * len(s)) for s in sources]
        searched = self.network.search(sources, limits, self.config.beams)
        chosen = [self._choose(outputs) for outputs in searched]
        chances = self.network.probabilities(sources, [candidate.ids for candidate in chosen])
        parses = []
        for index, candidate in enumerate(chosen):
            parse = _as_parse(sentences[index], language, candidate, chances[index])
            parse.truncated = encoded[index][1] or len(candidate.ids) >= limits[index]
            parses.append(parse)
        return parses

    def _choose(self, outputs: list[list[int]]) -> _Candidate:
        """Take the most probable of the outputs that have the best status."""
        candidates = []
        for ids in outputs:
            tokens, groups = self.vocabulary.decode_graph(ids)
            candidates.append(_Candidate(ids, groups, repair(tokens)))
            if candidates[-1].repaired.status == "ok":
                break
        return min(candidates, key=lambda candidate: _STATUSES.index(candidate.repaired.status))


def _as_parse(sentence: str, language: str, candidate: _Candidate, chances: np.ndarray) -> Parse:
    repaired = candidate.repaired
    if repaired.status == "backoff":
        return Parse.placeholder(sentence, [], "backoff", "no concept was generated", language)

    def chance(*tokens: int | None) -> float:
        """The probability of these tokens together; 0 if repair had to supply one."""
        return math.prod(
            0.0 if token is None else float(chances[candidate.groups[token]].prod())
            for token in set(tokens)
        )

    nodes = {variable: chance(token) for variable, token in repaired.nodes.items()}
    edges = {triple: chance(*tokens) for triple, tokens in repaired.edges.items()}
    return Parse(
        sentence,
        [],
        repaired.tree,
        alignments=dict.fromkeys(nodes, ()),
        node_confidence=nodes,
        edge_confidence=edges,
        confidence=fmean([*nodes.values(), *edges.values()]),
        status=repaired.status,
        language=language,
    )
