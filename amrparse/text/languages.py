"""The table that describes a language to the tokeniser and the built-in annotator.

The code that reads text knows no language. Each module of ``amrparse.text.tables`` fills in one
:class:`Language`, and is found by its name. Words in a table are in lower case.
"""

import importlib
import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from amrparse.errors import AmrparseError
from amrparse.text import tables

# One of ``Language.patterns``, for languages that write 10 000,5.
SPACED_THOUSANDS = r"(?<![:/-])[1-9][0-9]{0,2}+(?: [0-9]{3}\b)++(?:,[0-9]++)?"


@dataclass(frozen=True, eq=False)
class Numerals:
    """How a language writes numbers.

    Attributes:
        decimal_mark: The mark before decimals.
        group_mark: The mark between groups of three digits.
        cardinals: Words that add up: *twenty*, *one*.
        multipliers: Words that multiply what precedes them: *hundred*, *dozen*.
        bare_multipliers: Multipliers that need no *one* inside a number: *dos millones mil*.
        short_multipliers: Multipliers only after digits: the *k* of *10k*.
        money_multipliers: Multipliers only after a currency sign: the *m* of *$5m*.
        ordinals: Words that end a number: *first*.
        denominators: Words that divide what precedes them: *thirds*.
        values: Other words that may stand for a constant, and never join: months, *twice*.
        phrases: Fixed phrases that are one token, with their constant or ``""``.
        suffixes: Endings that digits take without changing value: *3rd*, *1990s*.
        prefixes: Labels of a numbered position, which give a value and no more: *Ser446*.
        factors: Phrases that are a number only before a multiplier: *a*, *half a*.
        connectors: Words allowed after a multiplier: *hundred and five*.
        tens_connectors: Words allowed between tens and units: *treinta y dos*.
        halves: Phrases that add a half to a number: *and a half*.
        points: The decimal mark in words.
        minus: The minus sign in words.
        compounds: Whether number words are written together: *tweehonderdvijf*.
    """

    decimal_mark: str = "."
    group_mark: str = ","
    cardinals: Mapping[str, int] = field(default_factory=dict)
    multipliers: Mapping[str, int] = field(default_factory=dict)
    bare_multipliers: tuple[str, ...] = ()
    short_multipliers: Mapping[str, int] = field(default_factory=dict)
    money_multipliers: Mapping[str, int] = field(default_factory=dict)
    ordinals: Mapping[str, int] = field(default_factory=dict)
    denominators: Mapping[str, int] = field(default_factory=dict)
    values: Mapping[str, str] = field(default_factory=dict)
    phrases: Mapping[str, str] = field(default_factory=dict)
    suffixes: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()
    factors: Mapping[str, str] = field(default_factory=dict)
    connectors: tuple[str, ...] = ()
    tens_connectors: tuple[str, ...] = ()
    halves: tuple[str, ...] = ()
    points: tuple[str, ...] = ()
    minus: tuple[str, ...] = ()
    compounds: bool = False


@dataclass(frozen=True, eq=False)
class Clock:
    """How a language tells the time. The words of a phrase are separated by spaces.

    Attributes:
        markers: Phrases after an hour that make it a time, each with the hour at which its
            twelve hours begin (*pm*: 12), or ``None`` where it does not say (*o'clock*).
        before_hour: Phrases before an hour, with the minutes they add: *quarter to*, -15.
        after_hour: Phrases after an hour, with the minutes they add: *y media*, 30.
        cues: Phrases that announce an hour: *a las*.
        not_times: Phrases that only look like a time: *one am I*.
        not_before: Words that cannot follow an hour that has only a cue: *om twee van*.
        not_after: Words that cannot precede a phrase of ``before_hour``: *last quarter to 5*.
    """

    markers: Mapping[str, int | None] = field(default_factory=dict)
    before_hour: Mapping[str, int] = field(default_factory=dict)
    after_hour: Mapping[str, int] = field(default_factory=dict)
    cues: tuple[str, ...] = ()
    not_times: tuple[str, ...] = ()
    not_before: tuple[str, ...] = ()
    not_after: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Language:
    """One language. Only the code is required.

    Attributes:
        code: The ISO 639-1 code, as simplemma, Stanza and sentencex know the language.
        numerals: Its numbers.
        clock: Its times of day.
        abbreviations: Words that keep a following full stop.
        titles: Abbreviations that stand before a name, and so never end a sentence.
        patterns: Regular expressions for stretches that the general rules would cut wrongly.
            Spaces in a match are dropped from its form.
        clitics: What is split off a word with the apostrophe before it: the *ll* of *I'll*.
        contractions: Words that are two tokens: how the first is written, then both forms.
        enclitics: Pronouns that are written onto the end of a verb.
        stressed_hosts: A regular expression for the gerunds and imperatives that take them.
        infinitive_endings: How the lemma of a verb ends.
        lemmas: Lemmas that override simplemma's.
        endings: How to rewrite the ending of a word that simplemma lacks; the first that fits wins.
        tags: Penn Treebank tags of the closed classes.
        suffix_tags: Tags for other words, by their ending; the first that fits wins.
        negative_affixes: Prefixes and suffixes that negate a word: ``un-``, ``-less``.
        particles: Words that form a phrasal or separable verb.
        separable_verbs: Whether a verb's lemma begins with its particle: *opbellen*.
        purpose_markers: Particles that are not one before an infinitive: the *om* of *om te*.
        compound_links: What may stand between the parts of a compound, ``""`` included; empty
            for a language that does not write compounds as one word.
    """

    code: str
    numerals: Numerals = field(default_factory=Numerals)
    clock: Clock = field(default_factory=Clock)
    abbreviations: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()
    patterns: tuple[str, ...] = ()
    clitics: tuple[str, ...] = ()
    contractions: Mapping[str, tuple[str, str, str]] = field(default_factory=dict)
    enclitics: tuple[str, ...] = ()
    stressed_hosts: str = ""
    infinitive_endings: tuple[str, ...] = ()
    lemmas: Mapping[str, str] = field(default_factory=dict)
    endings: Mapping[str, str] = field(default_factory=dict)
    tags: Mapping[str, str] = field(default_factory=dict)
    suffix_tags: Mapping[str, str] = field(default_factory=dict)
    negative_affixes: tuple[str, ...] = ()
    particles: frozenset[str] = frozenset()
    separable_verbs: bool = False
    purpose_markers: tuple[str, ...] = ()
    compound_links: tuple[str, ...] = ()


def language_codes() -> list[str]:
    """List the languages that have a table."""
    return sorted(module.name for module in pkgutil.iter_modules(tables.__path__))


@cache
def get_language(code: str) -> Language:
    """Return the table of a language.

    Raises:
        AmrparseError: If there is none.
    """
    known = language_codes()
    if code not in known:
        raise AmrparseError(f"Unknown language {code!r}. Known languages: {', '.join(known)}.")
    return importlib.import_module(f"{tables.__name__}.{code}").TABLE


def words(text: str) -> tuple[str, ...]:
    """Read a list of words that are separated by white space."""
    return tuple(text.split())


def counted(text: str, first: int = 1, step: int = 1) -> dict[str, int]:
    """Number words in order. Spellings of one number are separated by ``/``."""
    return {
        spelling: first + index * step
        for index, word in enumerate(text.split())
        for spelling in word.split("/")
    }


def inverted(groups: Mapping[str, str]) -> dict[str, str]:
    """Turn ``{"be": "am is"}`` into ``{"am": "be", "is": "be"}``."""
    return {word: label for label, text in groups.items() for word in text.split()}
