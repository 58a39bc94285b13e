import gzip

import pytest

from amrparse import AmrparseError
from amrparse.lexicon.resources import Resources, Verbalization


@pytest.fixture(scope="module")
def packaged():
    return Resources.load()


def test_the_packaged_lexicon(packaged):
    assert packaged.frames["give-01"] == (0, 1, 2)
    assert "destroy-01" in packaged.aliases["destruction"]
    assert Verbalization(("person", ":ARG0-of", "bake-01")) in packaged.verbalizations["baker"]
    assert "decide" in packaged.derivations["decision"]
    assert "aunt" in packaged.rel_roles
    assert {frame for frames in packaged.aliases.values() for frame in frames} <= {*packaged.frames}


def test_saving_loses_nothing_and_repeats_its_bytes(packaged, tmp_path):
    packaged.save(tmp_path / "first")
    loaded = Resources.load(tmp_path / "first")
    loaded.save(tmp_path / "second")
    assert loaded == packaged
    assert (tmp_path / "first").read_bytes() == (tmp_path / "second").read_bytes()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"plain text", "Not a gzipped file"),
        (gzip.compress(b'{"format": 1}')[:-9], "ended before"),
        (gzip.compress(b"[1"), "not a compiled lexicon"),
        (gzip.compress(b"[]"), "not a compiled lexicon"),
        (gzip.compress(b'{"format": 1}'), "not a compiled lexicon.*frames"),
        (gzip.compress(b'{"format": 2}'), "has format 2"),
    ],
    ids=["plain", "cut", "broken", "list", "incomplete", "newer"],
)
def test_a_damaged_file_names_the_cause(tmp_path, content, cause):
    (tmp_path / "lexicon").write_bytes(content)
    with pytest.raises(AmrparseError, match=cause):
        Resources.load(tmp_path / "lexicon")


def test_paths_that_cannot_be_used(packaged, tmp_path):
    with pytest.raises(AmrparseError, match="No such file"):
        Resources.load(tmp_path / "absent")
    with pytest.raises(AmrparseError, match="cannot write"):
        packaged.save(tmp_path)
