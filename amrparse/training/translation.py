"""Translate the sentences of a corpus and keep its graphs (Vanroy & Van de Cruys 2024, 4.2)."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from tqdm import tqdm

from amrparse.amr import syntax
from amrparse.amr.corpus import Corpus, read_corpus, write_corpus
from amrparse.amr.example import Example
from amrparse.errors import AmrparseError

Translator = Callable[[list[str]], Sequence[str]]

_MARKERS = re.compile(rf"({syntax.STRING})|~(?:[a-z]\.?)?[0-9,]+")


def translate_corpus(
    corpus: Iterable[Example] | str | os.PathLike[str],
    language: str,
    output: str | os.PathLike[str] | None = None,
    *,
    translator: Translator | str | os.PathLike[str] | None = None,
    codes: tuple[str, str] | None = None,
    batch_size: int = 16,
    device: str = "auto",
    progress: bool = True,
) -> Corpus:
    """Give the corpus with its sentences in another language, marked as machine-translated.

    Args:
        corpus: Examples in one language, or their path.
        language: The code to write as ``::lang``, such as ``"ga"``.
        output: The file to write. Until it is whole, translations are kept in a ``.progress`` file
            beside it, and the same call resumes from there.
        translator: A translation model on the hub or on disk, or a function from a list of
            sentences to a list of translations. By default the OPUS-MT model of the two languages.
        codes: The model's own names for the two languages, where it needs them and they are not
            plain codes or mBART's: ``("eng_Latn", "gle_Latn")`` for NLLB.
        batch_size: Sentences in each call of the translator.
        device: Where a model runs.
        progress: Whether to show a progress bar.

    Raises:
        AmrparseError: A sentence is missing, or the translator cannot be loaded or gives no text.
    """
    examples = list(read_corpus(corpus) if isinstance(corpus, str | os.PathLike) else corpus)
    source = _check(examples, language, output, batch_size)
    translator = translator or f"Helsinki-NLP/opus-mt-{source}-{language}"
    name = _name(translator)
    sentences = list(dict.fromkeys(mend(example.sentence) for example in examples))
    journal = _Journal(output, (source, language, name, codes))
    pending = sorted((s for s in sentences if s not in journal.done), key=len, reverse=True)
    if pending and not callable(translator):
        from amrparse.seq2seq.translator import HubTranslator

        translator = HubTranslator(os.fspath(translator), codes or (source, language), device)

    with tqdm(
        total=len(sentences), initial=len(sentences) - len(pending), disable=not progress
    ) as bar:
        for start in range(0, len(pending), batch_size):
            assert callable(translator)
            journal.add(_translate(translator, pending[start : start + batch_size]))
            bar.update(min(batch_size, len(pending) - start))
    marks = {"lang": language, "machine-translated": name}
    result = Corpus(_translated(e, journal.done[mend(e.sentence)], marks) for e in examples)
    if output is not None:
        write_corpus(result, output)
    journal.remove()
    return result


def mend(text: str) -> str:
    """Undo wrong encodings and HTML escapes, and leave one space between words."""
    import ftfy

    fixed = ftfy.fix_text(text, uncurl_quotes=False, fix_character_width=False, unescape_html=True)
    return " ".join(fixed.replace("\u200b", "").split())


class _Journal:
    """The translations so far: a line of JSON for each batch, in a file of this job's own."""

    def __init__(self, output: str | os.PathLike[str] | None, job: object):
        digest = hashlib.sha256(ascii(job).encode()).hexdigest()[:8]
        self._path = None if output is None else Path(f"{output}.{digest}.progress").expanduser()
        self.done: dict[str, str] = {}
        self.add({})  # Find out now if it cannot be written.
        for line in self._path.read_bytes().splitlines() if self._path else ():
            try:
                self.done |= json.loads(line)
            except ValueError:
                continue  # The line that was being written when the process was killed.

    def add(self, translations: dict[str, str]) -> None:
        self.done |= translations
        if self._path:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with self._path.open("a", encoding="ascii") as file:
                    file.write(f"\n{json.dumps(translations)}")
            except OSError as error:
                raise AmrparseError(f"cannot write {self._path}: {error.strerror}") from error

    def remove(self) -> None:
        if self._path:
            self._path.unlink(missing_ok=True)


def _check(
    examples: list[Example], language: str, output: str | os.PathLike[str] | None, batch_size: int
) -> str:
    """Make sure that the job can be done, and give the language of the examples."""
    if not isinstance(batch_size, int) or batch_size < 1:
        raise AmrparseError(f"batch_size must be a whole number from 1, not {batch_size!r}")
    if not isinstance(language, str) or not language.replace("-", "_").isidentifier():
        raise AmrparseError(f"language must be a code such as 'nl', not {language!r}")
    if not examples or not all(isinstance(example, Example) for example in examples):
        raise AmrparseError("the corpus must hold examples, such as read_corpus gives")
    for example in examples:
        if not mend(example.sentence):
            raise AmrparseError(f"{example.location} has no sentence to translate")
    if output is not None:
        target = Path(output).expanduser().resolve()
        if target.is_dir():
            raise AmrparseError(f"the output {output} is a folder; name a file")
        if target in {Path(path).resolve() for path in {e.path for e in examples} if path}:
            raise AmrparseError(f"the output {output} would replace the corpus; name another file")
    source, *others = sorted({example.language for example in examples})
    if others or source == language:
        found = ", ".join([source, *others])
        raise AmrparseError(f"the corpus must be in one language other than {language}: {found}")
    return source


def _name(translator: Translator | str | os.PathLike[str]) -> str:
    """Name the translator, without any path on this machine."""
    if callable(translator):
        return getattr(translator, "__name__", type(translator).__name__)
    if not isinstance(translator, str | os.PathLike):
        raise AmrparseError(f"translator must be a model's name or a function, not {translator!r}")
    folder = Path(translator).expanduser()
    return folder.resolve().name if folder.exists() else os.fspath(translator)


def _translate(translator: Translator, sentences: list[str]) -> dict[str, str]:
    result = translator(list(sentences))
    texts = list(result) if isinstance(result, Iterable) and not isinstance(result, str) else []
    if len(texts) != len(sentences):
        raise AmrparseError(
            f"the translator must give a list of {len(sentences)} translations, not {result!r:.80}"
        )
    for sentence, text in zip(sentences, texts, strict=True):
        if not isinstance(text, str) or not mend(text):
            raise AmrparseError(f"the translator gave {text!r:.80} for {sentence!r:.80}")
    return dict(zip(sentences, map(mend, texts), strict=True))


def _translated(example: Example, sentence: str, marks: dict[str, str]) -> Example:
    """Keep the id and the graph. Tokens and alignments belong to the old sentence, and go."""
    fields = {"id": example.id} if example.id else {}
    fields |= marks | {f"snt-{example.language}": " ".join(example.sentence.split())}
    text = _MARKERS.sub(lambda match: match[1] or "", example.text)
    return Example(sentence, text, fields)
