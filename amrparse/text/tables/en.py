"""English."""

from amrparse.text.languages import Clock, Language, Numerals, counted, inverted, words

_MONTHS = counted(
    "january/jan/jan. february/feb/feb. march/mar/mar. april/apr/apr. may june/jun/jun. "
    "july/jul/jul. august/aug/aug. september/sep/sep./sept/sept. october/oct/oct. "
    "november/nov/nov. december/dec/dec."
)
_AUXILIARIES = {"ca": "can", "wo": "will", "sha": "shall"} | {
    verb: verb
    for verb in words(
        "ai are can could dare did do does had has have is might must need ought shall should "
        "was were will would"
    )
}

_NUMERALS = Numerals(
    cardinals=counted(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen",
        first=0,
    )
    | counted("twenty thirty forty fifty sixty seventy eighty ninety", first=20, step=10),
    multipliers={"dozen": 12, "hundred": 100, "thousand": 10**3}
    | {"million": 10**6, "billion": 10**9, "trillion": 10**12},
    short_multipliers={"k": 10**3, "mln": 10**6, "bn": 10**9, "bln": 10**9},
    money_multipliers={"m": 10**6, "mn": 10**6, "mil": 10**6, "b": 10**9, "tn": 10**12},
    ordinals=counted(
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
        "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"
    )
    | counted(
        "twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth",
        first=20,
        step=10,
    ),
    denominators=counted(
        "half third/thirds quarter/quarters/fourth/fourths fifth/fifths sixth/sixths "
        "seventh/sevenths eighth/eighths ninth/ninths tenth/tenths",
        first=2,
    ),
    values={
        word: str(value)
        for word, value in (
            _MONTHS
            | counted("once/firstly twice/secondly thrice/thirdly")
            | counted("twenties thirties forties fifties sixties seventies eighties", 20, 10)
            | {"nineties": 90, "tens": 10, "dozens": 12, "hundreds": 100, "thousands": 10**3}
            | {"millions": 10**6, "billions": 10**9, "trillions": 10**12, "last": -1}
        ).items()
    }
    | {"half": "0.5", "quarter": "0.25", "noon": "12:00", "midday": "12:00", "midnight": "0:00"},
    phrases={"tens of thousands": "10000", "hundreds of thousands": "100000"}
    | {"tens of millions": "10000000", "hundreds of millions": "100000000"},
    suffixes=words("st nd rd th s"),
    prefixes=words("ser thr tyr lys gly cys arg asp glu leu s t y k"),
    factors={"half a": "0.5", "a half": "0.5", "a": "1"},
    connectors=("and",),
    halves=("and a half", "and half", "and one half"),
    points=("point",),
    minus=("minus",),
)

_MINUTES = {"five": 5, "ten": 10, "twenty": 20, "5": 5, "10": 10, "20": 20}
_CLOCK = Clock(
    markers=dict.fromkeys(("am", "a.m.", "a.m", "in the morning", "midnight"), 0)
    | dict.fromkeys(("pm", "p.m.", "p.m", "noon", "in the afternoon"), 12)
    | {"in the evening": 15, "o'clock": None, "oclock": None},
    before_hour={"half past": 30, "half - past": 30, "quarter past": 15, "quarter to": -15}
    | {
        f"{word} {link}": sign * minutes
        for word, minutes in _MINUTES.items()
        for link, sign in (("past", 1), ("minutes past", 1), ("minutes to", -1))
    },
    not_times=("one am i",),
    not_after=words("the this that last next first second third fourth - fiscal"),
)

# simplemma gives these verbs an archaic lemma ("playe"), or reads their participle as a noun.
_REGULAR_VERBS = words(
    "account act advertise age amaze annex assail back bake bank bargain bathe belong bless bomb "
    "book bore brainwash breathe brew brief broadcast burn buy carve cast christen clear close "
    "code compute condition cope cost counsel couple craft crave cross deposit detail determine "
    "develop double draw drench dress drown encode end endanger engineer envelop excite fascinate "
    "feed feel file fill finance find fish fix flood fold follow forge freeze fund gather grate "
    "greet group grow guard handle harvest head heal heat hijack hunt intern live long manufacture "
    "market mate mine misunderstand mix nurse outsource overwhelm play price proclaim prove rate "
    "recoup recycle refinance restructure rule sample scale scrape sequence serve sing smoke "
    "smooth spring strive swear swing thank think time trace trade undertake unfold warn wrestle "
    "write addict beat bind borrow breed civilize hang coat shade wire"
)
_DOUBLING_VERBS = words(
    "abut begin bid cancel cap commit con cut dispel extol fit kidnap label map model prefer "
    "program reprogram set signal sit split tar travel"
)
_NOT_INFLECTED = words(
    "bare bloke capita cf dice graffiti hippie kudos media ml og opera reed spade span weed wifi "
    "neighborhood defense seed unwilling feed"
)
_IRREGULAR = {
    **{"go": "gone gonna", "win": "won", "feel": "felt", "shoot": "shot", "bear": "born"},
    **{"cross": "crosses", "fix": "fixes", "mix": "mixes", "mass": "masses", "ass": "asses"},
    **{"attach": "attaches", "mean": "means", "remain": "remains", "thank": "thanks"},
    **{"wife": "wives", "housewife": "housewives", "thief": "thieves", "loaf": "loaves"},
    **{"moral": "morals", "fantasy": "fantasies", "panic": "panicked panicking"},
    **{"pole": "poles", "mule": "mules", "lens": "lenses", "exemplify": "exemplified"},
    **{"traffic": "trafficked trafficking", "person": "people", "want": "wanna"},
}

