from collections import Counter

import pytest

from amrparse import AmrparseError, Example
from amrparse.training.mixes import apply_mix, deal
from amrparse.training.mixture import Mixture, Part


def parallel(count, languages=("en", "es", "nl"), ids=True):
    return [
        Example("a", f"(t / {'x' * (n + 1)})", {"lang": lang} | ({"id": str(n)} if ids else {}))
        for lang in languages
        for n in reversed(range(count))
    ]


@pytest.mark.parametrize("ids", [True, False])
def test_graphs_are_dealt_to_the_languages_by_length(ids):
    dealt = deal(parallel(7, ids=ids))
    assert [example.language for example in dealt] == ["en", "es", "nl"] * 2 + ["en"]
    assert [example.text.count("x") for example in dealt] == list(range(1, 8))


def test_an_untranslated_graph_is_kept():
    only_dutch = Example("a", "(k / cat)", {"lang": "nl"})
    assert only_dutch in deal([*parallel(3), only_dutch])


def test_part_keeps_a_share_of_each_language_and_the_weights():
    mixed = apply_mix(Mixture([Part(parallel(5, ("es", "nl")), weight=2)]), "part")
    assert Counter(example.language for example in mixed.examples) == {"es": 3, "nl": 2}
    assert (mixed.weights == 2).all()


def test_full_keeps_all_and_only_insists_on_one_language():
    data = Mixture([Part(parallel(2))])
    assert apply_mix(data, "full").examples == data.examples
    assert len(apply_mix(Mixture([Part(parallel(2, ["nl"]))]), "only").examples) == 2
    with pytest.raises(AmrparseError, match="one language"):
        apply_mix(data, "only")
