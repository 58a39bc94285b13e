import dataclasses
import threading

import pytest
import uvicorn

from amrparse import Parser
from amrparse.server.app import make_app
from amrparse.server.running import address_of, listen


class SecondParser:
    """Stands for a second model, whose parses can be told by their id."""

    languages = ("en", "es", "nl")

    def __init__(self, parser):
        self.parser = parser

    def parse_many(self, sentences, language):
        for parse in self.parser.parse_many(sentences):
            yield dataclasses.replace(parse, language=language, metadata={"id": "second"})


@pytest.fixture(scope="session")
def url():
    parser = Parser.load()
    config = uvicorn.Config(make_app([parser, SecondParser(parser)]), log_config=None)
    server = uvicorn.Server(config)
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield address_of(listener)
        server.should_exit = True
        thread.join()
