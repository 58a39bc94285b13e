"""Derive the two ONNX graphs, for concepts and for relations, from the torch network.

They hold no weights, but point into the safetensors file.
"""

import copy
import io
import json
import warnings
from functools import partial
from typing import Any

import onnx
import torch
from torch import Tensor, nn

from amrparse.graph.network.encoders import Sentences
from amrparse.graph.network.layers import TransformerLayer
from amrparse.graph.network.network import GraphNetwork
from amrparse.graph.network.relations import Reading
from amrparse.graph.network.storage import SCALE, is_quantized, stored_weights, write_weights
from amrparse.graph.onnx_runner import CONCEPTS, RELATIONS, WEIGHTS

_OPSET = 20


def export(network: GraphNetwork, is_fine_tuned: bool = False) -> dict[str, bytes]:
    """Give the network's files for a model folder."""
    weights = stored_weights(network, is_fine_tuned)
    network = _with_runtime_operators(network, weights)
    symbols = torch.zeros(1, 5, 4, dtype=torch.long)
    spans = torch.arange(5)[None, :, None].repeat(1, 1, 2)
    concepts = {"symbols": symbols, "spans": spans}
    with torch.no_grad():
        tokens, slots, *_ = _Concepts(network)(symbols, spans)
    nodes = {"nodes": torch.zeros(1, 3, 4, dtype=torch.long), "places": torch.arange(3)[None]}
    relations = {"symbols": symbols, "tokens": tokens, "slots": slots, **nodes}
    graphs = {
        CONCEPTS: _trace(_Concepts(network), concepts, "tokens slots places choices chances"),
        RELATIONS: _trace(_Relations(network), relations, "roles roots senses"),
    }
    content = write_weights(weights)
    return {WEIGHTS: content} | {name: _linked(graph, content) for name, graph in graphs.items()}


class _Concepts(nn.Module):
    def __init__(self, network: GraphNetwork):
        super().__init__()
        self.network = network

    def forward(self, symbols: Tensor, spans: Tensor) -> tuple[Tensor, ...]:
        reading = self.network.read(Sentences(symbols, spans))
        # A copy, since with one slot a token the two outputs would be one value.
        tokens = reading.tokens * 1 if reading.tokens is reading.slots else reading.tokens
        return tokens, reading.slots, *self.network.concepts.predict(reading.slots, None)


class _Relations(_Concepts):
    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        symbols, tokens, slots, nodes, places = inputs
        reading = Reading(symbols, tokens, slots, None)
        return self.network.predict_relations(reading, nodes, places, None)


def _trace(module: nn.Module, inputs: dict[str, Tensor], outputs: str) -> onnx.ModelProto:
    file = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # About tracing, and about this exporter's age.
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            file,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=outputs.split(),
            dynamic_axes={name: {1: f"{name}_length"} for name in inputs},
            opset_version=_OPSET,
            do_constant_folding=False,
            dynamo=False,
        )
    return onnx.load_from_string(file.getvalue())


def _linked(model: onnx.ModelProto, weights: bytes) -> bytes:
    """Replace each weight by its place in the safetensors file, which a JSON header lists."""
    start = 8 + int.from_bytes(weights[:8], "little")
    header = json.loads(weights[8:start])
    for tensor in model.graph.initializer:
        if entry := header.get(tensor.name.removeprefix("network.")):
            first, end = entry["data_offsets"]
            onnx.external_data_helper.set_external_data(tensor, WEIGHTS, start + first, end - first)
            tensor.ClearField("raw_data")
    return model.SerializeToString()


def _with_runtime_operators(network: GraphNetwork, weights: dict[str, Tensor]) -> GraphNetwork:
    """Copy the network, with ONNX Runtime's own operators for int8 layers and for attention."""
    network = copy.deepcopy(network).cpu().float().eval()
    for name, module in list(network.named_modules()):
        if is_quantized(module):
            stand_in = _Int8Layer(module, weights[f"{name}.weight"], weights[f"{name}.{SCALE}"])
            network.set_submodule(name, stand_in)
        elif isinstance(module, TransformerLayer):
            module.attend = partial(_Attention.apply, module.heads)  # type: ignore[method-assign]
    return network


class _Int8Layer(nn.Module):
    def __init__(self, module: Any, weight: Tensor, scale: Tensor):
        super().__init__()
        self.is_linear, self.bias = isinstance(module, nn.Linear), getattr(module, "bias", None)
        self.weight, self.scale = nn.Buffer(weight), nn.Buffer(scale)

    def forward(self, inputs: Tensor) -> Tensor:
        if self.is_linear:
            return _Int8Product.apply(inputs, self.weight, self.scale, self.bias)
        return self.weight[inputs].float() * self.scale[inputs].unsqueeze(-1)


class _Int8Product(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, inputs: Tensor, weight: Tensor, scale: Tensor, bias: Any) -> Tensor:
        return nn.functional.linear(inputs, (weight * scale).T, bias)

    @staticmethod
    def symbolic(graph: Any, inputs: Any, weight: Any, scale: Any, bias: Any) -> Any:
        optional = () if bias is None else (_absent(graph), bias)
        output = graph.op("com.microsoft::DynamicQuantizeMatMul", inputs, weight, scale, *optional)
        *sizes, _ = inputs.type().varyingSizes()
        return output.setType(inputs.type().with_sizes([*sizes, weight.type().sizes()[1]]))


class _Attention(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, heads: int, query: Tensor, key: Tensor, value: Tensor, bias: Any) -> Tensor:
        return query.clone()  # Tracing needs only the shape.

    @staticmethod
    def symbolic(graph: Any, heads: int, query: Any, key: Any, value: Any, bias: Any) -> Any:
        optional = () if bias is None else (_absent(graph), _absent(graph), bias)
        operator = "com.microsoft::MultiHeadAttention"
        output = graph.op(operator, query, key, value, *optional, num_heads_i=heads)
        return output.setType(query.type())


def _absent(graph: Any) -> Any:
    """Stand for an optional input that is left out."""
    return graph.op("prim::Constant").setType(torch.OptionalType.ofTensor())
