"""Lemmas, parts of speech and entity types from Stanza, over this package's own tokens."""

import os
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from amrparse.amr.token import Token
from amrparse.errors import AmrparseError
from amrparse.text.builtin_annotator import address_type
from amrparse.text.lemmas import plain_lemma
from amrparse.text.tokens import tokenize

_PROCESSORS = "tokenize,pos,lemma,ner"
# Stanza's documents take far more memory than tokens do, so it gets this many sentences at a time.
_BATCH_SIZE = 512
# Its character models pad every word of a batch to the longest.
_LONGEST_WORD = 100


class StanzaAnnotator:
    """Annotates with models that Stanza has downloaded before; it never downloads by itself.

    A language's models are loaded when first needed. Threads can share it, and it pickles.

    Args:
        folder: Where the models are; by default ``$STANZA_RESOURCES_DIR``, or Stanza's own folder.
    """

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self._folder = folder
        self._pipelines: dict[str, Any] = {}
        self._lock = threading.Lock()

    def annotate(self, sentences: Sequence[str], language: str = "en") -> list[list[Token]]:
        """Give the annotated tokens of each sentence, in order.

        Raises:
            AmrparseError: The language's models are missing or damaged.
        """
        results = [tokenize(sentence, language) for sentence in sentences]
        filled = [tokens for tokens in results if tokens]
        for first in range(0, len(filled), _BATCH_SIZE):
            batch = filled[first : first + _BATCH_SIZE]
            words = [[token.form[:_LONGEST_WORD] for token in tokens] for tokens in batch]
            with self._lock:
                if language not in self._pipelines:
                    self._pipelines[language] = _load_pipeline(language, self._folder)
                document = self._pipelines[language](words)
            for tokens, sentence in zip(batch, document.sentences, strict=True):
                pairs = zip(tokens, sentence.tokens, strict=True)
                tokens[:] = [_annotated(ours, theirs, language) for ours, theirs in pairs]
        return results

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._folder,)


def _annotated(token: Token, theirs: Any, language: str) -> Token:
    word, address = theirs.words[0], address_type(token.form)
    is_literal = address or len(token.form) > _LONGEST_WORD
    lemma = "" if is_literal else plain_lemma(word.lemma or "")
    return token._replace(
        lemma=lemma or token.form.lower(),
        # Only English treebanks have Penn tags; the others' own sets run to hundreds.
        pos=(word.xpos if language == "en" else None) or word.upos or "X",
        entity=address or (theirs.ner or "O").split("-", 1)[-1],
    )


def _load_pipeline(language: str, chosen: str | os.PathLike[str] | None) -> Any:
    import stanza
    from stanza.resources.common import DEFAULT_MODEL_DIR

    chosen = chosen or os.environ.get("STANZA_RESOURCES_DIR")
    folder = Path(chosen or DEFAULT_MODEL_DIR).expanduser()
    try:
        return stanza.Pipeline(
            language,
            dir=str(folder),
            processors=_PROCESSORS,
            tokenize_pretokenized=True,
            download_method=None,
            logging_level="ERROR",
        )
    except Exception as error:  # Unpickling a file that is cut short can raise nearly anything.
        state = "missing" if isinstance(error, FileNotFoundError) else f"unreadable ({error!r})"
        place = f", model_dir={folder.as_posix()!r}" if chosen else ""
        raise AmrparseError(
            f"Stanza's models for {language!r} in {folder} are {state}. Fetch them with:\n"
            f"    python -c \"import stanza; stanza.download('{language}'{place})\"\n"
            'To train without them, pass annotator="builtin".'
        ) from error
