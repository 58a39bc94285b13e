"""The joint model of Lyu & Titov: concepts and relations, tied by a latent alignment."""

from typing import Literal

import torch
from torch import Tensor, nn
from torch.nn import functional

from amrparse.graph.network import matching
from amrparse.graph.network.aligners import FORBIDDEN, LearnedAligner, likelihood_gains
from amrparse.graph.network.concepts import ConceptModel
from amrparse.graph.network.encoders import LstmEncoder, Sentences, TransformerEncoder
from amrparse.graph.network.layers import IMPOSSIBLE
from amrparse.graph.network.relations import OnePassRelations, Reading, RereadingRelations
from amrparse.graph.schema import Schema
from amrparse.graph.targets import ALLOWED, IGNORED

Stage = Literal["joint", "concepts", "relations"]
Batch = dict[str, Tensor]


class GraphNetwork(nn.Module):
    """Called with a batch of :mod:`amrparse.graph.batches`, it gives the loss.

    Attributes:
        stage: Which terms the loss has.
    """

    def __init__(self, schema: Schema):
        super().__init__()
        self.config = config = schema.config
        self.stage: Stage = "joint"
        self.encoder = (
            LstmEncoder(schema) if config.encoder == "lstm" else TransformerEncoder(schema)
        )
        self.concepts = ConceptModel(schema, self.encoder.width)
        self.relations: nn.Module
        if isinstance(self.encoder, LstmEncoder):
            self.relations, word_width = RereadingRelations(schema), self.encoder.embeddings.width
        else:
            word_width = self.encoder.width
            self.relations = OnePassRelations(schema, word_width, self.concepts.width)
        self.aligner = LearnedAligner(schema, word_width) if config.aligner == "learned" else None

    def read(self, sentences: Sentences) -> Reading:
        """Encode a batch of sentences."""
        tokens = self.encoder(sentences)
        return Reading(sentences.symbols, tokens, self.concepts(tokens), sentences.spans_mask)

    def predict_relations(
        self, reading: Reading, nodes: Tensor, places: Tensor, mask: Tensor | None
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Score ``nodes`` at the slots ``places``: role probabilities, root and sense logits."""
        where = places[..., None] == torch.arange(reading.slots.shape[1], device=places.device)
        roles, roots, senses = self.relations(reading, nodes, where.float(), mask)
        return roles.float().softmax(-1), roots.float(), senses.float()

    def align(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Give each unit's token in the best matching, and its chance at each token."""
        slots, count = self.config.slots, batch["units"].shape[1]
        likelihood = self._likelihood(self.read(_sentences(batch)), batch)
        gains = likelihood_gains(likelihood[:, :count], likelihood[:, -1:], batch, slots)
        best = matching.best_matching(gains, *self._sizes(batch))[:, :count].argmax(2)
        return best // slots, gains.softmax(2).unflatten(2, (-1, slots)).sum(3)

    def forward(self, batch: Batch) -> Tensor:
        """Give (concepts + relations + KL + overlap) per token, plus root per sentence."""
        reading = self.read(_sentences(batch))
        likelihood = self._likelihood(reading, batch)
        is_slot = batch["spans_mask"].repeat_interleave(self.config.slots, 1)
        # The last row is a NULL unit, which stands for all those that make the matrix square.
        rows = torch.arange(is_slot.shape[1], device=is_slot.device).clamp(
            max=likelihood.shape[1] - 1
        )
        log_alignments, loss = self._alignments(reading, likelihood, rows, is_slot, batch)
        losses = matching.relaxed_loss(log_alignments, likelihood[:, rows], self.config.alpha)
        loss = (loss + (losses * is_slot).sum()) / batch["spans_mask"].sum()
        if self.stage == "concepts":
            return loss
        return loss + self._relation_loss(reading, log_alignments, batch)

    def _likelihood(self, reading: Reading, batch: Batch) -> Tensor:
        """Give the concept model's log probabilities, with a last row for a NULL unit."""
        units, cells = (functional.pad(batch[name], (0, 0, 0, 1)) for name in ("units", "cells"))
        cells = cells.repeat_interleave(self.config.slots, 2)
        return self.concepts.likelihood(reading.slots, units, cells)

    def _alignments(
        self, reading: Reading, likelihood: Tensor, rows: Tensor, is_slot: Tensor, batch: Batch
    ) -> tuple[Tensor, Tensor | float]:
        """Sample log alignments, ``[batch, slots, slots]``, and give their penalties."""
        config, is_unit = self.config, batch["units_mask"][..., None]
        is_real = is_slot[:, :, None] & is_slot[:, None]
        penalty: Tensor | float = 0.0
        if self.aligner is None:
            gains = likelihood_gains(likelihood[:, :-1], likelihood[:, -1:], batch, config.slots)
            if config.matching == "exact" or config.aligner == "fixed":
                return matching.best_matching(gains, *self._sizes(batch)), penalty
            scores = functional.pad(gains * is_unit, (0, 0, 0, 1))[:, rows]
        else:
            words = reading.tokens
            if isinstance(self.encoder, LstmEncoder):
                words = self.encoder.embeddings(reading.symbols)
            units = functional.pad(batch["units"], (0, 0, 0, 1))[:, rows]
            scores = self.aligner(words, batch["spans_mask"], units)
            kl = matching.gumbel_kl(scores, config.temperature, config.prior_temperature)
            penalty = config.kl_weight * (kl * is_real).sum()
            mask = FORBIDDEN * ((batch["cells"] < ALLOWED) & is_unit)
            mask = functional.pad(mask, (0, 0, 0, 1)).repeat_interleave(config.slots, 2)
            scores = scores + mask[:, rows]

        scores = (scores + matching.gumbel_noise(scores)) / config.temperature
        # Padding is matched with itself.
        padding = torch.eye(len(rows), device=rows.device).log().clamp(min=IMPOSSIBLE)
        scores = torch.where(is_real, scores, padding)
        if config.matching == "softmax":
            log_alignments = scores.log_softmax(2)
        else:
            steps = config.sinkhorn_steps if self.stage == "joint" else config.sinkhorn_steps // 2
            log_alignments = matching.sinkhorn(scores, max(steps, 1))
        return log_alignments, penalty + config.overlap_weight * matching.overlap(log_alignments)

    def _relation_loss(self, reading: Reading, log_alignments: Tensor, batch: Batch) -> Tensor:
        nodes, mask = batch["nodes"], batch["nodes_mask"]
        owners = nodes[..., -2:-1].expand(-1, -1, log_alignments.shape[2])
        where = log_alignments.gather(1, owners).exp()
        roles, roots, senses = self.relations(reading, nodes[..., :-2], where, mask)
        loss = _summed_loss(roles, batch["roles"])
        if senses.shape[-1] > 1:
            loss = loss + _summed_loss(senses, nodes[..., -1].masked_fill(~mask, IGNORED))
        root_loss = -roots.float().masked_fill(~mask, IMPOSSIBLE).log_softmax(1)[:, 0].mean()
        return loss / batch["spans_mask"].sum() + self.config.root_weight * root_loss

    def _sizes(self, batch: Batch) -> tuple[Tensor, Tensor]:
        return batch["units_mask"].sum(1), batch["spans_mask"].sum(1) * self.config.slots


def _sentences(batch: Batch) -> Sentences:
    return Sentences(*(batch[name] for name in Sentences._fields))


def _summed_loss(logits: Tensor, targets: Tensor) -> Tensor:
    return functional.cross_entropy(
        logits.flatten(0, -2).float(), targets.flatten(), ignore_index=IGNORED, reduction="sum"
    )
