import json

import pytest

from amrparse import evaluate
from amrparse.evaluation import Average, Score

PREDICTED = ["(a / ant :polarity -)", "(b / bee)"]
GOLD = ["(a / ant :polarity -)", "(w / wasp :mod (b / big) :quant 2)"]


def test_micro_weighs_triples_and_macro_sentences():
    scores = evaluate(PREDICTED, GOLD)
    assert scores.per_sentence() == (Score(3, 3, 3), Score(1, 2, 5))
    assert scores.smatch == Score(4, 5, 8)
    assert scores.macro() == Average(0.75, 0.6, pytest.approx(9 / 14))


def test_macro_leaves_out_sentences_with_nothing_to_count():
    assert evaluate(["(a / ant)", "(b / bee)"], GOLD).macro("negation") == Average(0, 0, 0)


def test_the_table_and_the_json_agree():
    scores = evaluate(PREDICTED, GOLD)
    data = json.loads(json.dumps(scores.to_dict(fine_grained=True, per_sentence=True)))
    table = scores.table(fine_grained=True, per_sentence=True)
    rows = {line.split()[0]: line.split()[1:] for line in table.splitlines()[:-1] if line}
    assert (data["smatch"]["precision"], data["smatch"]["recall"]) == (0.8, 0.5)
    assert rows["Smatch"][:3] == ["80.00", "50.00", "61.54"]
    assert rows["2"][:6] == ["50.00", "20.00", "28.57", "1", "2", "5"]
    assert set(rows["Wiki"]) == {"-"}
    assert len(data["fine_grained"]) == 8
    assert data["sentences"][0]["fine_grained"]["negation"]["matched"] == 1


def test_a_search_cut_short_is_reported_with_both_bounds(random_pairs, caplog):
    predicted, gold = zip(*random_pairs(20, 12), strict=True)
    exact, hurried = evaluate(predicted, gold), evaluate(predicted, gold, time_limit=0)
    assert exact.unproved() == []
    assert hurried.smatch.f1 <= exact.smatch.f1 <= hurried.smatch.f1_upper_bound
    name, score = hurried.unproved()[0]
    bounds = f"{100 * score.f1:.2f} to {100 * score.f1_upper_bound:.2f}"
    assert f"{name} was cut short: its Smatch F1 is {bounds}" in str(hurried)
    assert hurried.to_dict()["unproved"][0]["name"] == name
    assert "cut short" in caplog.text


def test_users_text_stays_text():
    scores = evaluate("(a / <i>)", "# ::id <script>\x1b[2J\n(a / ant)")
    table = scores.table(per_sentence=True)
    assert "\x1b" not in table
    assert "&lt;script&gt;" in table.html
    assert "<i>" not in scores.sentences[0]._repr_html_()
