"""Exact Smatch, fine-grained scores and significance.

numpy and scipy are imported when the first pair is scored, not before.
"""

from amrparse.evaluation.conventions import CONVENTIONS, Conventions
from amrparse.evaluation.counts import Score
from amrparse.evaluation.match import Match
from amrparse.evaluation.scores import Scores, evaluate

__all__ = ["CONVENTIONS", "Conventions", "Match", "Score", "Scores", "evaluate"]
