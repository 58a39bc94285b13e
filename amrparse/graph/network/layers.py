"""Layers that several parts of the network use.

A mask says which positions of a padded batch are real. It is ``None`` for a lone sentence, which
keeps masking out of the exported graph.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

# Far below any real score, yet finite, so that a row of it gives no NaN.
IMPOSSIBLE = -1e4


class TransformerLayer(nn.Module):
    """A layer of BERT (Devlin et al. 2019), which can attend to more than its own input."""

    def __init__(self, width: int, heads: int, hidden_width: int, epsilon: float, dropout: float):
        super().__init__()
        self.heads, self.width = heads, width
        self.query, self.key, self.value, self.merge = (nn.Linear(width, width) for _ in range(4))
        self.expand, self.reduce = nn.Linear(width, hidden_width), nn.Linear(hidden_width, width)
        self.first_norm, self.second_norm = (nn.LayerNorm(width, epsilon) for _ in range(2))
        self.dropout = nn.Dropout(dropout)

    def forward(self, states: Tensor, context: Tensor, bias: Tensor | None) -> Tensor:
        """Update ``[batch, queries, width]`` from ``[batch, keys, width]``.

        ``bias`` is added to the attention scores, ``[batch, heads, queries, keys]``.
        """
        attended = self.attend(self.query(states), self.key(context), self.value(context), bias)
        states = self.first_norm(states + self.dropout(self.merge(attended)))
        update = self.reduce(functional.gelu(self.expand(states)))
        return self.second_norm(states + self.dropout(update))

    def attend(self, query: Tensor, key: Tensor, value: Tensor, bias: Tensor | None) -> Tensor:
        """Apply multi-head attention."""
        query, key, value = (
            part.unflatten(-1, (self.heads, -1)).transpose(1, 2) for part in (query, key, value)
        )
        # Written out, since on sentences this short the fused kernels are the slower way.
        with torch.autocast(query.device.type, enabled=False):
            scores = query.float() @ key.float().transpose(2, 3) * query.shape[3] ** -0.5
            attended = (scores if bias is None else scores + bias).softmax(3) @ value.float()
        return attended.transpose(1, 2).flatten(2)


class BiLstm(nn.Module):
    """A bidirectional LSTM that skips padding, with dropout on its input and output."""

    def __init__(self, input_width: int, width: int, layers: int, dropout: float):
        super().__init__()
        between = dropout if layers > 1 else 0.0
        self.lstm = nn.LSTM(
            input_width, width, layers, batch_first=True, bidirectional=True, dropout=between
        )
        self.dropout = nn.Dropout(dropout)

    def forward(self, inputs: Tensor, mask: Tensor | None) -> Tensor:
        """Turn ``[batch, length, input_width]`` into ``[batch, length, 2 * width]``."""
        inputs = self.dropout(inputs)
        if mask is None:
            return self.dropout(self.lstm(inputs)[0])
        with torch.autocast(inputs.device.type, enabled=False):
            packed = pack_padded_sequence(inputs.float(), mask.sum(1).cpu(), True, False)
            states = pad_packed_sequence(self.lstm(packed)[0], True, total_length=mask.shape[1])[0]
        return self.dropout(states)


class Embeddings(nn.ModuleList):
    """A table for each column of symbols; gives their vectors side by side."""

    def __init__(self, *sizes: tuple[int, int]):
        super().__init__(nn.Embedding(count, width) for count, width in sizes)
        self.width = sum(width for _, width in sizes)
        for table in self.parameters():
            nn.init.normal_(table, std=0.3)

    def forward(self, symbols: Tensor) -> Tensor:
        """Look ``[..., columns]`` up."""
        return torch.cat([table(symbols[..., index]) for index, table in enumerate(self)], -1)


def padding_bias(mask: Tensor) -> Tensor:
    """Turn a mask ``[batch, keys]`` into an attention bias."""
    return torch.where(mask, 0.0, IMPOSSIBLE)[:, None, None]
