import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

from amrparse import AmrparseError, Parser

COMMIT = "1" * 40
SCRIPT = """
from amrparse import AmrparseError, Parser
print(Parser.load("lab/toy").parse("The dog did not bark."))
try:
    Parser.load("lab/absent")
except AmrparseError as error:
    print(error)
"""


def stand_in_hub(files):
    listing = [
        {
            "type": "file",
            "path": name,
            "size": len(content),
            "oid": hashlib.sha1(content).hexdigest(),
        }
        for name, content in files.items()
    ]
    summary = {"id": "lab/toy", "sha": COMMIT, "siblings": [{"rfilename": name} for name in files]}

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            path = urlsplit(self.path).path
            answer = json.dumps(listing if "/tree/" in path else summary).encode()
            body = files.get(path.rpartition("/")[2], answer)
            self.send_response(200 if "lab/toy" in path else 404)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("ETag", hashlib.sha1(body).hexdigest())
            self.send_header("X-Repo-Commit", COMMIT)
            self.end_headers()
            self.wfile.write(body if self.command == "GET" else b"")

        do_HEAD = do_GET

        def log_message(self, *_):
            pass

    return ThreadingHTTPServer(("127.0.0.1", 0), Hub)


def test_a_model_is_fetched_from_a_hub_repository(toy_parser, tmp_path):
    toy_parser.save(tmp_path / "model")
    hub = stand_in_hub({path.name: path.read_bytes() for path in (tmp_path / "model").iterdir()})
    threading.Thread(target=hub.serve_forever, daemon=True).start()
    environment = {
        k: v for k, v in os.environ.items() if not k.startswith("HF_") and "proxy" not in k.lower()
    }
    environment |= {
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "HF_HOME": str(tmp_path / "hub"),
    }
    try:
        output = subprocess.check_output([sys.executable, "-c", SCRIPT], env=environment, text=True)
    finally:
        hub.shutdown()
    assert output.startswith(str(toy_parser.parse("The dog did not bark.")))
    assert "'lab/absent' is no folder here, and cannot be fetched" in output


def test_an_unknown_name_lists_the_bundled_models():
    with pytest.raises(AmrparseError, match="english, multilingual"):
        Parser.load("englsh")
