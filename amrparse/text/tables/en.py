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
    multipliers={"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6}
    | {"billion": 10**9, "trillion": 10**12, "k": 10**3, "mln": 10**6, "bn": 10**9, "bln": 10**9},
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
    suffixes=words("st nd rd th s"),
    articles=("a",),
    connectors=("and",),
    halves=("and a half", "and half", "and one half", "half a"),
    points=("point",),
    minus=("minus",),
)

_CLOCK = Clock(
    markers=dict.fromkeys(("am", "a.m.", "a.m", "a. m.", "a. m", "in the morning", "midnight"), 0)
    | dict.fromkeys(("pm", "p.m.", "p.m", "p. m.", "p. m", "noon"), 12)
    | {"in the afternoon": 12, "in the evening": 12, "o'clock": None, "oclock": None},
    before_hour={"half past": 30, "quarter past": 15, "quarter after": 15, "quarter to": -15},
    not_before=("i",),
)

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
    "go": "gonna",
    "want": "wanna",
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
    patterns=(
        rf"(?:{'|'.join(_AUXILIARIES)}) ?n ?' ?t\b",
        r"o ?' ?[a-z]{3,}\b",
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
    lemmas=inverted(_LEMMAS),
    tags=inverted(_TAGS),
    suffix_tags={"ing": "VBG", "ed": "VBD", "ly": "RB", "est": "JJS", "s": "NNS"},
    negations=frozenset(words("not no never neither nor none nobody nothing nowhere without")),
    particles=frozenset(
        words(
            "about across ahead along apart around aside away back by down forth forward in off "
            "on out over through together up"
        )
    ),
)
