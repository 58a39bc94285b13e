"""The two ways to read a sentence: a pretrained transformer, or embeddings and a BiLSTM."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from amrparse.graph.features import PIECE_FEATURES
from amrparse.graph.network.layers import BiLstm, Embeddings, TransformerLayer, padding_bias
from amrparse.graph.schema import Schema


class Sentences(NamedTuple):
    """A batch of what :mod:`amrparse.graph.features` gives, with masks if it is padded."""

    symbols: Tensor
    spans: Tensor
    symbols_mask: Tensor | None = None
    spans_mask: Tensor | None = None


class TransformerEncoder(nn.Module):
    """BERT, with our own features added to its embeddings. They start at zero."""

    def __init__(self, schema: Schema):
        super().__init__()
        shape, dropout = schema.shape, schema.config.dropout
        self.width, self.last_position = shape.width, shape.positions - 1
        self.words = nn.Embedding(shape.words, shape.width).requires_grad_(not shape.is_frozen)
        self.positions = nn.Embedding(shape.positions, shape.width)
        self.features = nn.ModuleList(nn.Embedding(count, shape.width) for count in PIECE_FEATURES)
        for table in self.features.parameters():
            nn.init.zeros_(table)
        self.norm, self.dropout = nn.LayerNorm(shape.width, shape.epsilon), nn.Dropout(dropout)
        self.layers = nn.ModuleList(
            TransformerLayer(shape.width, shape.heads, shape.hidden_width, shape.epsilon, dropout)
            for _ in range(shape.layers)
        )

    def forward(self, sentences: Sentences) -> Tensor:
        """Give ``[batch, tokens, width]``: for each token the mean of its first and last piece."""
        symbols, spans, mask, _ = sentences
        positions = torch.arange(symbols.shape[1], device=symbols.device)
        states = self.words(symbols[..., 0]) + self.positions(
            positions.clamp(max=self.last_position)
        )
        for column, table in enumerate(self.features, 1):
            states = states + table(symbols[..., column])
        states = self.dropout(self.norm(states))
        bias = None if mask is None else padding_bias(mask)
        for layer in self.layers:
            states = layer(states, states, bias)
        if mask is None:
            return states[0, spans].mean(2)
        return states[torch.arange(len(states), device=states.device)[:, None, None], spans].mean(2)


class WordEmbeddings(Embeddings):
    """The paper's 548 dimensions for a token: word, lemma, part of speech and entity tag."""

    def __init__(self, schema: Schema):
        vocabulary = schema.vocabulary
        super().__init__(
            (len(vocabulary.words), schema.shape.width),
            (len(vocabulary.word_lemmas), 200),
            (len(vocabulary.tags), 32),
            (len(vocabulary.word_entities), 16),
        )
        self[0].requires_grad_(not schema.shape.is_frozen)


class LstmEncoder(nn.Module):
    """The paper's encoder for concepts. Its aligner has another."""

    def __init__(self, schema: Schema):
        super().__init__()
        config = schema.config
        self.width = 2 * config.width
        self.embeddings = WordEmbeddings(schema)
        self.lstm = BiLstm(self.embeddings.width, config.width, 1, config.dropout)

    def forward(self, sentences: Sentences) -> Tensor:
        """Give ``[batch, tokens, width]``."""
        return self.lstm(self.embeddings(sentences.symbols), sentences.spans_mask)
