import json
import shutil

import pytest

from amrparse import AmrparseError, Parser, read_corpus
from amrparse.training import experiment
from amrparse.training.experiment import run_experiment, tabulate, train_configuration
from tests.seq2seq import tiny

CORPUS = tiny.corpus(*tiny.LANGUAGES)
TEST = CORPUS[::2]


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("experiment")
    options = tiny.QUICK | {"pretrained": tiny.checkpoint("mbart", folder), "beams": 2}
    arguments = {"dev": CORPUS, "test": TEST, "output": folder / "out", **options}
    return arguments, run_experiment(CORPUS, **arguments)


@pytest.fixture
def arguments(finished, tmp_path, monkeypatch):
    monkeypatch.setattr(experiment, "train", lambda *_, **__: pytest.fail("trained again"))
    return finished[0] | {"output": shutil.copytree(finished[0]["output"], tmp_path / "out")}


def test_each_language_is_scored_by_the_models_that_have_it(finished):
    arguments, results = finished
    assert {language: len(systems) for language, systems in results.scores.items()} == {
        "en": 3,
        "es": 5,
        "nl": 5,
    }
    assert Parser.load(arguments["output"] / "es+nl-part" / "model").languages == ("es", "nl")
    assert (arguments["output"] / "tables.txt").read_text() == f"{results}\n"
    data = json.loads((arguments["output"] / "results.json").read_text())
    assert len(data["nl"]["comparisons"]) == 10
    assert data["nl"]["scores"]["nl-only"]["conventions"]["reification"] == "dereify"


def test_finished_work_is_reused(finished, arguments):
    assert str(run_experiment(CORPUS, **arguments | {"device": "cpu"})) == str(finished[1])


def test_a_new_test_set_is_parsed_by_the_old_model(arguments):
    with pytest.raises(AmrparseError, match="no parses of this test set"):
        tabulate(test=CORPUS, output=arguments["output"])
    train_configuration("en-only", CORPUS, **arguments | {"test": CORPUS})
    parses = read_corpus(arguments["output"] / "en-only" / "test.en.amr")
    assert [(p.id, p.sentence) for p in parses] == [(e.id, e.sentence) for e in tiny.corpus()]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"epochs": 2}, "other data or with other options"),
        ({"dev": TEST}, "other data or with other options"),
        ({"configurations": ["en+ga-full"]}, "'::lang ga'; the corpus has none"),
        ({"configurations": ["en-part"]}, "named like"),
        ({"configurations": []}, "list of names"),
        ({"test": tiny.corpus()}, "test has none"),
        ({"mix": "part"}, "mix cannot be set"),
    ],
)
def test_mistakes_are_named(arguments, change, message):
    with pytest.raises(AmrparseError, match=message):
        run_experiment(CORPUS, **arguments | change)


def test_part_trains_and_selects_on_each_graph_once(tmp_path, monkeypatch):
    def stop(corpus, **options):
        raise InterruptedError(options)

    monkeypatch.setattr(experiment, "train", stop)
    with pytest.raises(InterruptedError) as stopped:
        train_configuration("es+nl-part", CORPUS, dev=CORPUS, test=TEST, output=tmp_path)
    [options] = stopped.value.args
    assert (options["mix"], options["preset"]) == ("part", "seq2seq")
    assert [example.language for example in options["dev"]] == ["es", "nl"] * 2
