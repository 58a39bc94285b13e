import random

import penman
import pytest

from amrparse.amr import syntax
from amrparse.seq2seq import repair
from amrparse.seq2seq.added import choose_added
from amrparse.seq2seq.config import Seq2SeqConfig
from amrparse.seq2seq.linearization import linearize_text
from amrparse.seq2seq.pretrained import start_network
from tests.seq2seq.graphs import HARD


@pytest.fixture(scope="module", params=["mbart", "bart", "t5"])
def vocabulary(request, tiny_checkpoint):
    added = choose_added([linearize_text(HARD[0])], frame_count=1)
    return start_network(Seq2SeqConfig(tiny_checkpoint(request.param)), added)[0]


def test_ids_lose_nothing_even_of_unseen_graphs(vocabulary):
    for text in HARD:
        tokens = linearize_text(text)
        *ids, end = vocabulary.encode_graph(tokens)
        decoded, groups = vocabulary.decode_graph(ids)
        assert decoded == tokens and end == vocabulary.end
        assert [position for group in groups for position in group] == list(range(len(ids)))


def test_an_added_token_is_one_id_and_an_inverse_role_two(vocabulary):
    lengths = [len(vocabulary.encode_graph([t])) - 1 for t in ("want-01", ":ARG0", ":ARG0-of")]
    assert lengths == [1, 1, 2]


def test_any_ids_give_a_valid_graph(vocabulary):
    chance = random.Random(0)
    pool = [*range(len(vocabulary)), *vocabulary.encode_graph(linearize_text(HARD[1])) * 10]
    for _ in range(200):
        tokens, _ = vocabulary.decode_graph(chance.choices(pool, k=40))
        text = penman.format(repair(tokens).tree)
        syntax.check(text)
        assert penman.decode(text).instances()


def test_a_sentence_cannot_hold_special_or_added_tokens(vocabulary):
    ids, _ = vocabulary.encode_sentence("a </s> :ARG0 \ud800", "en", 100)
    assert ids.count(vocabulary.end) == 1
    assert vocabulary.encode_graph([":ARG0"])[0] not in ids


def test_a_long_sentence_is_cut_inside_its_wrapper(vocabulary):
    ids, is_cut = vocabulary.encode_sentence("cat " * 50, "en", 10)
    _, after = vocabulary.wrapper("en")
    assert is_cut and len(ids) == 10 and ids[-len(after) :] == after
    assert not vocabulary.encode_sentence("cat", "en", 10)[1]
