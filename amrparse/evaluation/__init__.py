"""Exact Smatch, fine-grained scores and significance.

numpy and scipy are imported when a pair first needs them, not before.
"""

from amrparse.evaluation.comparison import Comparison, compare
from amrparse.evaluation.conventions import CONVENTIONS, Conventions
from amrparse.evaluation.counts import Average, Interval, Score
from amrparse.evaluation.match import Match
from amrparse.evaluation.scores import Scores
from amrparse.evaluation.scoring import evaluate, match_graphs

__all__ = [
    "CONVENTIONS",
    "Average",
    "Comparison",
    "Conventions",
    "Interval",
    "Match",
    "Score",
    "Scores",
    "compare",
    "evaluate",
    "match_graphs",
]
