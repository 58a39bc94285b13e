"""Lay out, in percent, the same data that is given as JSON."""

from collections.abc import Sequence
from typing import Any

from amrparse.evaluation.fine_grained import FINE_GRAINED
from amrparse.evaluation.table import Rows, Table, make_table

_TITLES = {"smatch": "Smatch", **FINE_GRAINED}
_RATIOS = ("precision", "recall", "f1")


def format_scores(scores: dict[str, Any]) -> Table:
    """Lay out the result of ``Scores.to_dict``."""
    rows = [["", "Precision", "Recall", "F1", "95% interval", "Macro P", "Macro R", "Macro F1"]]
    for metric, score in {"smatch": scores["smatch"], **scores.get("fine_grained", {})}.items():
        cells = [*_ratios(score), _range(*score["interval"]), *_ratios(score["macro"])]
        rows.append([_TITLES[metric], *(cells if _has_items(score) else ["-"] * len(cells))])
    parts = [_sentence_table(scores["sentences"])] if "sentences" in scores else []
    return make_table([*parts, rows], [_method(scores), *_notes(scores)])


def format_tests(tests: Sequence[dict[str, Any]], notes: Sequence[str] = ()) -> Table:
    """Lay out results of ``Comparison.to_dict`` that share their confidence and draws."""
    interval = f"{100 * tests[0]['confidence']:g}% interval"
    rows = [["", "First", "Second", "Difference", interval, "p"]]
    for test in tests:
        figures = [_percent(test[key]) for key in ("first", "second", "difference")]
        rows.append(
            [_TITLES[test["metric"]], *figures, _range(*test["interval"]), f"{test['p_value']:.2g}"]
        )
    method = f"F1, with a two-sided paired bootstrap test of {tests[0]['draws']:,} draws"
    return make_table([rows], [method, *notes])


def format_comparison(result: dict[str, Any]) -> Table:
    """Lay out ``{"first": scores, "second": scores, "tests": comparisons}``, all as data."""
    sides = ("first", "second")
    notes = [f"{side.title()}: {note}" for side in sides for note in _notes(result[side])]
    return format_tests(result["tests"], [_method(result["first"]), *notes])


def format_match(match: dict[str, Any]) -> Table:
    """Lay out the result of ``Match.to_dict``: the differences, then the node mapping."""
    rows = [[match["name"], f"F1 {_percent(match['f1'])}"]]
    for kind in ("missing", "extra"):
        rows += [[kind, " ".join(map(str, triple))] for triple in match.get(kind, ())]
    if mapping := match.get("mapping"):
        rows.append(["mapping", " ".join(f"{ours}={theirs}" for ours, theirs in mapping.items())])
    notes = [_unreadable(match)] if match["error"] else []
    if match["unproved"]:
        notes.append(_unproved({**match, "metric": "smatch"}))
    return make_table([rows], notes, align="left")


def _sentence_table(sentences: Sequence[dict[str, Any]]) -> Rows:
    titles = [_TITLES[metric] for metric in sentences[0].get("fine_grained", {})]
    rows = [["Sentence", "Precision", "Recall", "F1", "Matched", "Predicted", "Gold", *titles]]
    for sentence in sentences:
        counts = [str(sentence[key]) for key in ("matched", "predicted", "gold")]
        others = [
            _percent(score["f1"]) if _has_items(score) else "-"
            for score in sentence.get("fine_grained", {}).values()
        ]
        rows.append([sentence["name"], *_ratios(sentence), *counts, *others])
    return rows


def _method(scores: dict[str, Any]) -> str:
    scorer = "exact search" if scores["scorer"] == "exact" else "the smatch package"
    choices = " ".join(f"{key}={value}".lower() for key, value in scores["conventions"].items())
    return f"{scores['pairs']:,} pair{'s' * (scores['pairs'] != 1)}, {scorer}; {choices}"


def _notes(scores: dict[str, Any]) -> list[str]:
    return [*map(_unreadable, scores["unreadable"]), *map(_unproved, scores["unproved"])]


def _unreadable(pair: dict[str, Any]) -> str:
    return f"{pair['name']} is unreadable and scored as empty: {pair['error']}"


def _unproved(pair: dict[str, Any]) -> str:
    return (
        f"{pair['name']} was cut short: its {_TITLES[pair['metric']]} F1 is "
        f"{_range(pair['f1'], pair['f1_upper_bound'])}, and the lower bound was counted"
    )


def _has_items(score: dict[str, Any]) -> bool:
    return bool(score["predicted"] or score["gold"])


def _ratios(score: dict[str, Any]) -> list[str]:
    return [_percent(score[key]) for key in _RATIOS]


def _range(low: float, high: float) -> str:
    return f"{_percent(low)} to {_percent(high)}"


def _percent(ratio: float) -> str:
    return f"{100 * ratio:.2f}"
