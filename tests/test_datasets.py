import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from amrparse import AmrparseError, datasets

BOOK = "".join(f"# ::id book.{n}\n# ::snt Page {n}\n(p / page :mod {n})\n\n" for n in range(1, 301))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        content = self.server.files.get(self.path)
        self.send_response(404 if content is None else 200)
        self.end_headers()
        self.wfile.write(content or b"")

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Serve our own text at each published address, and expect its checksum."""
    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.files, server.requests = {}, []

    def publish(source, text):
        server.files[f"/{source.path}"] = text.encode()
        return source._replace(checksum=hashlib.sha256(text.encode()).hexdigest())

    for splits in datasets.CORPORA.values():
        for name, split in splits.items():
            monkeypatch.setitem(splits, name, split._replace(source=publish(split.source, BOOK)))
    for name, source in datasets.LISTS.items():
        monkeypatch.setitem(datasets.LISTS, name, publish(source, name))
    monkeypatch.setenv("AMRPARSE_CACHE", str(tmp_path))
    monkeypatch.setenv("AMRPARSE_MIRROR", f"http://127.0.0.1:{server.server_port}/")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    yield server
    server.shutdown()
    server.server_close()


def test_the_standard_splits_come_from_one_download(server):
    splits = [datasets.load("little-prince", name) for name in ("dev", "test", "train")]
    assert [(split[0].id, split[-1].id) for split in splits] == [
        ("book.1", "book.145"),
        ("book.146", "book.288"),
        ("book.289", "book.300"),
    ]
    assert len(server.requests) == 1


def test_a_damaged_cache_is_replaced(server, tmp_path):
    corpus = datasets.load("bio", "dev")
    [file] = tmp_path.iterdir()
    file.write_text(BOOK[:500])
    assert datasets.load("bio", "dev") == corpus
    assert len(corpus) == 300


@pytest.mark.parametrize(("content", "cause"), [(BOOK[:-40].encode(), "SHA256"), (None, "404")])
def test_a_wrong_download_is_refused_and_not_kept(server, tmp_path, content, cause):
    server.files = dict.fromkeys(server.files, content)
    with pytest.raises(AmrparseError, match=f"cannot download .*qald-9-amr-test.*{cause}"):
        datasets.load("qald9", "test")
    assert not list(tmp_path.iterdir())


def test_word_lists(server):
    assert {name: file.read_text() for name, file in datasets.word_lists().items()} == {
        name: name for name in datasets.LISTS
    }


def test_unknown_names_list_the_known_ones(server):
    with pytest.raises(AmrparseError, match="there are little-prince"):
        datasets.load("amr3", "test")
    with pytest.raises(AmrparseError, match="only dev, test"):
        datasets.load("bio", "train")
    assert not server.requests
