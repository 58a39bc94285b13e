import shutil

import pytest

from amrparse import AmrparseError
from amrparse.lexicon.compile import compile_resources
from amrparse.lexicon.resources import Resources, Verbalization

FRAMES = """<frameset><predicate lemma="scull">
<roleset id="scull.01"><aliases><alias>scull</alias><alias>Sculling</alias></aliases></roleset>
<roleset id="scull_off.02">
  <aliases><alias>scull_off</alias><alias/></aliases>
  <roles><role n="1"/><role n="0"/><role n="m"/></roles>
  <usagenotes><usage resource="AMR" inuse="+"/></usagenotes>
</roleset>
<roleset id="scull.03">
  <aliases><alias>scull</alias></aliases>
  <usagenotes><usage resource="AMR" inuse="-"/></usagenotes>
</roleset>
</predicate></frameset>"""
LISTS = {
    "frame_arguments": "scull-01  ARG0: rower  ARG2: boat\nmoor-01\n",
    "verbalizations": "# Boats\nVERBALIZE sculler TO person :ARG0-of scull-01\n"
    "MAYBE-VERBALIZE mooring TO moor-01 # or the place\nDO-NOT-VERBALIZE moorland TO moor-01\n",
    "derivations": '::DERIV-VERB "scull" ::DERIV-NOUN "sculling" ::DERIV-NOUN-ACTOR "sculler"\n',
    "org_roles": "USE-HAVE-ORG-ROLE-91-ARG2 harbour master\nMAYBE-USE-HAVE-ORG-ROLE-91-ARG2 cox\n",
    "rel_roles": "USE-HAVE-REL-ROLE-91-ARG2 shipmate # informal\n",
}
EXPECTED = Resources(
    frames={"scull-01": (0, 2), "moor-01": (), "scull-off-02": (0, 1)},
    aliases={"scull": ("scull-01",), "sculling": ("scull-01",), "scull-off": ("scull-off-02",)},
    verbalizations={
        "sculler": (Verbalization(("person", ":ARG0-of", "scull-01")),),
        "mooring": (Verbalization(("moor-01",), tentative=True),),
    },
    derivations={"sculling": ("scull",), "sculler": ("scull",)},
    org_roles=frozenset({"harbour-master", "cox"}),
    rel_roles=frozenset({"shipmate"}),
)


@pytest.fixture
def files(tmp_path):
    (tmp_path / "propbank").mkdir()
    (tmp_path / "propbank" / "scull.xml").write_text(FRAMES)
    for name, text in LISTS.items():
        (tmp_path / name).write_text(text)
    return {name: tmp_path / name for name in ["propbank", *LISTS]}


def test_every_source_is_compiled(files):
    assert compile_resources(**files) == EXPECTED


def test_an_archive_reads_as_its_folder(files, tmp_path):
    archive = shutil.make_archive(tmp_path / "frames", "gztar", files["propbank"])
    assert compile_resources(**files | {"propbank": archive}) == EXPECTED


def test_lists_saved_on_windows(files):
    for name, text in LISTS.items():
        files[name].write_text(text + "\n", encoding="utf-8-sig", newline="\r\n")
    assert compile_resources(**files) == EXPECTED


def test_lists_are_optional(files):
    resources = compile_resources(propbank=files["propbank"])
    assert resources.frames == {"scull-off-02": (0, 1)}
    assert not resources.verbalizations and not resources.org_roles


def test_a_broken_frame_file_is_skipped_by_name(files, caplog):
    (files["propbank"] / "sink.xml").write_text("<frameset><roleset>")
    assert compile_resources(**files) == EXPECTED
    assert "sink.xml" in caplog.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<!DOCTYPE html>\n<html></html>", "saved web page"),
        (b"# Only a comment\n", "is empty"),
        (b"\n" + LISTS["rel_roles"].encode(), "line 2.*does not belong"),
        (b"USE-HAVE-ORG-ROLE-91-ARG2 attach\xe9\n", "can't decode"),
    ],
)
def test_a_wrong_list_names_the_cause(files, content, cause):
    files["org_roles"].write_bytes(content)
    with pytest.raises(AmrparseError, match=f"org_roles.*{cause}"):
        compile_resources(**files)


def test_a_wrong_propbank_names_the_cause(files, tmp_path):
    for path in (tmp_path / "absent", files["rel_roles"]):
        with pytest.raises(AmrparseError, match="as a folder or tar archive"):
            compile_resources(propbank=path)
    (files["propbank"] / "scull.xml").unlink()
    with pytest.raises(AmrparseError, match="no PropBank roleset"):
        compile_resources(**files)
