import json
from pathlib import Path

import pytest

from amrparse import AmrparseError, Parser


@pytest.fixture
def folder(toy_parser, tmp_path):
    toy_parser.save(tmp_path / "model")
    return tmp_path / "model"


def edit_config(folder, change):
    config = json.loads((folder / "config.json").read_text())
    change(config)
    (folder / "config.json").write_text(json.dumps(config))


def test_a_reloaded_model_gives_the_same_graphs(toy_parser, folder, written_corpus):
    sentences = [example.sentence for example in written_corpus[:30]]
    loaded = Parser.load(folder, device="cpu")
    assert [*map(str, loaded.parse_many(sentences))] == [
        *map(str, toy_parser.parse_many(sentences))
    ]
    assert loaded.history == toy_parser.history


def test_a_folder_of_format_1_still_opens():
    parser = Parser.load(Path(__file__).with_name("format-1"))
    assert ("b", ":polarity", "-") in parser.parse("The dog did not bark.").graph.triples
    assert parser.align("The dog barked.", "(b / bark-01 :ARG0 (d / dog))").alignments["d"] == (1,)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: folder.rename(folder.with_name("gone")), "no model folder"),
        (lambda folder: (folder / "concepts.onnx").unlink(), "concepts.onnx"),
        (lambda folder: (folder / "weights.safetensors").write_bytes(b"\0" * 9), "truncated"),
        (lambda folder: (folder / "config.json").write_text("{"), "config.json is damaged"),
        (lambda folder: edit_config(folder, lambda c: c.update(format_version=99)), "upgrade"),
        (lambda folder: edit_config(folder, lambda c: c["settings"].clear()), "damaged"),
        (
            lambda folder: edit_config(folder, lambda c: c["settings"]["config"].update(x=1)),
            "damaged",
        ),
        (lambda folder: edit_config(folder, lambda c: c["files"].update({"../x": {}})), "outside"),
    ],
)
def test_a_bad_folder_names_the_cause(folder, damage, message):
    damage(folder)
    with pytest.raises(AmrparseError, match=message):
        Parser.load(folder)


def test_saving_replaces_a_model_but_nothing_else(toy_parser, folder):
    toy_parser.save(folder)
    (folder / "notes.txt").write_text("precious")
    with pytest.raises(AmrparseError, match=r"notes\.txt"):
        toy_parser.save(folder)
    assert (folder / "notes.txt").read_text() == "precious"


def test_a_failed_save_leaves_the_old_model(toy_parser, folder, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(AmrparseError, match="No space"):
        toy_parser.save(folder)
    assert Parser.load(folder).saved.files == toy_parser.saved.files
    assert list(folder.parent.iterdir()) == [folder]
