"""Score each unit at each slot. Only training and ``Parser.align`` need this."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from amrparse.graph.network.layers import IMPOSSIBLE, BiLstm, Embeddings
from amrparse.graph.schema import Schema
from amrparse.graph.targets import ALLOWED

# Finite, since the mask may rule out every matching.
FORBIDDEN = -20.0

_UNIT_WIDTH = 100
_COPY_BONUS = 3.0
# These two break ties: a token fills its slots in order, and a pronoun sits at its first mention.
_SLOT_COST, _TOKEN_COST = 0.5, 0.03
_NEIGHBOUR_ROUNDS = 2


class LearnedAligner(nn.Module):
    """The paper's posterior: a bilinear form of a BiLSTM over units and one over the sentence."""

    def __init__(self, schema: Schema, input_width: int):
        super().__init__()
        config, vocabulary = schema.config, schema.vocabulary
        self.slots = config.slots
        self.embeddings = Embeddings(
            (len(vocabulary.categories), 32), (len(vocabulary.labels), 200)
        )
        self.units = BiLstm(self.embeddings.width, _UNIT_WIDTH, 1, config.dropout)
        self.sentence = BiLstm(input_width, config.width, 1, config.dropout)
        self.bilinear = nn.Linear(2 * config.width, 2 * _UNIT_WIDTH * config.slots, bias=False)
        nn.init.normal_(self.bilinear.weight, std=0.01)

    def forward(self, words: Tensor, words_mask: Tensor, units: Tensor) -> Tensor:
        """Score ``units``, padded with NULL ones, at the slots of ``words``.

        Scores start near 1, where the KL term is least.
        """
        units_mask = words_mask.repeat_interleave(self.slots, 1)
        left = self.units(self.embeddings(units[..., [0, 3]]), units_mask)
        right = self.bilinear(self.sentence(words, words_mask)).reshape_as(left)
        return (left @ right.transpose(1, 2)).float() + 1


@torch.no_grad()
def likelihood_gains(
    likelihood: Tensor, null: Tensor, batch: dict[str, Tensor], slots: int
) -> Tensor:
    """Score each unit by how much better the concept model finds it at a slot than nothing.

    Each unit is also drawn towards its neighbours in the graph, which tells two equal words apart
    and gives a place to what has no word.

    Args:
        likelihood: Of the real units, ``[batch, units, slots]``.
        null: Of a NULL unit, ``[batch, 1, slots]``.
        batch: The batch.
        slots: How many a token has.
    """
    cells, device = batch["cells"], likelihood.device
    positions = torch.arange(cells.shape[2], device=device)
    prior = (
        FORBIDDEN * (cells < ALLOWED) + _COPY_BONUS * (cells > ALLOWED) - _TOKEN_COST * positions
    )
    prior = prior.masked_fill(~batch["spans_mask"][:, None], IMPOSSIBLE)
    gains = (likelihood - null).unflatten(2, (-1, slots)) + prior[..., None]
    gains -= _SLOT_COST * torch.arange(slots, device=device)

    with torch.autocast(device.type, enabled=False):
        owners = functional.one_hot(batch["nodes"][..., -2], cells.shape[1]).float()
        links = owners.transpose(1, 2) @ (batch["roles"] > 0).float() @ owners
        links = (links + links.transpose(1, 2)).clamp(max=1)
        links.diagonal(dim1=1, dim2=2).zero_()
        nearness = 1 / (1 + (positions[:, None] - positions).abs())
        at_tokens = gains.logsumexp(3)
        pull = torch.zeros_like(at_tokens)
        for _ in range(_NEIGHBOUR_ROUNDS):
            pull = links @ ((at_tokens + pull).softmax(2) @ nearness).log()
            pull -= pull.amax(2, keepdim=True)
    return (gains + pull[..., None]).flatten(2)
