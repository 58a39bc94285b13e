"""Real Stanza, on tiny models that its own trainers fit to the sentences below."""

import json
import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

from amrparse import AmrparseError
from amrparse.text.annotators import load_annotator
from amrparse.text.stanza_annotator import StanzaAnnotator
from amrparse.text.tokens import tokenize

# Each word is form/lemma/universal tag/Penn tag/entity.
CORPUS = [
    [tuple(word.split("/")) for word in sentence.split()]
    for sentence in (
        "Mira/Mira/PROPN/NNP/S-PERSON fed/feed/VERB/VBD/O geese/goose/NOUN/NNS/O ././PUNCT/./O",
        "Geese/goose/NOUN/NNS/O left/leave/VERB/VBD/O Port/Port/PROPN/NNP/B-GPE "
        "Elm/Elm/PROPN/NNP/E-GPE ././PUNCT/./O",
        "Mira/Mira/PROPN/NNP/S-PERSON left/leave/VERB/VBD/O ././PUNCT/./O",
    )
]
SIZES = (
    "--hidden_dim 16 --num_layers 1 --dropout 0 --optim adam --lr 0.03 --cpu --shorthand en_tiny"
)
TAGGING = "--no_char --word_dropout 0 --max_steps 50 --eval_interval 50"


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    from stanza.models import lemmatizer, ner_tagger, tagger
    from stanza.models.common.pretrain import Pretrain, PretrainedWordVocab

    folder = tmp_path_factory.mktemp("stanza")
    treebank, entities = folder / "treebank.conllu", folder / "entities.json"
    treebank.write_text(
        "".join(
            "".join(
                f"{n}\t{form}\t{lemma}\t{upos}\t{xpos}\t_\t{n - 1}\tdep\t_\t_\n"
                for n, (form, lemma, upos, xpos, _) in enumerate(sentence, 1)
            )
            + "\n"
            for sentence in CORPUS * 3
        )
    )
    entities.write_text(json.dumps([[{"text": w[0], "ner": w[4]} for w in s] for s in CORPUS * 3]))
    words = sorted({word[0].lower() for sentence in CORPUS for word in sentence})
    vocabulary = PretrainedWordVocab(words)
    pretrain = str(folder / "en/pretrain/tiny.pt")
    Pretrain(vocab=vocabulary, emb=torch.eye(len(vocabulary))).save(pretrain)

    def train(trainer, name, data, options, *more):
        files = ["--train_file", data, "--eval_file", data, "--save_dir", folder / "en" / name]
        trainer.main([*f"{SIZES} {options} --save_name tiny.pt".split(), *map(str, files), *more])

    small = "--deep_biaff_hidden_dim 16 --composite_deep_biaff_hidden_dim 8 --transformed_dim 8"
    train(tagger, "pos", treebank, f"{TAGGING} {small}", "--wordvec_pretrain_file", pretrain)
    train(ner_tagger, "ner", entities, TAGGING, "--wordvec_pretrain_file", pretrain)
    train(lemmatizer, "lemma", treebank, "--emb_dim 8 --pos_dim 8 --num_epoch 1")

    model = {"tiny": {"dependencies": [{"model": "pretrain", "package": "tiny"}]}}
    processors = {"tokenize": {"tiny": {}}, "lemma": {"tiny": {}}, "pos": model, "ner": model}
    english = processors | {"packages": {"default": dict.fromkeys(processors, "tiny")}}
    (folder / "resources.json").write_text(json.dumps({"en": english}))
    return folder


@pytest.fixture(scope="module")
def annotator(models):
    return StanzaAnnotator(models)


def test_lemmas_tags_and_entities_come_from_stanza(annotator):
    sentences = ["Mira fed geese.", "Geese left Port Elm.", "Mira left."]
    assert [[(t.lemma, t.pos, t.entity) for t in s] for s in annotator.annotate(sentences)] == [
        [(lemma.lower(), xpos, entity.split("-")[-1]) for _, lemma, _, xpos, entity in sentence]
        for sentence in CORPUS
    ]


def test_tokens_stay_our_own(annotator):
    sentences = ["", "Mira fed two hundred geese at 7 pm.", " \n", "_ 😀 a|b=c \0 " + "x" * 900]
    for sentence, tokens in zip(sentences, annotator.annotate(sentences), strict=True):
        assert [t._replace(lemma="", pos="", entity="O") for t in tokens] == tokenize(sentence)
        assert all(token.lemma and token.pos and token.entity for token in tokens)


def test_addresses_are_marked(annotator):
    [tokens] = annotator.annotate(["https://example.org/a_b mira@example.org"])
    assert [(token.lemma, token.entity) for token in tokens] == [
        ("https://example.org/a_b", "URL"),
        ("mira@example.org", "EMAIL"),
    ]


def test_order_holds_across_batches_threads_and_pickling(annotator, monkeypatch):
    sentences = ["Mira left.", "", "Geese left Port Elm.", "Mira fed geese."]
    with ThreadPoolExecutor(3) as pool:
        expected = list(pool.map(lambda sentence: annotator.annotate([sentence])[0], sentences))
    monkeypatch.setattr("amrparse.text.stanza_annotator._BATCH_SIZE", 2)
    assert pickle.loads(pickle.dumps(annotator)).annotate(sentences) == expected


def test_the_environment_names_the_folder(models, monkeypatch):
    monkeypatch.setenv("STANZA_RESOURCES_DIR", str(models))
    assert load_annotator("stanza").annotate(["Mira left."])[0][0].entity == "PERSON"


def test_missing_models_give_the_command(models, tmp_path):
    with pytest.raises(AmrparseError, match=r"(?s)missing.*stanza.download\('en', model_dir="):
        StanzaAnnotator(tmp_path).annotate(["Mira left."])
    assert not list(tmp_path.iterdir())
    with pytest.raises(AmrparseError, match=r"stanza.download\('nl'"):
        StanzaAnnotator(models).annotate(["Mira ging."], "nl")


@pytest.mark.parametrize("name", ["ner", "pos", "lemma", "pretrain"])
def test_one_missing_or_cut_model_gives_the_command(models, tmp_path, name):
    copy = shutil.copytree(models, tmp_path / "copy")
    file = copy / "en" / name / "tiny.pt"
    file.write_bytes(file.read_bytes()[:200])
    with pytest.raises(AmrparseError, match=r"(?s)unreadable.*stanza.download"):
        StanzaAnnotator(copy).annotate(["Mira left."])
    file.unlink()
    with pytest.raises(AmrparseError, match=r"(?s)missing.*stanza.download"):
        StanzaAnnotator(copy).annotate(["Mira left."])
