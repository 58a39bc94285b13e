"""Relation and root identification: a role, or none, for each ordered pair of nodes."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn

from amrparse.graph.config import MAX_SENSES, MAX_TOKENS
from amrparse.graph.features import ROLESETS, SENSE_COUNTS
from amrparse.graph.network.encoders import WordEmbeddings
from amrparse.graph.network.layers import BiLstm, Embeddings, TransformerLayer, padding_bias
from amrparse.graph.schema import Schema

_HEADS = 4
_DISTANCES = 16  # On each side.
_PAIR_WIDTH = 128
_PAPER_WIDTH = 200


class Reading(NamedTuple):
    """A batch of sentences as the concept model has read them.

    Attributes:
        symbols: The input, ``[batch, pieces, 4]``.
        tokens: The states of the tokens.
        slots: The states of their slots.
        mask: Which tokens are real.
    """

    symbols: Tensor
    tokens: Tensor
    slots: Tensor
    mask: Tensor | None


class RelationScores(NamedTuple):
    """Logits, shaped like :class:`amrparse.graph.runner.Relations` with a batch axis."""

    roles: Tensor
    roots: Tensor
    senses: Tensor


class OnePassRelations(nn.Module):
    """Nodes attend to one another and to the tokens, and then all pairs are scored at once.

    The bilinear form is factorised, s_ijr = sum_k C_rk f_ik d_jk, and has a hidden layer beside
    it that also sees the distance between the tokens.
    """

    def __init__(self, schema: Schema, token_width: int, slot_width: int):
        super().__init__()
        config, vocabulary, width = schema.config, schema.vocabulary, schema.config.width
        self.slots = config.slots
        self.embeddings = Embeddings(
            (len(vocabulary.labels), 64),
            (len(vocabulary.categories), 32),
            (ROLESETS, 16),
            (SENSE_COUNTS, 16),
        )
        self.token = nn.Linear(token_width, width)
        self.node = nn.Linear(self.embeddings.width + slot_width, width)
        self.token_norm, self.node_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.dropout = nn.Dropout(config.dropout)
        self.attention = nn.Embedding(2 * _DISTANCES + 1, _HEADS)
        self.layers = nn.ModuleList(
            TransformerLayer(width, _HEADS, 3 * width, 1e-5, config.dropout)
            for _ in range(config.node_layers)
        )
        self.ends = nn.Linear(width, 4 * _PAIR_WIDTH)
        self.distance = nn.Embedding(2 * _DISTANCES + 1, _PAIR_WIDTH)
        self.role = nn.Linear(_PAIR_WIDTH, len(vocabulary.roles))
        self.root, self.sense = nn.Linear(width, 1), nn.Linear(width, MAX_SENSES)

        self.buckets: Tensor
        offsets = torch.arange(-2 * MAX_TOKENS, 2 * MAX_TOKENS + 1)
        self.register_buffer("buckets", _bucket(offsets), persistent=False)
        with torch.no_grad():
            # Each head starts with its own reach, the last with no limit to it.
            nearness = -torch.arange(-_DISTANCES, _DISTANCES + 1).abs()[:, None]
            self.attention.weight.copy_(nearness * torch.tensor([1.0, 0.4, 0.15, 0.0]))
            self.distance.weight.mul_(0.3)
            self.role.bias[1:] = -6

    def forward(
        self, reading: Reading, nodes: Tensor, where: Tensor, mask: Tensor | None
    ) -> RelationScores:
        """Score ``nodes``, which ``where`` aligns to the slots: ``[batch, nodes, slots]``."""
        tokens = self.dropout(self.token_norm(self.token(reading.tokens)))
        at_tokens = _at_tokens(where, self.slots)
        states = self.node(torch.cat([self.embeddings(nodes), where @ reading.slots], -1))
        states = self.dropout(self.node_norm(states + at_tokens @ tokens))

        positions = at_tokens.argmax(-1)
        words = torch.arange(tokens.shape[1], device=nodes.device)
        origins = positions[..., None] - 2 * MAX_TOKENS
        to_nodes, to_words = (
            self.buckets[positions[:, None] - origins],
            self.buckets[words - origins],
        )
        bias = self.attention(torch.cat([to_nodes, to_words], 2)).permute(0, 3, 1, 2)
        if mask is not None and reading.mask is not None:
            bias = bias + padding_bias(torch.cat([mask, reading.mask], 1))
        for layer in self.layers:
            states = layer(states, torch.cat([states, tokens], 1), bias)

        head, dependent, left, right = self.ends(states).split(_PAIR_WIDTH, -1)
        hidden = (left[:, :, None] + right[:, None] + self.distance(to_nodes).to(left.dtype)).relu()
        roles = self.role(head[:, :, None] * dependent[:, None] + hidden)
        return RelationScores(roles, self.root(states)[..., 0], self.sense(states))


class RereadingRelations(nn.Module):
    """The paper's model: a BiLSTM reads the sentence once for each node, told where that node is.

    s_ijr = f_j' C_r d_ji + mu_r' f_i + nu_r' d_ij + b_r, where f_i and d_ij are read off the pass
    for node i. So each edge sees both passes. Every frame gets its commonest sense.
    """

    def __init__(self, schema: Schema):
        super().__init__()
        config, vocabulary, roles = schema.config, schema.vocabulary, len(schema.vocabulary.roles)
        self.slots = config.slots
        self.words = WordEmbeddings(schema)
        self.embeddings = Embeddings(
            (len(vocabulary.labels), 200), (len(vocabulary.categories), 32)
        )
        self.lstm = BiLstm(self.words.width + 1, config.width, 2, config.dropout)
        self.root_lstm = BiLstm(self.words.width, config.width, 2, config.dropout)
        width = self.embeddings.width + 2 * config.width
        self.head, self.dependent = nn.Linear(width, _PAPER_WIDTH), nn.Linear(width, _PAPER_WIDTH)
        self.bilinear = nn.Linear(_PAPER_WIDTH, roles * _PAPER_WIDTH, bias=False)
        self.head_role = nn.Linear(_PAPER_WIDTH, roles)
        self.dependent_role = nn.Linear(_PAPER_WIDTH, roles, bias=False)
        self.root = nn.Sequential(
            nn.Linear(width, _PAPER_WIDTH), nn.ReLU(), nn.Linear(_PAPER_WIDTH, 1)
        )
        with torch.no_grad():
            self.bilinear.weight /= math.sqrt(_PAPER_WIDTH)
            self.head_role.bias[1:] = -4

    def forward(
        self, reading: Reading, nodes: Tensor, where: Tensor, mask: Tensor | None
    ) -> RelationScores:
        """Score ``nodes``, which ``where`` aligns to the slots: ``[batch, nodes, slots]``."""
        words, labels = self.words(reading.symbols), self.embeddings(nodes)
        where, count = _at_tokens(where, self.slots), nodes.shape[1]
        marked = torch.cat([words[:, None].expand(-1, count, -1, -1), where[..., None]], -1)
        if mask is None or reading.mask is None:
            passes = self.lstm(marked[0], None)[None]
        else:
            real = self.lstm(marked[mask], reading.mask[:, None].expand(-1, count, -1)[mask])
            passes = real.new_zeros(*mask.shape, *real.shape[1:]).index_put((mask,), real)

        own = (where[:, :, None] @ passes)[:, :, 0]
        heads = self.head(torch.cat([labels, own], -1))
        others = labels[:, None].expand(-1, count, -1, -1)
        dependents = self.dependent(torch.cat([others, where[:, None] @ passes], -1))
        forms = self.bilinear(heads).reshape(nodes.shape[0], count, -1, _PAPER_WIDTH)
        roles = (dependents @ forms.transpose(2, 3)).transpose(1, 2)
        roles = roles + self.head_role(heads)[:, :, None] + self.dependent_role(dependents)

        context = where @ self.root_lstm(words, reading.mask)
        roots = self.root(torch.cat([labels, context], -1))
        return RelationScores(roles, roots[..., 0], torch.zeros_like(roots))


def _at_tokens(where: Tensor, slots: int) -> Tensor:
    return where.reshape(where.shape[0], where.shape[1], -1, slots).sum(3)


def _bucket(offsets: Tensor) -> Tensor:
    """Number distances one by one up to 8, and by their logarithm beyond."""
    sizes = offsets.abs()
    far = 8 + (2 * torch.log2(sizes.clamp(min=8) / 8)).ceil().long()
    return _DISTANCES + offsets.sign() * torch.minimum(sizes, far).clamp(max=_DISTANCES)
