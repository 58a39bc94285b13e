"""The options of a graph model. A preset is nothing but one choice of them."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Self

from amrparse.errors import AmrparseError
from amrparse.lexicon.copying import MODES
from amrparse.options import require

MAX_TOKENS = 250
MAX_NODES = 200
MAX_SENSES = 16


@dataclass(frozen=True)
class GraphConfig:
    """A graph model and its loss. The defaults are the ``fast`` preset.

    Attributes:
        annotator: Where lemmas and tags come from.
        resources: A compiled lexicon to use in place of the package's.
        encoder: A pretrained transformer that is read once, or the paper's BiLSTMs, which read
            the sentence anew for each node.
        pretrained: For the transformer: a BERT, RoBERTa or XLM-R model on the hub or on disk, or
            a graph model whose encoder to take. By default the bundled model for the languages.
        layers: Keep only this many of its layers.
        max_pieces: Keep only this many of its word pieces, those that the corpus uses first.
        lowercase: Whether it reads words in lower case. It is told their case either way.
        word_vectors: For the BiLSTMs: a GloVe or word2vec file. Without one, they are learned.
        width: Of the slots and nodes, or of each direction of the BiLSTMs.
        node_layers: For the transformer: layers in which nodes attend to each other and to words.
        slots: How many units a token can give rise to.
        copy_modes: In how many ways a token can be copied; see ``lexicon.copying``.
        associations: Whether the copy dictionary also links words and nodes not spelt alike.
        recategorize: Whether to group nodes into units by more than the rule for names.
        min_count: How often a category, role or uncopyable lemma must occur to be learned, in a
            corpus of 36,000 graphs or more. It shrinks with the corpus, down to 1.
        max_lemmas: The most uncopyable lemmas that one corpus adds.
        aligner: What scores alignments: the concept model's own likelihood with the graph's
            shape, the paper's BiLSTMs, or the corpus's alignments.
        matching: How scores become an alignment: the best one-to-one matching, its
            Gumbel-Sinkhorn relaxation, or a softmax for each unit.
        sinkhorn_steps: Its rounds of normalisation; half as many in the first of two stages.
        temperature: Its temperature.
        prior_temperature: That of the prior in the KL term.
        kl_weight: The weight of that term.
        overlap_weight: The weight of the penalty on tokens with too many units.
        alpha: The exponent of the relaxed concept loss; 1 gives the hierarchical loss.
        stages: Train all at once, or concepts first and then relations, with the aligner
            ``"frozen"`` or ``"tuned"``.
        root_weight: The weight of the root's loss.
        encoder_rate: The factor on the learning rate of the pretrained layers.
        dropout: Of hidden states.
        symbol_dropout: How often an input symbol is replaced by the unknown one.
        noise: How often a sentence loses its capitals, its final mark, or its style.
        node_threshold: A slot gives a unit when that is more probable than this.
    """

    annotator: Literal["builtin", "stanza"] = "builtin"
    resources: str | None = None
    encoder: Literal["transformer", "lstm"] = "transformer"
    pretrained: str | None = None
    layers: int | None = None
    max_pieces: int | None = None
    lowercase: bool = True
    word_vectors: str | None = None
    width: int = 256
    node_layers: int = 3
    slots: int = 3
    copy_modes: int = len(MODES)
    associations: bool = True
    recategorize: bool = True
    min_count: int = 3
    max_lemmas: int = 3000
    aligner: Literal["likelihood", "learned", "fixed"] = "likelihood"
    matching: Literal["exact", "sinkhorn", "softmax"] = "exact"
    sinkhorn_steps: int = 10
    temperature: float = 1.0
    prior_temperature: float = 5.0
    kl_weight: float = 0.01
    overlap_weight: float = 10.0
    alpha: float = 0.5
    stages: Literal["joint", "frozen", "tuned"] = "joint"
    root_weight: float = 0.1
    encoder_rate: float = 0.2
    dropout: float = 0.1
    symbol_dropout: float = 0.02
    noise: float = 0.15
    node_threshold: float = 0.45

    def __post_init__(self) -> None:
        require(self, "layers slots min_count max_lemmas sinkhorn_steps", 1)
        require(self, "max_pieces", 100)
        require(self, "node_layers kl_weight overlap_weight root_weight encoder_rate", 0)
        require(self, "temperature prior_temperature alpha", 0.001)
        require(self, "dropout symbol_dropout noise node_threshold", 0, 0.99)
        require(self, "copy_modes", 1, len(MODES))
        if self.width < 8 or self.width % 8:
            raise AmrparseError(f"width must be a positive multiple of 8, not {self.width}")
        if self.aligner == "learned" and self.matching == "exact":
            raise AmrparseError("aligner='learned' needs gradients: use matching='sinkhorn'")
        is_lstm = self.encoder == "lstm"
        for name in ("pretrained", "layers", "max_pieces") if is_lstm else ("word_vectors",):
            if getattr(self, name) is not None:
                raise AmrparseError(f"{name} has no effect with encoder={self.encoder!r}")

    @classmethod
    def from_settings(cls, settings: dict[str, Any]) -> Self:
        """Read the config of a saved model."""
        return cls(**settings["config"])


# The options that decide what the saved weights mean, so that fine-tuning cannot change them.
STRUCTURE = (
    *("encoder", "pretrained", "layers", "max_pieces", "lowercase", "word_vectors"),
    *("width", "node_layers", "slots", "copy_modes"),
)

# Table 4 of the supplement.
PAPER = GraphConfig(
    annotator="stanza",
    encoder="lstm",
    slots=1,
    copy_modes=1,
    associations=False,
    min_count=10,
    aligner="learned",
    matching="sinkhorn",
    root_weight=1.0,
    dropout=0.2,
    symbol_dropout=0.1,
    noise=0.0,
    node_threshold=0.5,
)


class EncoderShape(NamedTuple):
    """The sizes of what a network takes over from a pretrained transformer or word vectors.

    Attributes:
        words: Rows of the word table.
        width: Its columns.
        layers: Transformer layers.
        heads: Attention heads.
        hidden_width: The width inside the feed-forward layers.
        positions: Rows of the position table.
        epsilon: That of layer normalisation.
        start: The id of the piece that opens a sentence.
        unknown: The id of the unknown piece.
        is_frozen: Whether the word table stays as it is in training.
    """

    words: int
    width: int
    layers: int = 0
    heads: int = 0
    hidden_width: int = 0
    positions: int = 0
    epsilon: float = 0.0
    start: int = 0
    unknown: int = 0
    is_frozen: bool = True
