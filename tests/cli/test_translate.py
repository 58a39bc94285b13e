from typer.testing import CliRunner

from amrparse import read_corpus, write_corpus
from amrparse.cli import app
from amrparse.seq2seq import translator
from tests.seq2seq import tiny


def test_translate(tmp_path, monkeypatch):
    def load(name, languages, device):
        return lambda sentences: [" ".join([name, *languages])] * len(sentences)

    monkeypatch.setattr(translator, "HubTranslator", load)
    write_corpus(tiny.corpus(), tmp_path / "en.amr")
    command = ["translate", str(tmp_path / "en.amr"), "--to", "ga", "-o", str(tmp_path / "ga.amr")]
    for options, expected in (
        ([], "Helsinki-NLP/opus-mt-en-ga en ga"),
        (["--model", "nllb", "--codes", "eng_Latn", "gle_Latn"], "nllb eng_Latn gle_Latn"),
    ):
        assert CliRunner().invoke(app, command + options).exit_code == 0
        examples = read_corpus(tmp_path / "ga.amr")
        assert [(e.language, e.sentence) for e in examples] == [("ga", expected)] * 4
