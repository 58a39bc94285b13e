import json
import re
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest
from typer.testing import CliRunner

from amrparse import AmrparseError
from amrparse.cli import app


def serve(*arguments):
    CliRunner().invoke(app, ["serve", *arguments], catch_exceptions=False)


def test_it_serves_on_localhost_until_interrupted():
    command = [sys.executable, "-c", "from amrparse.cli import main; main()", "serve", "--port=0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as server:
        try:
            address = re.search(r"http://(127\.0\.0\.1:\d+)", server.stdout.readline())[1]
            connection = HTTPConnection(address, timeout=60)
            connection.request("POST", "/api/parse", '{"sentence": "The boy wants to go."}')
            assert "want-01" in json.load(connection.getresponse())["penman"]
            connection.close()
            server.send_signal(signal.SIGINT)
            assert server.communicate(timeout=60) == ("", "")
            assert server.returncode == 0
        finally:
            server.kill()


def test_a_port_in_use():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(AmrparseError, match=f"cannot listen on 127.0.0.1, port {port}"):
            serve("--port", str(port))


def test_an_empty_host_does_not_mean_every_address(monkeypatch):
    monkeypatch.delattr(socket, "create_server")
    with pytest.raises(AmrparseError, match="host is empty"):
        serve("--host", "")


def test_without_the_extra(monkeypatch):
    monkeypatch.delitem(sys.modules, "amrparse.server.running", raising=False)
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    with pytest.raises(AmrparseError, match=r"amrparse\[serve\]"):
        serve("--port", "0")
