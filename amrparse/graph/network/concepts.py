"""Concept identification: at each slot of each token, a category, an entity type and a lemma."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from amrparse.graph.network.layers import IMPOSSIBLE
from amrparse.graph.runner import CATEGORY_CHOICES, LEMMA_CHOICES
from amrparse.graph.schema import Schema
from amrparse.graph.vocabulary import FIRST_LEMMA, FIRST_MODE, NULL, UNKNOWN
from amrparse.lexicon.copying import MODES


class ConceptModel(nn.Module):
    """Three independent softmaxes. That for lemmas has an outcome for each way of copying."""

    def __init__(self, schema: Schema, token_width: int):
        super().__init__()
        config, vocabulary = schema.config, schema.vocabulary
        self.slots, self.threshold = config.slots, config.node_threshold
        self.width = config.width if config.slots > 1 else token_width
        if config.slots > 1:
            self.spread = nn.Linear(token_width, config.slots * self.width)
            self.norm, self.dropout = nn.LayerNorm(self.width), nn.Dropout(config.dropout)
        self.category = nn.Linear(self.width, len(vocabulary.categories))
        self.entity = nn.Linear(self.width, len(vocabulary.entities) + 1)
        self.lemma = nn.Linear(self.width, len(vocabulary.lemmas))
        with torch.no_grad():
            self.lemma.bias[FIRST_LEMMA:] = -4
            self.entity.bias[1:] = -4

    def forward(self, tokens: Tensor) -> Tensor:
        """Give the states of the slots, ``[batch, tokens * slots, width]``."""
        if self.slots == 1:
            return tokens
        states = functional.gelu(self.spread(tokens)).reshape(tokens.shape[0], -1, self.width)
        return self.dropout(self.norm(states))

    def likelihood(self, slots: Tensor, units: Tensor, cells: Tensor) -> Tensor:
        """Give the log probability of each unit at each slot, ``[batch, units, slots]``.

        p = P(category) P(entity) (P(lemma) + the sum of P(mode) over the modes that copy it).
        A lemma outside the vocabulary is "unknown" only where nothing copies it.

        Args:
            slots: Their states.
            units: Category, lemma outcome and entity, ``[batch, units, 3 or more]``.
            cells: The bits of the modes that copy each unit, ``[batch, units, slots]``.
        """

        def pick(log_chances: Tensor, column: int) -> Tensor:
            index = units[:, None, :, column].expand(-1, slots.shape[1], -1)
            return log_chances.gather(2, index).transpose(1, 2)

        categories, lemmas, entities = (
            head(slots).log_softmax(-1, dtype=torch.float32)
            for head in (self.category, self.lemma, self.entity)
        )
        bits = 1 << torch.arange(len(MODES), device=cells.device, dtype=cells.dtype)
        is_copy = (cells[..., None] & bits) > 0
        copied = torch.where(is_copy, lemmas[:, None, :, FIRST_MODE:FIRST_LEMMA], IMPOSSIBLE)
        is_needless = (units[:, :, 1:2] == UNKNOWN) & is_copy.any(-1)
        generated = pick(lemmas, 1).masked_fill(is_needless, IMPOSSIBLE)
        lemma = torch.cat([copied, generated[..., None]], -1).logsumexp(-1)
        return pick(categories, 0) + pick(entities, 2) + lemma

    def predict(self, slots: Tensor, mask: Tensor | None) -> tuple[Tensor, Tensor, Tensor]:
        """Find the slots that hold a unit: at least one in each sentence.

        Returns:
            Their indices in the flattened batch. For each, the likeliest categories, lemma
            outcomes and entity, side by side. And the probabilities of those; for lemmas and
            entities, given that there is one.
        """
        categories = self.category(slots).float().softmax(-1)
        filled = 1 - categories[..., NULL]
        if mask is not None:
            filled = filled.masked_fill(~mask.repeat_interleave(self.slots, 1), -1)
        places = (
            (filled >= filled.amax(1, True).clamp(max=self.threshold)).flatten().nonzero()[:, 0]
        )
        states = slots.reshape(-1, self.width)[places]
        categories = categories.flatten(0, 1)[places]
        best = [
            categories[:, 1:].topk(CATEGORY_CHOICES),
            self.lemma(states)[:, 1:].float().softmax(-1).topk(LEMMA_CHOICES),
            self.entity(states)[:, 1:].float().softmax(-1).topk(1),
        ]
        choices = torch.cat([part.indices for part in best], 1) + 1
        return places, choices, torch.cat([part.values for part in best], 1)
