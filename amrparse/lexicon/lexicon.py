"""What a model knows about words, from PropBank, the AMR word lists and its training corpus."""

from dataclasses import dataclass, field

# For each kind of node, the lemmas that a word's lemma is copied to, the likeliest first.
Copies = dict[str, dict[str, list[str]]]


@dataclass(repr=False)
class Lexicon:
    """The part of a graph model that is counted, not learned by gradient. It is plain JSON.

    Attributes:
        senses: The senses of each frame lemma, the commonest first.
        arguments: The digits of the ``ARG`` roles that each frame takes.
        concepts: The concepts that the corpus has more than once.
        phrases: Dashed concepts whose words are joined into one token.
        copies: The copy dictionary of each language.
        wiki: The ``:wiki`` value of each name, in lower case.
        is_wikified: Whether most of the corpus's names have ``:wiki``.
    """

    senses: dict[str, list[str]] = field(default_factory=dict)
    arguments: dict[str, str] = field(default_factory=dict)
    concepts: list[str] = field(default_factory=list)
    phrases: list[str] = field(default_factory=list)
    copies: dict[str, Copies] = field(default_factory=dict)
    wiki: dict[str, str] = field(default_factory=dict)
    is_wikified: bool = False

    def wiki_of(self, name: str) -> str | None:
        """Give a name's ``:wiki`` value, if any.

        ``-`` claims that there is no page, so it needs a corpus that would have given one.
        """
        value = self.wiki.get(name.lower(), "-")
        return value if value != "-" or self.is_wikified else None
