"""The facade: one ``Parser`` for both families of model."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, Protocol, Self

import penman

from amrparse.amr.example import Example
from amrparse.amr.parse import Parse
from amrparse.devices import choose_device, core_count
from amrparse.errors import AmrparseError
from amrparse.folders import SavedModel, read_folder, write_folder
from amrparse.inputs import Sentence, as_text, on_given_words
from amrparse.locations import bundled_for, locate

if TYPE_CHECKING:
    from amrparse.graph.model import GraphModel

MAX_CHARACTERS = 5_000
# Past this many, threads only wait for one another in the steps that run in Python.
_MAX_THREADS = 6


class Model(Protocol):
    """What a family of models gives the facade.

    Attributes:
        languages: Those that it was trained on.
        batch_size: How many sentences ``parse`` likes at a time.
        uses_one_core: Whether several threads should call ``parse`` to keep the cores busy.
    """

    languages: tuple[str, ...]
    batch_size: int
    uses_one_core: bool

    def parse(self, sentences: Sequence[str], language: str) -> list[Parse]:
        """Give one parse for each sentence, whatever it holds."""
        ...


class Parser:
    """Turns sentences into AMR graphs. Threads can share one, and it can be pickled.

    Get one from :meth:`load` or from :func:`amrparse.train`.
    """

    def __init__(self, saved: SavedModel, device: str = "auto", threads: int | None = None):
        if threads is not None and (not isinstance(threads, int) or threads < 1):
            raise AmrparseError(f"threads must be a whole number from 1, not {threads!r}")
        self.saved, self._device, self._threads = saved, device, threads
        self._model = _open(saved, choose_device(device))

    @classmethod
    def load(
        cls,
        model: str | os.PathLike[str] = "english",
        *,
        device: str = "auto",
        threads: int | None = None,
    ) -> Self:
        """Open a model. Only a hub repository touches the network.

        Args:
            model: ``"english"``, ``"multilingual"``, a folder, or ``owner/name`` on the hub.
            device: ``"cpu"``, ``"cuda"``, ``"cuda:1"``, or ``"auto"`` for CUDA where there is one.
            threads: How many cores ``parse_many`` uses; by default all of them, up to six.

        Raises:
            AmrparseError: The model is missing, damaged or too new.
        """
        return cls(read_folder(locate(model)), device, threads)

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Write the model as one self-contained folder, whole or not at all.

        Raises:
            AmrparseError: The folder holds something other than a model.
        """
        write_folder(self.saved, folder)

    @property
    def languages(self) -> tuple[str, ...]:
        """The codes of the languages that the model reads."""
        return self._model.languages

    @property
    def history(self) -> tuple[dict[str, float], ...]:
        """For each epoch of training: ``epoch``, ``loss`` and, with a dev set, ``dev_smatch``."""
        return self.saved.history

    def parse(self, sentence: Sentence, *, language: str | None = None) -> Parse:
        """Parse one sentence: a string, or a list of its words.

        Raises:
            AmrparseError: The sentence is too long, or the model lacks the language.
        """
        return _unless_refused(self._parse_batch([sentence], self._language(language))[0])

    def parse_many(
        self, sentences: Iterable[Sentence], *, language: str | None = None
    ) -> Iterator[Parse]:
        """Parse lazily and in order, one result each; what is too long gives a placeholder.

        Raises:
            AmrparseError: ``sentences`` is a lone string, or the model lacks the language.
        """
        if isinstance(sentences, str | bytes) or not isinstance(sentences, Iterable):
            raise AmrparseError(
                f"parse_many takes an iterable of sentences, not {type(sentences).__name__}; "
                "use parse for one sentence, or parse_text for a document"
            )
        return self._stream(iter(sentences), self._language(language))

    def parse_text(self, document: str, *, language: str | None = None) -> list[Parse]:
        """Split a document into sentences and parse them. Offsets count from its beginning."""
        from amrparse.text.sentences import split_sentences

        if not isinstance(document, str):
            raise AmrparseError(f"parse_text takes a string, not {type(document).__name__}")
        spans = split_sentences(document, self._language(language))
        parses = self.parse_many((document[start:end] for start, end in spans), language=language)
        return [parse.shifted(start) for parse, (start, _) in zip(parses, spans, strict=True)]

    def align(
        self, sentence: Sentence, graph: penman.Graph | str, *, language: str | None = None
    ) -> Parse:
        """Find the words that each node of a graph stands for. Its variables are kept.

        Raises:
            AmrparseError: The graph is broken, or the sentence is too long.
        """
        text = as_text(sentence)
        example, language = Example(text, graph), self._language(language)
        parse = _refusal(text, language) or self._aligner.align(text, example, language)
        return on_given_words(_unless_refused(parse), sentence)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.saved, self._device, self._threads)

    def __repr__(self) -> str:
        return f"<Parser: a {self.saved.family} model for {', '.join(self.languages)}>"

    @cached_property
    def _aligner(self) -> "GraphModel":
        """This model, or for a generator, which has no alignments of its own, a bundled one."""
        from amrparse.graph.model import GraphModel

        if isinstance(self._model, GraphModel):
            return self._model
        return GraphModel(read_folder(locate(bundled_for(*self.languages))), "cpu")

    def _language(self, language: str | None) -> str:
        if language is None and len(self.languages) == 1:
            return self.languages[0]
        if language not in self.languages:
            problem = "needs language=" if language is None else f"lacks the language {language!r}"
            raise AmrparseError(f"this model {problem}; it has {', '.join(self.languages)}")
        return str(language)

    def _parse_batch(self, sentences: list[Sentence], language: str) -> list[Parse]:
        texts = [as_text(sentence) for sentence in sentences]
        refusals = [_refusal(text, language) for text in texts]
        accepted = [text for text, refusal in zip(texts, refusals, strict=True) if not refusal]
        results = self._model.parse(accepted, language) if accepted else []
        if self.saved.family != "graph":
            results = [self._aligner.with_alignments(parse) for parse in results]
        parses = iter(results)
        return [
            on_given_words(refusal or next(parses), sentence)
            for sentence, refusal in zip(sentences, refusals, strict=True)
        ]

    def _stream(self, sentences: Iterator[Sentence], language: str) -> Iterator[Parse]:
        threads = self._threads or min(core_count(), _MAX_THREADS)
        threads = threads if self._model.uses_one_core else 1
        pending: deque[Future[list[Parse]]] = deque()
        pool = ThreadPoolExecutor(threads, "amrparse")
        try:
            while batch := list(islice(sentences, self._model.batch_size)):
                pending.append(pool.submit(self._parse_batch, batch, language))
                if len(pending) > threads:
                    yield from pending.popleft().result()
            while pending:
                yield from pending.popleft().result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


def _open(saved: SavedModel, device: str) -> Model:
    try:
        if saved.family == "graph":
            from amrparse.graph.model import GraphModel

            return GraphModel(saved, device)
        if saved.family == "seq2seq":
            from amrparse.seq2seq.model import Seq2SeqModel

            return Seq2SeqModel.open(saved, device)
    except (KeyError, TypeError) as error:
        raise AmrparseError(f"the model's config.json is damaged: {error!r}") from error
    raise AmrparseError(f"this amrparse knows no model family {saved.family!r}; try upgrading it")


def _refusal(text: str, language: str) -> Parse | None:
    if len(text) <= MAX_CHARACTERS:
        return None
    reason = f"the sentence has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}"
    return Parse.placeholder(text, [], "refused", reason, language)


def _unless_refused(parse: Parse) -> Parse:
    if parse.status == "refused":
        raise AmrparseError(f"{parse.reason}. To split a document into sentences, use parse_text")
    return parse
