import pickle

import pytest

from amrparse import AmrparseError, Example, Parser, evaluate, train
from amrparse.seq2seq.model import Seq2SeqModel
from tests.seq2seq import tiny

CORPUS = tiny.corpus()
SENTENCES = [example.sentence for example in CORPUS]


@pytest.fixture(scope="module")
def mbart(tmp_path_factory):
    return tiny.checkpoint("mbart", tmp_path_factory.mktemp("pretrained"))


@pytest.fixture(scope="module")
def folder(mbart, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained") / "model"
    options = tiny.QUICK | {"epochs": 150, "learning_rate": 0.01, "dropout": 0, "beams": 2}
    train(CORPUS, preset="seq2seq", pretrained=mbart, **options).save(folder)
    return folder


def test_mbart_learns_saves_loads_and_generates(folder):
    parser = Parser.load(folder)
    parses = list(parser.parse_many(SENTENCES))
    assert evaluate(parses, CORPUS, by_order=True).smatch.f1 == 1
    assert all(parse.status == "ok" and 0.5 < parse.confidence <= 1 for parse in parses)
    assert str(pickle.loads(pickle.dumps(parser)).parse(SENTENCES[2])) == str(parses[2])


def test_parses_are_aligned(folder):
    parse = Parser.load(folder).parse("The cat sleeps.")
    assert [parse.tokens[index].text for index in parse.alignments["c"]] == ["cat"]
    assert parse.node_confidence.keys() == parse.alignments.keys()


def test_the_folder_holds_no_pickle_and_no_path(folder, mbart):
    assert {path.suffix for path in folder.iterdir()} == {".json", ".safetensors"}
    assert not any(mbart in path.read_text() for path in folder.glob("*.json"))


def test_fine_tuning_adds_a_language_and_keeps_what_was_learned(folder):
    tuned = train(tiny.corpus("nl"), dev=CORPUS, base=folder, dropout=0.1, **tiny.QUICK)
    assert tuned.languages == ("en", "nl")
    assert tuned.history[0]["dev_smatch"] == 1
    assert tuned.saved.settings["architecture"]["dropout"] == 0.1
    assert tuned.saved.files != Parser.load(folder).saved.files
    with pytest.raises(AmrparseError, match="pretrained cannot be changed"):
        train(CORPUS, base=folder, pretrained="other")


@pytest.mark.parametrize("kind", ["bart", "t5", "mt5"])
def test_other_architectures_train_and_generate(kind, tmp_path):
    options = tiny.QUICK | {"epochs": 4, "learning_rate": 0.01, "max_output": 80}
    pretrained = tiny.checkpoint(kind, tmp_path)
    train(CORPUS, preset="seq2seq", pretrained=pretrained, output=tmp_path / "model", **options)
    parser = Parser.load(tmp_path / "model")
    assert parser.history[-1]["loss"] < parser.history[0]["loss"]
    assert Seq2SeqModel.open(parser.saved, "cpu").parse(["A cat."], "en")[0].graph.instances()


def test_examples_that_do_not_fit_are_named(mbart, caplog):
    graph = CORPUS[0].text
    unusable = [Example("", graph), Example("cat " * 300, graph), Example("a", f"(a / {'x' * 50})")]
    train([*unusable, *CORPUS], preset="seq2seq", pretrained=mbart, **tiny.QUICK)
    for words in ("3 of 7", "no sentence", "max_input", "max_output"):
        assert words in caplog.text


def test_languages_are_checked_before_training(mbart):
    options = {"preset": "seq2seq", "pretrained": mbart}
    with pytest.raises(AmrparseError, match="no language 'ga'"):
        train([Example("Cat.", "(c / cat)", {"lang": "ga"})], **options)
    with pytest.raises(AmrparseError, match="dev has nl"):
        train(CORPUS, dev=tiny.corpus("nl"), **options)
