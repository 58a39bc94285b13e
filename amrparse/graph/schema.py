"""All of a graph model but its weights, and how that is written into a model folder."""

import dataclasses
import gzip
import json
from dataclasses import dataclass
from typing import Any, Self

from amrparse.folders import SavedModel
from amrparse.graph.calibration import Calibration
from amrparse.graph.config import EncoderShape, GraphConfig
from amrparse.graph.vocabulary import Vocabulary
from amrparse.lexicon.lexicon import Lexicon

_VOCABULARY, _LEXICON, _TOKENIZER = "vocabulary.json.gz", "lexicon.json.gz", "tokenizer.json.gz"


@dataclass(frozen=True, repr=False)
class Schema:
    """What gives a network's numbers their meaning.

    Attributes:
        config: The options.
        languages: The codes of the languages that it reads.
        shape: The sizes of its encoder.
        vocabulary: Its symbols.
        lexicon: What it knows about words.
        tokenizer: The JSON of the transformer's tokenizer, or ``""``.
        calibration: How its probabilities become confidences.
    """

    config: GraphConfig
    languages: tuple[str, ...]
    shape: EncoderShape
    vocabulary: Vocabulary
    lexicon: Lexicon
    tokenizer: str = ""
    calibration: Calibration = dataclasses.field(default_factory=Calibration)

    @classmethod
    def read(cls, saved: SavedModel) -> Self:
        """Take the schema out of a saved model."""
        settings, files = saved.settings, saved.files
        return cls(
            GraphConfig.from_settings(settings),
            tuple(settings["languages"]),
            EncoderShape(**settings["encoder"]),
            Vocabulary(**json.loads(gzip.decompress(files[_VOCABULARY]))),
            Lexicon(**json.loads(gzip.decompress(files[_LEXICON]))),
            gzip.decompress(files[_TOKENIZER]).decode(),
            Calibration(**settings["calibration"]),
        )

    def write(self) -> SavedModel:
        """Give a saved model that lacks only the network's files."""
        settings = {
            "preset": "paper" if self.config.encoder == "lstm" else "fast",
            "languages": list(self.languages),
            "config": dataclasses.asdict(self.config),
            "encoder": self.shape._asdict(),
            "calibration": self.calibration._asdict(),
        }
        files = {
            _VOCABULARY: _packed(vars(self.vocabulary)),
            _LEXICON: _packed(vars(self.lexicon)),
            _TOKENIZER: gzip.compress(self.tokenizer.encode(), mtime=0),
        }
        return SavedModel("graph", settings, files)


def _packed(data: Any) -> bytes:
    return gzip.compress(json.dumps(data, separators=(",", ":")).encode(), mtime=0)
