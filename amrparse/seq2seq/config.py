"""The options of a sequence-to-sequence model."""

from dataclasses import dataclass

from amrparse.options import require

POINTERS = 512


@dataclass(frozen=True)
class Seq2SeqConfig:
    """A pretrained generator and how it is used. The defaults are the paper's.

    Attributes:
        pretrained: An mBART, BART, T5 or mT5 model, on the hub or on disk.
        dropout: Of hidden states.
        frame_count: Frames that occur this often get a token of their own. The others, and with
            ``None`` all, are written as word pieces and a sense.
        max_input: The most pieces of a sentence. Training leaves longer examples out, and parsing
            cuts the sentence short and says so.
        max_output: The same for the pieces of a graph.
        beams: The width of the search in parsing. Dev scores in training use 1.
    """

    pretrained: str = "facebook/mbart-large-cc25"
    dropout: float = 0.2
    frame_count: int | None = 5
    max_input: int = 256
    max_output: int = 1024
    beams: int = 5

    def __post_init__(self) -> None:
        require(self, "dropout", 0, 0.99)
        require(self, "frame_count beams", 1)
        # A node takes four pieces or more, so the pointers never run out.
        require(self, "max_input max_output", 8, 4 * POINTERS)
