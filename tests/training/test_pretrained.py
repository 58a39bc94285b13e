import pytest
import torch
from tokenizers import Tokenizer
from transformers import AutoModel, AutoTokenizer, RobertaConfig, RobertaModel

from amrparse import AmrparseError
from amrparse.graph.config import GraphConfig
from amrparse.graph.network.encoders import Sentences
from amrparse.graph.network.network import GraphNetwork
from amrparse.graph.network.storage import copy_weights
from amrparse.graph.schema import Schema
from amrparse.graph.vocabulary import Vocabulary
from amrparse.lexicon.lexicon import Lexicon
from amrparse.training.pretrained import load_start


@pytest.mark.parametrize("kind", ["bert", "roberta"])
def test_the_encoder_equals_that_of_transformers(kind, tiny_bert, tmp_path):
    folder = tiny_bert
    if kind == "roberta":
        sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
        RobertaModel(RobertaConfig(vocab_size=120, **sizes)).save_pretrained(
            folder := str(tmp_path)
        )
        AutoTokenizer.from_pretrained(tiny_bert).save_pretrained(folder)
    config = GraphConfig(pretrained=folder, width=8)
    start = load_start(config, ("en",), {})
    network = GraphNetwork(Schema(config, ("en",), start.shape, Vocabulary(), Lexicon())).eval()
    copy_weights(start.weights, network)
    pieces = torch.tensor([[2, 30, 9, 41, 17]])
    symbols = torch.nn.functional.pad(pieces[..., None], (0, 3))
    ours = network.encoder(Sentences(symbols, torch.arange(5)[None, :, None].repeat(1, 1, 2)))
    assert torch.allclose(
        ours, AutoModel.from_pretrained(folder)(pieces).last_hidden_state, atol=1e-5
    )


def test_a_cut_vocabulary_keeps_the_corpus_and_can_spell_the_rest(tiny_bert):
    whole = load_start(GraphConfig(pretrained=tiny_bert), ("en",), {})
    cut = load_start(GraphConfig(pretrained=tiny_bert, max_pieces=100), ("en",), {"Waited": 1})
    before, after = Tokenizer.from_str(whole.tokenizer), Tokenizer.from_str(cut.tokenizer)
    assert after.encode("waited wants").tokens == ["waited", "w", "##a", "##n", "##t", "##s"]
    rows = [
        s.weights["encoder.words.weight"][t.token_to_id("waited")]
        for s, t in ((whole, before), (cut, after))
    ]
    assert torch.equal(*rows)


def test_a_folder_without_a_model_is_named(tmp_path):
    with pytest.raises(AmrparseError, match="cannot load the pretrained model"):
        load_start(GraphConfig(pretrained=str(tmp_path)), ("en",), {})
