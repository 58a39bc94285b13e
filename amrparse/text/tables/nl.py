"""Dutch."""

from amrparse.text.languages import (
    SPACED_THOUSANDS,
    Clock,
    Language,
    Numerals,
    counted,
    inverted,
    words,
)

_MONTHS = counted(
    "januari/jan. februari/feb/feb. maart/mrt/mrt. april/apr/apr. mei juni/jun. juli/jul. "
    "augustus/aug/aug. september/sep/sept/sept. oktober/okt/okt. november/nov/nov. "
    "december/dec/dec."
)
_UNITS = counted("een/één twee drie vier vijf zes zeven acht negen")
_TEENS = counted(
    "tien elf twaalf dertien veertien vijftien zestien zeventien achttien negentien", first=10
)
_TENS = counted("twintig dertig veertig vijftig zestig zeventig tachtig negentig", 20, 10)
_FROM_TWENTY = _TENS | {
    unit + link + ten: units + tens
    for unit, units in _UNITS.items()
    for link in ("en", "ën")
    for ten, tens in _TENS.items()
}
_AND_A_HALF = {"anderhalf": "1.5", "anderhalve": "1.5"} | {
    f"{unit}{link}half": f"{value}.5"
    for unit, value in _UNITS.items()
    for link in words("en ën eneen ëneen")
}

_NUMERALS = Numerals(
    decimal_mark=",",
    group_mark=".",
    cardinals={"nul": 0} | _UNITS | _TEENS | _FROM_TWENTY,
    multipliers={"dozijn": 12, "honderd": 100, "duizend": 10**3}
    | {"miljoen": 10**6, "miljard": 10**9, "biljoen": 10**12},
    bare_multipliers=("honderd", "duizend"),
    short_multipliers={"k": 10**3, "mln": 10**6, "mld": 10**9},
    money_multipliers={"m": 10**6},
    ordinals=counted("eerste tweede derde vierde vijfde zesde zevende achtste negende")
    | {f"{word}de": value for word, value in _TEENS.items()}
    | {f"{word}ste": value for word, value in (_FROM_TWENTY | {"honderd": 100}).items()},
    values={word: str(value) for word, value in _MONTHS.items()}
    | _AND_A_HALF
    | inverted({"-1": "laatste", "0.5": "half halve helft", "0.25": "kwart", "0.75": "driekwart"})
    | {"eenmaal": "1", "tweemaal": "2", "driemaal": "3", "middernacht": "0:00"}
    | {"tientallen": "10", "honderden": "100", "duizenden": "1000", "miljoenen": "1000000"}
    | {"tienduizenden": "10000", "honderdduizenden": "100000", "miljarden": "1000000000"}
    | {
        word + period: str(value)
        for word, value in (_UNITS | _TEENS).items()
        for period in words("jarig jarige daags daagse")
    },
    phrases={"twee derde": "2/3", "drie kwart": "0.75"},
    suffixes=words("e de ste"),
    factors={"een half": "0.5", "half": "0.5"} | _AND_A_HALF,
    connectors=("en",),
    halves=("en een half", "en een halve"),
    points=("komma",),
    minus=("min",),
    compounds=True,
)

_CLOCK = Clock(
    markers=dict.fromkeys(("am", "'s ochtends", "'s morgens", "in de ochtend"), 0)
    | dict.fromkeys(("pm", "'s middags", "in de middag"), 12)
    | {"'s avonds": 15, "in de avond": 15, "'s nachts": 18},
    before_hour={"half": -30, "kwart over": 15, "kwart voor": -15}
    | {"vijf over": 5, "tien over": 10, "vijf voor": -5, "tien voor": -10},
    after_hour={"uur": 0, "u": 0},
    cues=("om", "rond", "vanaf", "het is"),
    not_before=words("van te of"),
)

