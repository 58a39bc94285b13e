"""Lyu & Titov's parser: predict concepts at the tokens, then the relations between them."""
