"""Between text and ids: a pretrained model's word pieces, followed by the added tokens.

The added tokens are kept out of the tokenizer, so they never match inside a sentence. What the
pieces cannot spell exactly, such as ``ñ`` for T5, is spelt with tokens for bytes.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from tokenizers import Tokenizer

from amrparse.errors import AmrparseError
from amrparse.seq2seq.added import BYTES, CLOSE_QUOTE, OPEN_QUOTE, SUFFIX, TAG, split_suffix

ANY_LANGUAGE = "*"

_WORDS = re.compile(r" [^ ]*")
_LINE_BREAKS = re.compile(r"[\x00-\x08\n-\x1f\x7f\x85\u2028\u2029]")
_CACHED = 2**17


class Vocabulary:
    """Encodes sentences and linearised graphs, and decodes the graphs.

    Args:
        tokenizer: The pretrained tokenizer, as JSON.
        first_added: The id of the first added token.
        added: The added tokens.
        wrappers: The ids before and after a sentence, by language or for ``ANY_LANGUAGE``.
        end: The id that ends a graph.
    """

    def __init__(
        self,
        tokenizer: str,
        first_added: int,
        added: Sequence[str],
        wrappers: Mapping[str, Sequence[list[int]]],
        end: int,
    ):
        self.tokenizer_json, self.first_added, self.added = tokenizer, first_added, list(added)
        self.wrappers, self.end = dict(wrappers), end
        self._tokenizer = Tokenizer.from_str(tokenizer)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._ids = {token: first_added + index for index, token in enumerate(added)}
        self.start = self._ids[TAG]
        specials = self._tokenizer.get_added_tokens_decoder().items()
        self._special = {id for id, token in specials if token.special}
        self._bytes = [self._ids[token] for token in BYTES]
        # Decoders drop a space at the start, so pieces are decoded after those of another word.
        self._anchor = self._tokenizer.encode("a", add_special_tokens=False).ids
        self._anchor_length = len(self._tokenizer.decode(self._anchor))
        self._encode_token = lru_cache(_CACHED)(self._encode_new_token)
        self._surface = lru_cache(_CACHED)(self._new_surface)

    def __len__(self) -> int:
        return self.first_added + len(self.added)

    def wrapper(self, language: str) -> Sequence[list[int]]:
        """Give the ids before and after a sentence.

        Raises:
            AmrparseError: The model has tokens for languages, but not for this one.
        """
        if wrapper := self.wrappers.get(language) or self.wrappers.get(ANY_LANGUAGE):
            return wrapper
        raise AmrparseError(
            f"the pretrained model has no language {language!r}, only "
            f"{', '.join(sorted(self.wrappers))}; google/mt5-base reads more"
        )

    def encode_sentence(self, sentence: str, language: str, limit: int) -> tuple[list[int], bool]:
        """Give at most ``limit`` ids, and whether the sentence was cut short for that."""
        words = sentence.encode(errors="replace").decode().split()
        ids = self._tokenizer.encode(" ".join(["", *words]), add_special_tokens=False).ids
        if not self._special.isdisjoint(ids):
            ids = [id for word in words for id in self.spell(word)]
        before, after = self.wrapper(language)
        room = limit - len(before) - len(after)
        return [*before, *ids[:room], *after], len(ids) > room

    def encode_graph(self, tokens: Sequence[str]) -> list[int]:
        """Give the ids that the decoder is to write, the end included."""
        return [*(id for token in tokens for id in self._encode_token(token)), self.end]

    def decode_graph(self, ids: Sequence[int]) -> tuple[list[str], list[list[int]]]:
        """Give the tokens of any ids, and for each the positions of the ids that it is made of."""
        groups: list[list[int]] = []
        is_quoted = False
        for position, id in enumerate(ids):
            if id in self._special or id == self.start:
                continue
            starts_word = self._surface(id).startswith(b" ")
            is_whole = id >= self.first_added and starts_word and id not in self._bytes
            if not groups or is_whole or (starts_word and not is_quoted):
                groups.append([])
                is_quoted = id == self._ids[OPEN_QUOTE]
            groups[-1].append(position)
            is_quoted &= id != self._ids[CLOSE_QUOTE]
        texts = (self._text([ids[position] for position in group]) for group in groups)
        tokens = [_LINE_BREAKS.sub(" ", re.sub('^ (") ?|^ ', r"\1", text)) for text in texts]
        return tokens, groups

    def spell(self, text: str) -> list[int]:
        """Give ids that decode to a space and exactly this text."""
        ids = []
        for word in _WORDS.findall(f" {text}"):
            pieces = self._tokenizer.encode(word, add_special_tokens=False).ids
            if self._decode_pieces(pieces) != word:
                pieces = [id for character in word for id in self._spell_character(character)]
            ids += pieces
        return ids

    def _spell_character(self, character: str) -> list[int]:
        id = self._tokenizer.token_to_id(character)
        if id is not None and self._decode_pieces([id]) == character:
            return [id]
        return [self._bytes[byte] for byte in character.encode()]

    def _encode_new_token(self, token: str) -> list[int]:
        if token in self._ids:
            return [self._ids[token]]
        if token.startswith('"'):
            text = token[1:-1].encode(errors="replace").decode()
            return [self._ids[OPEN_QUOTE], *self.spell(text), self._ids[CLOSE_QUOTE]]
        stem, suffix = split_suffix(token)
        if suffix in self._ids:
            return [*self._encode_token(stem), self._ids[suffix]]
        return self.spell(token.encode(errors="replace").decode())

    def _new_surface(self, id: int) -> bytes:
        """Give what an id adds to the text. A space at its start begins a new token."""
        if id < self.first_added:
            return self._decode_pieces([id]).encode()
        token = self.added[id - self.first_added]
        if id in self._bytes:
            return bytes([self._bytes.index(id)])
        if suffix := SUFFIX.fullmatch(token):
            return suffix[1].encode()
        return {OPEN_QUOTE: ' "', CLOSE_QUOTE: '"'}.get(token, f" {token}").encode()

    def _text(self, ids: list[int]) -> str:
        parts = (
            b"".join(map(self._surface, run)) if is_added else self._decode_pieces([*run]).encode()
            for is_added, run in groupby(ids, lambda id: id >= self.first_added)
        )
        return b"".join(parts).decode(errors="replace")

    def _decode_pieces(self, ids: list[int]) -> str:
        return self._tokenizer.decode([*self._anchor, *ids])[self._anchor_length :]