# simplemma reads these infinitives as plural nouns, and these nouns and adjectives as verbs or as
# forms of a feminine noun.
_NOT_INFLECTED = words(
    "spelen vragen zitten wachten leren lopen stoppen rijden gebruiken stellen vallen bellen "
    "trouwen rennen stemmen vliegen zetten antwoorden schaatsen lijken hoeven trekken kussen "
    "wassen passen voeren delen sturen gedragen lunchen glimlachen rusten huren wijzen vangen "
    "schreeuwen pakken vieren stappen treden steken tekenen vluchten zoenen roepen ontbijten "
    "overwegen onderzoeken vormen voegen besturen drukken pleiten ruimen storten vissen ruiken "
    "klimmen blaffen oversteken zorgen kosten "
    "kat fiets sneeuw strand tuin fles boot golf taxi les bad vloer grootvader hekel hamer kaart "
    "rij pop pot beer test lift toets stok schaar kok dief internet emmer tong knoop gevangene "
    "veganist geur kikker spion vinger boer agent skateboard kapper wortel spin wond buschauffeur "
    "brandweerman tijger knuppel vertegenwoordiger kroon toerist schuur dorst god koe bek kanker "
    "moslim boog spek zeep rijst mist vent reden google geel knap doof zoet naakt vers bitter "
    "verkeerd verliefd bezorgd volgende vierde degene"
)
_IRREGULAR = {
    **{"geloven": "geloof", "geven": "gaven", "lezen": "las", "eten": "at", "lijken": "leken"},
    **{"bijten": "gebeten", "wassen": "gewassen", "staan": "stonden", "frans": "franse"},
    **{"schaap": "schapen", "peer": "peren", "kruid": "kruiden", "jongen": "jongetje"},
}

_LEMMAS = {
    "ik": "ik me mij mijn m'n mezelf mijzelf 'k",
    "jij": "jij je jou jouw jezelf",
    "u": "u uw uzelf",
    "hij": "hij hem z'n 'm",
    "zij": "zij ze",
    "haar": "haar d'r",
    "het": "het 't",
    "wij": "wij we ons onze onszelf",
    "jullie": "jullie",
    "hen": "hen hun",
    "zich": "zich zichzelf",
    "een": "een 'n één",
    "dit": "dit deze",
    "dat": "dat die",
    "zijn": "zijn ben bent is was waren",
    "willen": "wil wilt wilde wilden wou",
    "kunnen": "kan kun kunt kon konden",
    "weten": "weet geweten",
}

_TAGS = {
    "DT": "de het een 't 'n dit deze dat die elk elke ieder iedere geen zo'n",
    "IN": "aan achter bij door in met na naar naast om onder op over per sinds tegen tijdens tot "
    "tussen uit van vanaf voor zonder als omdat hoewel terwijl dan",
    "TO": "te",
    "MD": "kan kun kunt kunnen moet moeten mag mogen zal zult zullen zou zouden",
    "CC": "en of maar want noch",
    "PRP": "ik me mij jij je jou u hij hem zij ze wij we ons jullie hen zich",
    "PRP$": "mijn m'n jouw uw z'n haar onze hun",
    "WP": "wie wat welk welke",
    "WRB": "hoe waar wanneer waarom",
    "RB": "niet nooit nergens ook al nog er heel meer weer",
    "POS": "'s",
}

TABLE = Language(
    code="nl",
    numerals=_NUMERALS,
    clock=_CLOCK,
    abbreviations=words(
        "dhr mevr mw mr dr drs ir prof st bijv bv enz etc ca nr blz feb mrt apr aug sept okt "
        "nov dec"
    ),
    titles=words("dhr mevr mw mr dr drs ir prof bijv"),
    patterns=(r"(?:z|m|zo) ?' ?n\b", r"d'r\b", SPACED_THOUSANDS),
    clitics=words("s t n k m"),
    infinitive_endings=words("en aan"),
    lemmas={word: word for word in _NOT_INFLECTED} | inverted(_IRREGULAR) | inverted(_LEMMAS),
    tags=inverted(_TAGS),
    negative_affixes=words("on- in- im- il- ir- -loos"),
    particles=frozenset(
        words(
            "aan achter af bij binnen buiten deel dicht door in kwijt langs los mee mis na neer om "
            "onder op open over plaats rond samen schoon stil tegen teleur terecht terug thuis toe "
            "uit vast voor voorbij voort vrij weg"
        )
    ),
    separable_verbs=True,
    purpose_markers=("om",),
    compound_links=("", "s", "en", "e", "n"),
)
