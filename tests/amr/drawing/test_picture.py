import pytest

from amrparse import AmrparseError
from amrparse.amr.drawing.curves import draw_history
from amrparse.amr.drawing.picture import render
from amrparse.pictures import draw


@pytest.fixture
def picture():
    return draw("# ::snt Un búho\n(o / owl)")


@pytest.mark.parametrize(
    ("name", "start"), [("a.svg", "<svg"), ("b/a.HTML", "<!DOCTYPE html>"), ("a.dot", "digraph")]
)
def test_the_ending_chooses_the_format(picture, tmp_path, name, start):
    picture.save(tmp_path / name)
    content = (tmp_path / name).read_text(encoding="utf-8")
    assert content.startswith(start) and "búho" in content
    assert "http" not in content.replace('xmlns="http://www.w3.org/2000/svg"', "")


def test_a_format_that_is_lacking_leaves_no_file(picture, tmp_path):
    with pytest.raises(AmrparseError, match="must end"):
        picture.save(tmp_path / "a.png")
    with pytest.raises(AmrparseError, match="only graphs"):
        draw_history([{"epoch": 1, "loss": 1.0}]).save(tmp_path / "a.dot")
    with pytest.raises(AmrparseError, match="'png'"):
        picture.render("png")
    assert not list(tmp_path.iterdir())


def test_several_pictures_in_one_file(picture):
    assert render([picture] * 3, "html").count("<svg") == 3
    assert render([picture] * 3, "dot").count("digraph") == 3
    with pytest.raises(AmrparseError, match="one picture"):
        render([picture] * 3, "svg")
