"""From strings to annotated tokens: sentences, words, numbers, lemmas and word vectors."""
