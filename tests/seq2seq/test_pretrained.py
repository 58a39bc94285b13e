import pytest
import torch
from transformers.models.mbart.modeling_mbart import shift_tokens_right

from amrparse import AmrparseError
from amrparse.seq2seq.added import choose_added
from amrparse.seq2seq.config import Seq2SeqConfig
from amrparse.seq2seq.model import Seq2SeqModel
from amrparse.seq2seq.pretrained import load_checkpoint, start_network

ADDED = choose_added([["want-01"]], frame_count=1)


def start(folder):
    return start_network(Seq2SeqConfig(folder), ADDED)


@pytest.mark.parametrize("kind", ["mbart", "mbart50", "bart", "t5", "flan", "mt5"])
def test_the_grown_and_reopened_model_still_computes_the_same(tiny_checkpoint, kind):
    _, original = load_checkpoint(tiny_checkpoint(kind))
    saved = Seq2SeqModel(Seq2SeqConfig(), ("en",), *start(tiny_checkpoint(kind))).write()
    grown = Seq2SeqModel.open(saved, "cpu").network.model
    ids = {"input_ids": torch.tensor([[5, 6, 7]]), "decoder_input_ids": torch.tensor([[8, 9]])}
    size = original.config.vocab_size
    assert grown(**ids).logits.shape[-1] == size + len(ADDED)
    torch.testing.assert_close(grown(**ids).logits[..., :size], original(**ids).logits)
    is_tied = grown.lm_head.weight is grown.get_input_embeddings().weight
    assert is_tied == (kind not in ("flan", "mt5"))


@pytest.mark.parametrize("kind", ["mbart", "mbart50"])
def test_mbart_is_told_the_language_as_its_tokenizer_tells_it(tiny_checkpoint, kind):
    tokenizer, _ = load_checkpoint(tiny_checkpoint(kind))
    vocabulary, _ = start(tiny_checkpoint(kind))
    for language, code in (("en", "en_XX"), ("es", "es_XX"), ("nl", "nl_XX"), ("de", "de_DE")):
        tokenizer.src_lang = code
        ids, _ = vocabulary.encode_sentence("the cat", language, 50)
        assert ids == tokenizer("the cat").input_ids
        expected = ["▁the", "▁cat", "</s>"]
        expected.insert(3 if kind == "mbart" else 0, code)
        assert tokenizer.convert_ids_to_tokens(ids) == expected
    with pytest.raises(AmrparseError, match="no language 'ga'"):
        vocabulary.encode_sentence("cat", "ga", 50)


def test_the_amr_tag_starts_the_decoder_as_a_language_code_does(tiny_checkpoint):
    vocabulary, network = start(tiny_checkpoint("mbart"))
    source, target = [5, 6, 2], vocabulary.encode_graph(["(", "want-01", ")"])
    previous = shift_tokens_right(torch.tensor([[*target, vocabulary.start]]), 1)[:, :-1]
    labels = torch.tensor([target])
    loss = network.model(torch.tensor([source]), decoder_input_ids=previous, labels=labels).loss
    torch.testing.assert_close(network(network.collate([source], [target])), loss)


def test_added_embeddings_start_from_their_parts(tiny_checkpoint):
    tokenizer, _ = load_checkpoint(tiny_checkpoint("mbart"))
    vocabulary, network = start(tiny_checkpoint("mbart"))
    table = network.model.get_input_embeddings().weight
    want, space, one, english = table[tokenizer.convert_tokens_to_ids(["▁want", "▁", "1", "en_XX"])]
    frame = table[vocabulary.encode_graph(["want-01"])[0]]
    assert 0 < (frame - (want + (space + one) / 2) / 2).abs().max() <= 0.01
    assert (table[vocabulary.start] - english).abs().max() <= 0.01


def test_other_folders_are_refused(tiny_checkpoint, tmp_path):
    with pytest.raises(AmrparseError, match="cannot load"):
        start(str(tmp_path))
    with pytest.raises(AmrparseError, match="is a m2m_100 model"):
        start(tiny_checkpoint("nllb"))
