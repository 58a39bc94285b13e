import numpy as np
import pytest

from amrparse.seq2seq.added import choose_added
from amrparse.seq2seq.config import Seq2SeqConfig
from amrparse.seq2seq.linearization import linearize_text
from amrparse.seq2seq.model import Seq2SeqModel
from amrparse.seq2seq.pretrained import start_network

CAT = linearize_text("(s / sleep-01 :ARG0 (c / cat))")
DOG = linearize_text("(s / sleep-01 :ARG0 (d / dog))")


@pytest.fixture
def model(tiny_checkpoint):
    config = Seq2SeqConfig(tiny_checkpoint("mbart"), max_input=12, max_output=20, beams=2)
    return Seq2SeqModel(config, ("en",), *start_network(config, choose_added([CAT], 1)))


def parse_from(model, *beams, sentence="cat"):
    outputs = [model.vocabulary.encode_graph(tokens)[:-1] for tokens in beams]
    model.network.search = lambda *_: [outputs]
    return model.parse([sentence], "en")[0]


@pytest.mark.parametrize(
    ("beams", "status", "concept"),
    [
        ((CAT, DOG), "ok", "cat"),
        ((CAT[:-1], DOG), "ok", "dog"),
        (([")"], DOG[:-1], CAT[:-1]), "fixed", "dog"),
        (([")"], []), "backoff", "amr-empty"),
    ],
)
def test_the_best_status_wins_and_then_the_best_score(model, beams, status, concept):
    parse = parse_from(model, *beams)
    assert (parse.status, parse.graph.instances()[-1].target) == (status, concept)
    assert not parse.truncated


def test_confidence_comes_from_the_pieces_of_each_triple(model):
    model.network.probabilities = lambda *_: [np.arange(1, 11) / 10]
    parse = parse_from(model, CAT)
    assert parse.node_confidence == pytest.approx({"s": 0.3, "c": 0.7})
    assert parse.edge_confidence == pytest.approx({("s", ":ARG0", "c"): 0.4 * 0.7})
    assert parse.confidence == pytest.approx((0.3 + 0.7 + 0.28) / 3)
    assert parse_from(model, [*CAT[:6], *CAT[7:]]).node_confidence["t"] == 0


def test_cut_input_is_flagged(model):
    assert parse_from(model, CAT, sentence="cat " * 20).truncated


def test_cut_output_is_flagged(model):
    model.network.model.final_logits_bias[0, model.vocabulary.end] = -1e4
    assert model.parse(["cat"], "en")[0].truncated


def test_each_source_has_its_own_limit(model):
    model.network.model.final_logits_bias[0, model.vocabulary.end] = -1e4
    outputs = model.network.search([[5, 2], [5, 6, 2]], [3, 7], beams=2)
    assert [[len(ids) for ids in beams] for beams in outputs] == [[3, 3], [7, 7]]


def test_padding_does_not_change_probabilities(model):
    [alone] = model.network.probabilities([[5, 2]], [[7]])
    padded, _ = model.network.probabilities([[5, 2], [5, 6, 7, 2]], [[7], [7, 8, 9]])
    assert padded[:2] == pytest.approx(alone, rel=1e-4)


def test_an_empty_sentence_keeps_its_place(model):
    parses = model.parse([" ", "cat", ""], "en")
    assert [parse.status == "empty" for parse in parses] == [True, False, True]
