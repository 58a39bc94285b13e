"""Run the exported network with ONNX Runtime, in int8, without importing torch.

Each call takes one sentence on one core. That wastes nothing on padding, and since activations are
scaled per call, a sentence's graph cannot depend on its neighbours.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnxruntime

from amrparse.graph.runner import Relations, Slots

WEIGHTS, CONCEPTS, RELATIONS = "weights.safetensors", "concepts.onnx", "relations.onnx"


class OnnxRunner:
    """A :class:`amrparse.graph.runner.Runner` on the CPU."""

    max_tokens = 0

    def __init__(self, files: Mapping[str, bytes]):
        self._concepts, self._relations = (
            _session(files[name], files[WEIGHTS]) for name in (CONCEPTS, RELATIONS)
        )
        self._concept_inputs, self._relation_inputs = (
            [each.name for each in session.get_inputs()]
            for session in (self._concepts, self._relations)
        )

    def concepts(self, inputs: Sequence[tuple[np.ndarray, np.ndarray]]) -> tuple[list[Slots], Any]:
        """Find the filled slots of one sentence."""
        [(symbols, spans)] = inputs
        state = {"symbols": symbols[None], "spans": spans[None]}
        feed = {name: state[name] for name in self._concept_inputs}
        state["tokens"], state["slots"], *slots = self._concepts.run(None, feed)
        return [Slots(*slots)], state

    def relations(self, state: Any, nodes: Sequence[np.ndarray]) -> list[Relations]:
        """Score the nodes of one sentence."""
        [rows] = nodes
        state["nodes"], state["places"] = rows[None, :, :-1], rows[None, :, -1]
        feed = {name: state[name] for name in self._relation_inputs}
        roles, roots, senses = self._relations.run(None, feed)
        return [Relations(roles[0], roots[0], senses[0])]


def _session(graph: bytes, weights: bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # It would keep a plan for each length of sentence.
    options.log_severity_level = 3
    options.add_external_initializers_from_files_in_memory([WEIGHTS], [weights], [len(weights)])
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
