"""Lay out, as plain text in percent, the same data that is given as JSON."""

from collections.abc import Sequence
from typing import Any

from amrparse.evaluation.fine_grained import FINE_GRAINED

_TITLES = {"smatch": "Smatch", **FINE_GRAINED}
_RATIOS = ("precision", "recall", "f1")


def format_scores(scores: dict[str, Any]) -> str:
    """Lay out the result of ``Scores.to_dict``."""
    rows = [["", "Precision", "Recall", "F1", "95% interval", "Macro P", "Macro R", "Macro F1"]]
    for metric, score in {"smatch": scores["smatch"], **scores.get("fine_grained", {})}.items():
        cells = [*_ratios(score), _range(*score["interval"]), *_ratios(score["macro"])]
        rows.append([_TITLES[metric], *(cells if _has_items(score) else ["-"] * len(cells))])
    parts = [_sentence_table(scores["sentences"])] if "sentences" in scores else []
    return "\n\n".join([*parts, _table(rows), "\n".join([_method(scores), *_notes(scores)])])


def format_comparison(result: dict[str, Any]) -> str:
    """Lay out ``{"first": scores, "second": scores, "tests": comparisons}``, all as data."""
    rows = [["", "First", "Second", "Difference", "95% interval", "p"]]
    for test in result["tests"]:
        figures = [_percent(test[key]) for key in ("first", "second", "difference")]
        rows.append(
            [_TITLES[test["metric"]], *figures, _range(*test["interval"]), f"{test['p_value']:.2g}"]
        )
    notes = [
        _method(result["first"]),
        f"F1, with a two-sided paired bootstrap test of {result['tests'][0]['draws']:,} draws",
        *(
            f"{side.title()}: {note}"
            for side in ("first", "second")
            for note in _notes(result[side])
        ),
    ]
    return "\n".join([_table(rows), "", *notes])


def format_differences(sentences: Sequence[dict[str, Any]]) -> str:
    """List the node mapping and the missing and extra triples of each pair that has any."""
    lines = []
    for sentence in sentences:
        if sentence["missing"] or sentence["extra"]:
            mapping = " ".join(f"{ours}={theirs}" for ours, theirs in sentence["mapping"].items())
            lines.append(f"{sentence['name']}: F1 {_percent(sentence['f1'])}")
            lines.append(f"  mapping  {mapping}")
            for kind in ("missing", "extra"):
                lines += [f"  {kind:7}  {' '.join(map(str, triple))}" for triple in sentence[kind]]
            lines.append("")
    return "".join(f"{_printable(line)}\n" for line in lines)


def _sentence_table(sentences: Sequence[dict[str, Any]]) -> str:
    titles = [_TITLES[metric] for metric in sentences[0].get("fine_grained", {})]
    rows = [["Sentence", "Precision", "Recall", "F1", "Matched", "Predicted", "Gold", *titles]]
    for sentence in sentences:
        counts = [str(sentence[key]) for key in ("matched", "predicted", "gold")]
        others = [
            _percent(score["f1"]) if _has_items(score) else "-"
            for score in sentence.get("fine_grained", {}).values()
        ]
        rows.append([_printable(sentence["name"]), *_ratios(sentence), *counts, *others])
    return _table(rows)


def _method(scores: dict[str, Any]) -> str:
    scorer = "exact search" if scores["scorer"] == "exact" else "the smatch package"
    choices = " ".join(f"{key}={value}".lower() for key, value in scores["conventions"].items())
    return f"{scores['pairs']:,} pair{'s' * (scores['pairs'] != 1)}, {scorer}; {choices}"


def _notes(scores: dict[str, Any]) -> list[str]:
    notes = [
        f"{pair['name']} is unreadable and scored as empty: {pair['error']}"
        for pair in scores["unreadable"]
    ] + [
        f"{pair['name']} was cut short: its {_TITLES[pair['metric']]} F1 is "
        f"{_range(pair['f1'], pair['f1_upper_bound'])}, and the lower bound was counted"
        for pair in scores["unproved"]
    ]
    return [_printable(note) for note in notes]


def _table(rows: Sequence[Sequence[str]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows
    )


def _has_items(score: dict[str, Any]) -> bool:
    return bool(score["predicted"] or score["gold"])


def _ratios(score: dict[str, Any]) -> list[str]:
    return [_percent(score[key]) for key in _RATIOS]


def _range(low: float, high: float) -> str:
    return f"{_percent(low)} to {_percent(high)}"


def _percent(ratio: float) -> str:
    return f"{100 * ratio:.2f}"


def _printable(text: str) -> str:
    """Spell out control characters, which would break a row or drive the terminal."""
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)
