"""A saved graph model, opened for parsing and aligning."""

import dataclasses
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import penman

from amrparse.amr.example import Example
from amrparse.amr.parse import Parse
from amrparse.amr.syntax import parse_tree
from amrparse.errors import AmrparseError
from amrparse.folders import SavedModel
from amrparse.graph.aligning import align
from amrparse.graph.decoder import Decoder, unreadable
from amrparse.graph.onnx_runner import WEIGHTS, OnnxRunner
from amrparse.graph.schema import Schema

if TYPE_CHECKING:
    from amrparse.graph.network.torch_runner import TorchRunner


class GraphModel:
    """Parses with ONNX Runtime on a CPU and with torch on a GPU."""

    def __init__(self, saved: SavedModel, device: str):
        self._schema, self._files, self._device = Schema.read(saved), saved.files, device
        self.languages = self._schema.languages
        self.uses_one_core = device == "cpu"
        self.batch_size = 16 if self.uses_one_core else 512
        runner = OnnxRunner(saved.files) if self.uses_one_core else self._torch_runner
        self._decoder = Decoder(self._schema, runner)

    def parse(self, sentences: Sequence[str], language: str) -> list[Parse]:
        """Give one parse for each sentence."""
        return self._decoder.parse(sentences, language)

    def align(self, sentence: str, example: Example, language: str) -> Parse:
        """Give the parse that has the example's graph.

        Raises:
            AmrparseError: The graph has too many nodes.
        """
        tree = parse_tree(example.text)
        parse = Parse(sentence, [], tree, confidence=1.0, language=language)
        parse.metadata = {key: value for key, value in example.metadata.items() if key == "id"}
        aligned = self._aligned(parse, example.text)
        if aligned.status == "refused" and "graph" in aligned.reason:
            raise AmrparseError(aligned.reason)
        return aligned

    def with_alignments(self, parse: Parse) -> Parse:
        """Add tokens and alignments to another model's parse, as far as this model can."""
        if parse.language not in self.languages:
            return parse
        aligned = self._aligned(parse, penman.format(parse.tree.node, indent=None))
        if parse.is_placeholder or aligned.is_placeholder:
            return dataclasses.replace(parse, tokens=aligned.tokens)
        return aligned

    def _aligned(self, parse: Parse, text: str) -> Parse:
        features = self._decoder.features
        [tokens] = features.tokens([parse.sentence], parse.language)
        placeholder = unreadable(parse.sentence, tokens, parse.language)
        if placeholder and placeholder.status == "refused":
            return placeholder
        unaligned = {variable: tuple[int, ...]() for variable, _ in parse.tree.nodes()}
        parse = dataclasses.replace(parse, tokens=tokens, alignments=unaligned)
        return align(parse, text, features, self._schema, self._torch_runner) if tokens else parse

    @cached_property
    def _torch_runner(self) -> "TorchRunner":
        from amrparse.graph.network.torch_runner import TorchRunner

        return TorchRunner.open(self._schema, self._files[WEIGHTS], self._device)
