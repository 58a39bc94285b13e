import logging

import numpy as np
import pytest

from amrparse import AmrparseError, Example, Parser, evaluate, train
from amrparse.graph.onnx_runner import WEIGHTS
from amrparse.training.graph_task import GraphTask

PAPER = {"preset": "paper", "annotator": "builtin", "width": 16, "progress": False, "device": "cpu"}


def score(parser, corpus):
    parses = list(parser.parse_many(example.sentence for example in corpus))
    return evaluate(parses, corpus, by_order=True).smatch.f1


def test_the_fast_preset_fits_a_small_corpus(toy_parser, toy_corpus):
    assert score(toy_parser, toy_corpus) > 0.95


def test_the_paper_preset_fits_a_small_corpus(toy_corpus):
    corpus = toy_corpus[:4]
    assert score(train(corpus, epochs=100, learning_rate=4e-3, **PAPER), corpus) > 0.85


@pytest.mark.parametrize(
    "ablation",
    [
        {"stages": "frozen"},
        {"stages": "tuned"},
        {"matching": "softmax", "overlap_weight": 0, "alpha": 1},
    ],
)
def test_the_ablations_of_the_paper_learn(toy_corpus, ablation):
    history = train(toy_corpus[:3], epochs=6, learning_rate=3e-3, **PAPER, **ablation).history
    assert history[-1]["loss"] < history[0]["loss"]


def test_fixed_alignments_are_read_from_the_corpus(tiny_options, caplog):
    aligned = Example(
        "", "(s / snore-01~e.2 :ARG0 (b / bear~e.0))", {"tok": "Grizzlies often doze"}
    )
    corpus = [aligned, Example("Bees hum", "(h / hum-01)", {"id": "bare"})]
    parser = train(corpus, aligner="fixed", epochs=60, noise=0.0, **tiny_options)
    assert parser.parse("Grizzlies often doze").alignments == {"s": (2,), "b": (0,)}
    assert "bare: it has no alignments" in caplog.text


def test_word_vectors_are_kept_frozen_and_their_path_is_not(toy_corpus, tmp_path):
    from safetensors.numpy import load

    (path := tmp_path / "glove.txt").write_text("dog 1 2 3\nwolf 4 5 6\n")
    saved = train(toy_corpus, word_vectors=path, epochs=1, **PAPER).saved
    table = load(saved.files[WEIGHTS])["encoder.embeddings.0.weight"]
    assert np.array_equal(table, [[0, 0, 0], [1, 2, 3], [4, 5, 6]])
    assert str(tmp_path) not in str(saved.settings)


def test_fine_tuning_learns_new_concepts_and_roles_and_leaves_its_base(toy_parser, toy_corpus):
    new = [Example("The dog waited.", "(z / zonk-07 :quirk (c / canine))")]
    before = dict(toy_parser.saved.files)
    tuned = train(new, base=toy_parser, epochs=80, learning_rate=5e-3, progress=False)
    assert score(tuned, new) == 1
    assert toy_parser.saved.files == before


def test_fine_tuning_starts_where_the_bundled_model_is(english, toy_corpus, written_corpus):
    tuned = train(toy_corpus, base=english, epochs=1, learning_rate=1e-6, progress=False)
    sentences = [example.sentence for example in written_corpus[::40]]
    parses = [list(parser.parse_many(sentences)) for parser in (tuned, english)]
    assert evaluate(*parses, wiki=False).smatch.f1 > 0.95


def test_the_saved_weights_keep_what_a_short_fine_tuning_learned(english):
    corpus = [
        Example(
            f"Please {verb} the {noun}.",
            f"(r / request-01 :ARG1 (v / {verb}-01 :topic (n / {noun})))",
        )
        for verb in ("open", "close", "paint", "clean")
        for noun in ("door", "gate", "box", "window")
    ]
    tuned = train(corpus, dev=corpus, base=english, epochs=8, progress=False)
    assert score(tuned, corpus) > tuned.history[-1]["dev_smatch"] - 0.05 > score(english, corpus)


def test_a_killed_run_resumes_to_the_same_model(toy_corpus, tiny_options, tmp_path, monkeypatch):
    options = tiny_options | {"epochs": 4, "dev": toy_corpus[:2]}
    whole, collate, calls = train(toy_corpus, **options), GraphTask.collate, []

    def dying(*arguments):
        calls.append(arguments)
        if len(calls) == 3:
            raise KeyboardInterrupt
        return collate(*arguments)

    monkeypatch.setattr(GraphTask, "collate", dying)
    with pytest.raises(KeyboardInterrupt):
        train(toy_corpus, output=tmp_path / "model", **options)
    assert not (tmp_path / "model").exists()
    train(toy_corpus, output=tmp_path / "model", **options)
    assert len(calls) == 5
    assert Parser.load(tmp_path / "model").saved.files == whole.saved.files
    assert [path.name for path in tmp_path.iterdir()] == ["model"]


def test_training_stops_early(toy_corpus, tiny_options):
    options = tiny_options | {"learning_rate": 0, "epochs": 9, "patience": 2}
    assert len(train(toy_corpus, dev=toy_corpus[:1], **options).history) == 3


def test_unusable_examples_are_counted_and_named(toy_corpus, tiny_options, caplog):
    bad = [
        Example("word " * 300, "(w / word)", {"id": "long"}),
        Example("?!", "(h / huh)", {"id": "marks"}),
    ]
    with caplog.at_level(logging.WARNING):
        train(toy_corpus + bad, epochs=1, **tiny_options)
    assert all(text in caplog.text for text in ("2 of 10", "long", "marks"))
    with pytest.raises(AmrparseError, match="no example can be used"):
        train(bad, **tiny_options)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"epoch": 3}, "did you mean 'epochs'"),
        ({"epochs": "3"}, "epochs must be int"),
        ({"batch_size": 0}, "at least 1"),
        ({"preset": "quick"}, "unknown preset"),
        ({"word_vectors": "glove.txt"}, "no effect"),
        ({"base": "english", "slots": 2}, "cannot be changed"),
        ({"device": "cuda:99"}, "not there"),
    ],
)
def test_a_wrong_option_is_an_error(toy_corpus, options, message):
    with pytest.raises(AmrparseError, match=message):
        train(toy_corpus, **options)


def test_a_folder_with_other_files_is_refused_before_training(toy_corpus, tmp_path):
    (tmp_path / "thesis.tex").write_text("precious")
    with pytest.raises(AmrparseError, match=r"thesis\.tex"):
        train(toy_corpus, output=tmp_path)
