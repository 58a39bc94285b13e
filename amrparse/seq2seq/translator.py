"""A translation model from the hub, as a function from sentences to their translations."""

import difflib
from typing import Any

from amrparse.devices import choose_device
from amrparse.errors import AmrparseError
from amrparse.seq2seq.pretrained import language_codes, load_checkpoint

_MAX_PIECES = 512
_BEAMS = 4


class HubTranslator:
    """Translates with Marian (OPUS-MT), mBART, M2M-100 or NLLB.

    Args:
        name: A hub repository or a folder.
        languages: The source and the target, as plain codes or as the model's own.
        device: Where it runs.

    Raises:
        AmrparseError: The model cannot be loaded, is of another kind, or lacks a language.
    """

    def __init__(self, name: str, languages: tuple[str, str], device: str = "auto"):
        device = choose_device(device)
        self._name, (tokenizer, model) = name, load_checkpoint(name)
        self._tokenizer, self._model = tokenizer, model.to(device)
        self._prefix, self._steering = "", dict[str, Any]()
        self._limit = min(
            _MAX_PIECES, getattr(model.config, "max_position_embeddings", _MAX_PIECES)
        )
        source, target = languages
        if model.config.model_type == "marian":
            # A model for several target languages is told which by a word before the sentence.
            if codes := [code.strip("<>") for code in tokenizer.supported_language_codes]:
                self._prefix = f">>{self._choose(target, {code: code for code in codes})}<< "
        elif model.config.model_type in ("mbart", "m2m_100"):
            self._steer(source, target)
        else:
            raise AmrparseError(
                f"{name} is a {model.config.model_type} model, not Marian, mBART, M2M-100 or NLLB; "
                "pass a function that calls it"
            )

    def __call__(self, sentences: list[str]) -> list[str]:
        """Translate a batch.

        Raises:
            AmrparseError: A sentence is too long for the model.
        """
        texts = [self._prefix + sentence for sentence in sentences]
        batch = self._tokenizer(texts, padding=True, return_tensors="pt").to(self._model.device)
        lengths = batch["attention_mask"].sum(1)
        if lengths.max() > self._limit:
            raise AmrparseError(
                f"{self._name} reads {self._limit} pieces, but this has {int(lengths.max())}: "
                f"{sentences[int(lengths.argmax())]!r:.80}"
            )
        outputs = self._model.generate(
            **batch, num_beams=_BEAMS, max_length=self._limit, **self._steering
        )
        return self._tokenizer.batch_decode(outputs, skip_special_tokens=True)

    def _steer(self, source: str, target: str) -> None:
        tokenizer = self._tokenizer
        # M2M-100 takes "nl" and writes "__nl__"; for the others a code is its own token.
        tokens = getattr(tokenizer, "lang_code_to_token", None) or {
            code: code for code in tokenizer.all_special_tokens if not code.startswith("<")
        }
        codes = {code: code for code in tokens} | language_codes(tokenizer)
        tokenizer.src_lang = self._choose(source, codes)
        first = tokenizer.convert_tokens_to_ids(tokens[self._choose(target, codes)])
        # mBART-25 ends a sentence with its language and starts the decoder with the other's.
        is_suffixed = tokenizer("a").input_ids[-1] != tokenizer.eos_token_id
        self._steering = {"decoder_start_token_id" if is_suffixed else "forced_bos_token_id": first}

    def _choose(self, language: str, codes: dict[str, str]) -> str:
        if language not in codes:
            close = ", ".join(difflib.get_close_matches(language, codes, 3, 0))
            raise AmrparseError(
                f"{self._name} has no language {language!r}; give its own codes, such as {close}"
            )
        return codes[language]
