import sys

import pytest

from amrparse.text import tables
from amrparse.text.builtin_annotator import BuiltinAnnotator
from amrparse.text.languages import get_language, language_codes
from amrparse.text.sentences import split_sentences


@pytest.fixture
def add_table(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "__path__", [*tables.__path__, str(tmp_path)])

    def add(code, arguments):
        imports = "from amrparse.text.languages import Language, Numerals, counted"
        (tmp_path / f"{code}.py").write_text(f"{imports}\nTABLE = Language({arguments})\n", "utf-8")

    yield add
    get_language.cache_clear()
    for file in tmp_path.glob("*.py"):
        sys.modules.pop(f"{tables.__name__}.{file.stem}", None)


def test_each_table_has_the_code_of_its_module():
    assert [get_language(code).code for code in language_codes()] == language_codes()
    assert {"en", "es", "nl"} <= set(language_codes())


def test_a_new_language_takes_one_table(add_table):
    numerals = "Numerals(',', '.', counted('en to tre'), {'hundrede': 100})"
    add_table("da", f"'da', {numerals}")
    [tokens] = BuiltinAnnotator().annotate(["Pigerne har tre hundrede heste, 1,5"], "da")
    assert [token.value or token.lemma for token in tokens] == [
        "pige",
        "have",
        "300",
        "hest",
        ",",
        "1.5",
    ]


def test_a_code_that_no_library_knows_is_enough(add_table, odd_strings):
    add_table("qq", "'qq'")
    annotated = BuiltinAnnotator().annotate(["Blips 12.", *odd_strings[:300]], "qq")
    assert [(t.lemma, t.value) for t in annotated[0]] == [("blips", ""), ("12", "12"), (".", "")]
    assert split_sentences("Blip blop. Blup.", "qq") == [(0, 10), (11, 16)]
