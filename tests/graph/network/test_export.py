import numpy as np
import pytest

from amrparse import evaluate, train
from amrparse.graph.decoder import Decoder
from amrparse.graph.network.storage import stored_weights, write_weights
from amrparse.graph.network.torch_runner import TorchRunner
from amrparse.graph.onnx_runner import WEIGHTS, OnnxRunner
from amrparse.graph.schema import Schema


def torch_decoder(parser):
    schema = Schema.read(parser.saved)
    return Decoder(schema, TorchRunner.open(schema, parser.saved.files[WEIGHTS], "cpu"))


@pytest.mark.parametrize("preset", ["fast", "paper"])
def test_onnx_on_one_sentence_equals_torch_on_a_padded_batch(preset, toy_parser, toy_corpus):
    options = {
        "preset": "paper",
        "annotator": "builtin",
        "width": 8,
        "epochs": 1,
        "progress": False,
    }
    parser = toy_parser if preset == "fast" else train(toy_corpus, **options)
    decoder, onnx = torch_decoder(parser), OnnxRunner(parser.saved.files)
    tokens = decoder.features.tokens(["Owls sing.", "A very unexpected dog waited in Oslo."], "en")
    inputs = [decoder.features.symbols(own, "en") for own in tokens]
    nodes = [
        np.array([[1, 1, 0, 0, 0], [2, 2, 0, 0, 2], [3, 3, 0, 0, 1]][:count]) for count in (2, 3)
    ]
    _, reading = decoder.runner.concepts(inputs)
    for index, expected in enumerate(decoder.runner.relations(reading, nodes)):
        _, state = onnx.concepts([inputs[index]])
        slots = state["slots"][0]
        assert slots == pytest.approx(reading.slots[index, : len(slots)].numpy(), abs=0.15)
        assert onnx.relations(state, [nodes[index]])[0].roles == pytest.approx(
            expected.roles, abs=0.05
        )


def test_the_bundled_model_gives_nearly_the_same_graphs_in_torch(english, written_corpus):
    sentences = [example.sentence for example in written_corpus[::10]]
    expected = torch_decoder(english).parse(sentences, "en")
    assert evaluate(list(english.parse_many(sentences)), expected).smatch.f1 > 0.97


def test_reading_and_storing_the_weights_again_loses_nothing(toy_parser):
    from safetensors.numpy import load

    again = load(write_weights(stored_weights(torch_decoder(toy_parser).runner.network)))
    for name, weight in load(toy_parser.saved.files[WEIGHTS]).items():
        assert np.allclose(again[name], weight, rtol=1e-6), name
