import pytest

from amrparse.seq2seq.added import choose_added, describe


def test_roles_senses_special_concepts_and_frequent_frames_are_added():
    graphs = [["go-02", "go-02", "see-01", ":ARG0-of", "date-entity", "boy", '"a-03"']]
    always = set(choose_added([], 2))
    own = {":ARG0", "<suffix:-01>", "<suffix:-02>", "date-entity"}
    assert set(choose_added(graphs, None)) - always == own
    assert set(choose_added(graphs, 2)) - always == {*own, "go-02"}
    assert {"<pointer:511>", ":polarity -", "(", ")"} <= always


@pytest.mark.parametrize(
    ("token", "words"),
    [
        (":ARG0", "relation ARG 0"),
        (":prep-with", "relation prep with"),
        ("give-up-07", "give up 7"),
        ("<pointer:12>", "pointer 12"),
        (":polarity -", "no not"),
        ("<suffix:-of>", "of"),
    ],
)
def test_descriptions(token, words):
    assert describe(token) == words.split()
