import pytest

from amrparse import AmrparseError
from amrparse.amr.drawing.heat_maps import draw_alignment

GRAPH = "(h / hoot-01 :ARG0 (o / owl))"


def test_cells_show_the_probabilities_and_the_choice(make_parse, parts):
    parse = make_parse(
        "Owls hoot <",
        GRAPH,
        alignments={"h": (1,), "o": (0,)},
        soft_alignments={"h": (0.7, 0.3, 0.0), "o": (0.9, 0.0, 0.1)},
    )
    cells = parts(draw_alignment(parse).svg, "amr-cell")
    assert [cell.find("{*}title").text for cell in cells.values()] == [
        "o / owl at Owls: 90.0%",
        "o / owl at <: 10.0%",
        "h / hoot-01 at Owls: 70.0%",
        "h / hoot-01 at hoot: 30.0%",
    ]
    patches = {figure: cell.find("{*}rect") for figure, cell in cells.items()}
    assert {figure for figure, patch in patches.items() if patch.get("stroke")} == {"90", "30"}
    darkest_first = sorted(patches, key=lambda figure: patches[figure].get("fill"))
    assert darkest_first == ["90", "70", "30", "10"]


def test_a_plain_parse_points_to_align(make_parse):
    with pytest.raises(AmrparseError, match=r"parser\.align"):
        draw_alignment(make_parse("Owls hoot", GRAPH))
