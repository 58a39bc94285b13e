from amrparse.text.words import join_words


def test_each_span_holds_its_word():
    words = ["Port Elm", "", "'s", "😀"]
    text, spans = join_words(words)
    assert text == "Port Elm  's 😀"
    assert [text[start:end] for start, end in spans] == words
