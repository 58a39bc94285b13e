import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import pytest

from amrparse import Parser
from amrparse.parser import MAX_CHARACTERS
from amrparse.server.app import MAX_REQUEST_BYTES


@pytest.fixture
def send(url):
    def send(body=None, path="/api/parse", **headers):
        body = json.dumps(body) if isinstance(body, dict) else body
        with closing(HTTPConnection(url.removeprefix("http://"), timeout=60)) as connection:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            is_json = response.getheader("Content-Type") == "application/json"
            return response.status, json.load(response) if is_json else response.read()

    return send


@pytest.mark.parametrize("sentence", ["The owl hoots.", "", "half \ud83d", ["Owls", "hoot"]])
def test_the_answer_is_the_library_s(send, sentence):
    assert send({"sentence": sentence}) == (200, Parser.load().parse(sentence).to_dict())


def test_each_language_goes_to_the_first_model_that_has_it(send):
    assert send(path="/api/languages") == (200, {"languages": ["en", "es", "nl"]})
    for language, model in {"en": None, "nl": "second"}.items():
        _, answer = send({"sentence": "Hallo", "language": language})
        assert (answer["language"], answer["id"]) == (language, model)


def test_simultaneous_requests_get_their_own_pictures(send):
    sentences = [f"The owl saw {count} mice." for count in range(2, 18)]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(send, ({"sentence": each, "picture": True} for each in sentences)))
    for sentence, (status, answer) in zip(sentences, answers, strict=True):
        assert status == 200 and sentence in answer["picture"]["svg"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("", "not JSON"),
        ("Owls hoot.", "not JSON"),
        (b'{"sentence": "b\xfaho"}', "not JSON"),
        pytest.param("[" * 50_000, "not JSON", id="deep"),
        ('["sentence"]', "expected a JSON object"),
        ({"text": "Owls hoot."}, "expected a JSON object"),
        ({"sentence": 3}, "a string or a list"),
        ({"sentence": "Hi", "lang": "es"}, "unknown field 'lang'"),
        ({"sentence": "Hi", "language": "fr"}, "one of en, es, nl"),
        ({"sentence": "Hi", "language": ["en"]}, "one of en, es, nl"),
        ({"sentence": "Hi", "picture": "no"}, "true or false"),
        ({"sentence": "🦉" * (MAX_CHARACTERS + 1)}, "the limit is 5,000"),
    ],
)
def test_a_bad_request_is_explained(send, body, message):
    status, answer = send(body)
    assert status == 400 and message in answer["error"]


def test_the_size_of_a_request_is_limited(send):
    body = b'{"sentence": "Hi"}'.ljust(MAX_REQUEST_BYTES)
    assert send(body)[0] == 200
    assert send(body + b" ")[0] == 413
    assert send(iter([body, b" "]))[0] == 413  # In chunks, with no length given.
    assert send(b"", **{"Content-Length": str(10**10)})[0] == 413  # Before it is sent.


def test_only_local_names_are_answered(send):
    assert send(path="/", Host="localhost:8000")[0] == 200
    assert send(path="/", Host="elsewhere.invalid")[0] == 400
