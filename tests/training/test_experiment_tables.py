from amrparse import evaluate
from amrparse.training.experiment_tables import Results

GOLD = ["(s / sleep-01 :ARG0 (c / cat))"] * 40
WRONG = "(s / sleep-01 :ARG0 (d / dog))"


def test_systems_rise_from_worst_to_best_with_stars_against_the_row_above():
    errors = {"best": 0, "worst": 40, "close": 1}
    scores = {name: evaluate([WRONG] * n + GOLD[n:], GOLD) for name, n in errors.items()}
    results = Results({"en": scores})
    smatch, fine_grained, significance, _ = (
        [line.split() for line in table.splitlines()] for table in str(results).split("\n\n")
    )
    assert [row[:3] for row in smatch[1:]] == [
        ["worst", "75.00", "75.00"],
        ["close", "99.38", "**"],
        ["best", "100.00", "100.00"],
    ]
    assert ["Concepts", "50.00", "98.75", "100.00"] in fine_grained
    assert ["Negation", "-", "-", "-"] in fine_grained
    assert significance[2][:2] == ["best", "0.001"]
    assert results.comparisons["en"]["best", "close"].p_value > 0.05
