import pytest

from amrparse.amr.nodes import read_nodes
from amrparse.lexicon.copying import MODES, Copier
from amrparse.lexicon.learning import Sample, learn_lexicon
from amrparse.lexicon.lexicon import Lexicon
from amrparse.lexicon.matching import looks_like
from amrparse.lexicon.phrases import PhraseJoiner, learn_phrases
from amrparse.lexicon.resources import Resources
from amrparse.text.annotators import load_annotator


def tokens(sentence, language="en"):
    return load_annotator("builtin").annotate([sentence], language)[0]


def learned(pairs, language="en", base=None, associate=True):
    samples = [Sample(language, tokens(text, language), read_nodes(graph)) for text, graph in pairs]
    return learn_lexicon(samples, Resources.load(), base or Lexicon(), associate)


def copy(lexicon, sentence, kind, mode="dictionary", language="en"):
    copier = Copier(lexicon, language, len(MODES))
    return copier.copy(tokens(sentence, language), 0, kind, MODES.index(mode))


@pytest.fixture(scope="module")
def lexicon():
    return learned([("wooden", "(w / wood)")] * 3)


@pytest.mark.parametrize(
    ("word", "kind", "expected"),
    [
        ("destruction", "frame", "destroy"),
        ("baker", "frame", "bake"),
        ("wooden", "concept", "wood"),
        ("wombats", "concept", "wombat"),
        ("wombats", "frame", ""),
        ("twelve", "number", "12"),
        ("McCoy", "string", "McCoy"),
        ("unannounced", "negated frame", "announce"),
        ('"', "concept", ""),
    ],
)
def test_the_dictionary_copies(lexicon, word, kind, expected):
    assert copy(lexicon, word, kind) == expected


def test_a_verb_is_copied_with_its_particle(lexicon):
    assert copy(lexicon, "gave the plan up", "frame", "phrase") == "give-up"


@pytest.mark.parametrize(
    ("word", "lemma", "expected"),
    [
        ("happily", "happy", True),
        ("baking", "bake", True),
        ("colour", "color", True),
        ("cat", "dog", False),
    ],
)
def test_the_rules_on_spelling(word, lemma, expected):
    assert looks_like(word, lemma) == expected


def test_a_word_is_not_copied_to_its_opposite():
    assert copy(learned([("unfair", "(f / fair-01 :polarity -)")] * 5), "unfair", "frame") != "fair"


def test_translations_are_learned_from_what_occurs_together():
    animals, verbs = {"hond": "dog", "paard": "horse"}, {"slaapt": "sleep-01", "eet": "eat-01"}
    pairs = [
        (f"{n} {v}", f"(v / {verbs[v]} :ARG0 (n / {animals[n]}))") for n in animals for v in verbs
    ]
    lexicon = learned(pairs * 3, "nl")
    assert copy(lexicon, "paarden", "concept", language="nl") == "horse"
    assert copy(lexicon, "slaapt", "frame", language="nl") == "sleep"
    assert copy(lexicon, "hondenpaard", "concept", language="nl") == "horse"
    assert copy(lexicon, "protesten", "frame", language="nl") == "protest"
    assert (
        copy(learned(pairs * 3, "nl", associate=False), "hond", "concept", language="nl") != "dog"
    )


def test_senses_are_ranked_by_count_and_a_base_keeps_its_ranks():
    first = learned([("run", "(r / run-02)"), ("run", "(r / run-02)"), ("run", "(r / run-01)")])
    assert first.senses["run"][:2] == ["02", "01"]
    second = learned([("run", "(r / run-77)")] * 9, base=first)
    assert second.senses["run"] == [*first.senses["run"], "77"]


def test_no_page_is_claimed_only_if_the_corpus_has_wiki():
    city = '(c / city {} :name (n / name :op1 "Cape" :op2 "Town"))'
    wikified = learned([("Cape Town", city.format(':wiki "Cape_Town"'))])
    assert [wikified.wiki_of(name) for name in ("cape town", "Cape", "Lyon")] == [
        '"Cape_Town"'
    ] * 2 + ["-"]
    assert learned([("Cape Town", city.format(""))]).wiki_of("Lyon") is None


def test_only_reliable_phrases_are_joined():
    pairs = [("ice cream", "(i / ice-cream)")] * 2 + [
        ("go on foot", "(g / go-02)"),
        ("go on", "(g / go-on-15)"),
    ]
    samples = [(tokens(text), read_nodes(graph)) for text, graph in pairs]
    phrases = learn_phrases(samples, ["go-on-15", "wolf-down-01", "have-part-91"])
    assert phrases == ["ice-cream", "wolf-down"]
    sentence = "She wolfed  down Ice-creams"
    joined = PhraseJoiner(phrases).join(sentence, tokens(sentence))
    assert [(t.text, t.lemma) for t in joined[1:]] == [
        ("wolfed  down", "wolf-down"),
        ("Ice-creams", "ice-cream"),
    ]
