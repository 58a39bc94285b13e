"""A transformers encoder-decoder, with the loss and the search that parsing needs."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.attention import SDPBackend, sdpa_kernel
from transformers import AutoConfig, AutoModelForSeq2SeqLM, GenerationConfig, LogitsProcessorList

# The name of the dropout rate in the config of each architecture that is supported.
DROPOUT = {"mbart": "dropout", "bart": "dropout", "t5": "dropout_rate", "mt5": "dropout_rate"}

_IGNORED = -100
_MAX_LOGITS = 2**27
# cuDNN's attention makes a new plan for each shape, and nearly every batch has its own.
_ATTENTION = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


class Seq2SeqNetwork(nn.Module):
    """Called with a batch, it gives the loss.

    Args:
        architecture: The config of the transformers model.
        weights: Its tensors, each once. They are used, not copied.
        tied: For each further name of a tensor, its name in ``weights``. A config does not tell:
            that of mT5 says that the output layer is tied to the embeddings, and it is not.
        start: The id that starts the decoder.
        end: The id that ends its output.
    """

    def __init__(
        self,
        architecture: Mapping[str, Any],
        weights: Mapping[str, Tensor],
        tied: Mapping[str, str],
        start: int,
        end: int,
    ):
        super().__init__()
        self.architecture, self._start, self._end = dict(architecture), start, end
        with torch.device("meta"):
            config = AutoConfig.for_model(**json.loads(json.dumps(self.architecture)))
            self.model = AutoModelForSeq2SeqLM.from_config(config)
        buffers = dict(self.model.named_buffers())
        state = {name: t if name in buffers else nn.Parameter(t) for name, t in weights.items()}
        state |= {alias: state[name] for alias, name in tied.items()}
        self.model.load_state_dict(state, assign=True)
        self._pad = config.pad_token_id
        # A checkpoint's own settings, such as a ban on repeated n-grams, would spoil graphs.
        self.model.generation_config = GenerationConfig(
            decoder_start_token_id=start, eos_token_id=end, pad_token_id=self._pad
        )
        self.eval()

    def collate(
        self, sources: Sequence[Sequence[int]], targets: Sequence[Sequence[int]]
    ) -> dict[str, Tensor]:
        """Pad the ids of sentences and of their graphs, each to ``[batch, pieces]``."""
        return {"sources": _padded(sources), "targets": _padded(targets)}

    def forward(self, batch: dict[str, Tensor]) -> Tensor:
        """Give the mean cross-entropy of the graphs' pieces."""
        return self._losses(batch).sum() / (batch["targets"] != _IGNORED).sum()

    @torch.inference_mode()
    def search(
        self, sources: Sequence[Sequence[int]], limits: Sequence[int], beams: int
    ) -> list[list[list[int]]]:
        """Give ``beams`` outputs for each source, the best first, each without its end.

        An output that is as long as the source's limit was cut short.
        """
        device = self.model.device
        row_limits = torch.tensor(limits, device=device).repeat_interleave(beams)

        def end_at_limit(ids: Tensor, scores: Tensor) -> Tensor:
            ending = torch.full_like(scores[0], -torch.inf)
            ending[self._end] = 0
            return torch.where((ids.shape[1] > row_limits)[:, None], ending, scores)

        rows = self.model.generate(
            **self._inputs(_padded(sources).to(device)),
            num_beams=beams,
            num_return_sequences=beams,
            max_new_tokens=max(limits) + 1,
            logits_processor=LogitsProcessorList([end_at_limit]),
        )[:, 1:].tolist()
        outputs = [row[: [*row, self._end].index(self._end)] for row in rows]
        return [outputs[start : start + beams] for start in range(0, len(outputs), beams)]

    @torch.inference_mode()
    def probabilities(
        self, sources: Sequence[Sequence[int]], targets: Sequence[Sequence[int]]
    ) -> list[np.ndarray]:
        """Give the probability of each piece of each target, given those before it."""
        targets = [[*target, self._end] for target in targets]
        step = max(1, _MAX_LOGITS // (max(map(len, targets)) * self.model.config.vocab_size))
        rows: list[np.ndarray] = []
        for start in range(0, len(sources), step):
            batch = self.collate(sources[start : start + step], targets[start : start + step])
            losses = self._losses({name: ids.to(self.model.device) for name, ids in batch.items()})
            rows.extend((-losses).exp().cpu().numpy())
        return rows

    def _inputs(self, sources: Tensor) -> dict[str, Tensor]:
        mask = sources != _IGNORED
        return {"input_ids": sources.where(mask, self._pad), "attention_mask": mask.long()}

    def _losses(self, batch: dict[str, Tensor]) -> Tensor:
        targets = batch["targets"]
        previous = nn.functional.pad(targets[:, :-1], (1, 0), value=self._start)
        with sdpa_kernel(_ATTENTION):
            logits = self.model(
                **self._inputs(batch["sources"]),
                decoder_input_ids=previous.where(previous != _IGNORED, self._pad),
                use_cache=False,
            ).logits
        losses = nn.functional.cross_entropy(
            logits.flatten(0, 1), targets.flatten(), ignore_index=_IGNORED, reduction="none"
        )
        return losses.view_as(targets)


def distinct_weights(model: nn.Module) -> tuple[dict[str, Tensor], dict[str, str]]:
    """Give a model's tensors, each once and on the CPU, and the further names of tied ones."""
    weights, tied, names = {}, {}, dict[int, str]()
    for name, tensor in model.state_dict().items():
        if (first := names.setdefault(tensor.data_ptr(), name)) == name:
            weights[name] = tensor.cpu().contiguous()
        else:
            tied[name] = first
    return weights, tied


def _padded(rows: Sequence[Sequence[int]]) -> Tensor:
    padded = np.full((len(rows), max(map(len, rows))), _IGNORED, np.int64)
    for index, row in enumerate(rows):
        padded[index, : len(row)] = row
    return torch.from_numpy(padded)
