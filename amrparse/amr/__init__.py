"""Graphs and their sentences: corpora and parses."""