_LEMMAS = {
    "i": "i me my mine myself im",
    "you": "your yours yourself yourselves",
    "he": "he him his himself",
    "she": "she her hers herself",
    "it": "its itself",
    "we": "we us our ours ourselves",
    "they": "they them their theirs themselves",
    "this": "this these",
    "that": "those",
    "who": "whom",
    "a": "an",
    "be": "'m 're am is are was were been being ai",
    "have": "'ve",
    "will": "'ll",
    "would": "'d would",
    "not": "n't",
}

_TAGS = {
    "DT": "a an the this that these those each every some any no all both either neither another",
    "IN": "about above across after against along although amid among around as at because before "
    "behind below beneath beside besides between beyond by despite during except for from if in "
    "inside into like near of on onto outside over per since than though through throughout "
    "toward towards under unless unlike until upon versus via whereas whether while with within "
    "without",
    "TO": "to",
    "MD": "can could may might must ought shall should will would 'll 'd",
    "CC": "and or but nor &",
    "PRP": "i me you he him she it we us they them myself yourself himself herself itself "
    "ourselves yourselves themselves mine yours hers ours theirs",
    "PRP$": "my your his her its our their",
    "WP": "who whom whose what which",
    "WRB": "how when where why",
    "RB": "not n't never very too also so just only now then here there again always often",
    "RP": "up down out off away",
    "POS": "'s",
    "VB": "be",
    "VBP": "am are 'm 're ai have 've do",
    "VBZ": "is has does",
    "VBD": "was were had did",
    "VBN": "been",
    "VBG": "being having doing",
}

TABLE = Language(
    code="en",
    numerals=_NUMERALS,
    clock=_CLOCK,
    abbreviations=words(
        "mr mrs dr prof st mt ft jr sr gen gov sen rep rev lt col sgt capt inc corp ltd co bros "
        "dept ave blvd vs etc approx jan feb mar apr jun jul aug sep sept oct nov dec calif fla"
    ),
    titles=words("mr mrs dr prof mt gov lt sgt capt vs"),
    patterns=(
        rf"(?:{'|'.join(_AUXILIARIES)}) ?n ?' ?t\b",
        r"o ?' ?[a-z]{3,}\b",
        r"[ap] ?\. ?m\b(?: ?\.(?!\.))?",
        r"ph\.d\b\.?",
        r"(?:figs?|no|vol|pp)\ ?\.(?= ?\d)",
        r"(?<!\w )ms ?\.|ms\.(?= \w)",
        r"(?<![$£€])(?<![$£€] )(?:401|4)k\b",
    ),
    clitics=words("s m d ll re ve"),
    contractions={"cannot": ("can", "can", "not")}
    | {
        written + ending: (written, form, "not")
        for written, form in _AUXILIARIES.items()
        for ending in ("n't", "nt")
    },
    lemmas={verb.removesuffix("e") + end: verb for verb in _REGULAR_VERBS for end in ("ed", "ing")}
    | {verb + verb[-1] + end: verb for verb in _DOUBLING_VERBS for end in ("ed", "ing")}
    | {word: word for word in _NOT_INFLECTED}
    | inverted(_IRREGULAR)
    | inverted(_LEMMAS),
    endings={"ss": "ss", "us": "us", "is": "is", "ies": "y", "s": ""},
    tags=inverted(_TAGS),
    suffix_tags={"ing": "VBG", "ed": "VBD", "ly": "RB", "est": "JJS", "s": "NNS"},
    negative_affixes=words("un- in- im- il- ir- dis- non- a- -less"),
    particles=frozenset(
        words(
            "about across ahead along apart around aside away back by down forth forward in off "
            "on out over through together up"
        )
    ),
)
