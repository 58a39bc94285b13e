"""Spanish."""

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
    "enero/ene. febrero/feb/feb. marzo/mar. abril/abr/abr. mayo junio/jun. julio/jul. agosto/ago. "
    "septiembre/setiembre/sept/sept. octubre/oct/oct. noviembre/nov/nov. diciembre/dic/dic."
)
_HUNDREDS = counted(
    "doscient trescient cuatrocient quinient seiscient setecient ochocient", 200, 100
)
_ORDINALS = counted(
    "primer segund tercer cuart quint sext séptim octav noven décim undécim duodécim"
) | {"vigésim": 20, "trigésim": 30, "centésim": 100}

_NUMERALS = Numerals(
    decimal_mark=",",
    group_mark=".",
    cardinals=counted(
        "cero uno/un/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce "
        "quince dieciséis/dieciseis diecisiete dieciocho diecinueve veinte "
        "veintiuno/veintiún/veintiuna veintidós/veintidos veintitrés/veintitres veinticuatro "
        "veinticinco veintiséis/veintiseis veintisiete veintiocho veintinueve",
        first=0,
    )
    | counted("treinta cuarenta cincuenta sesenta setenta ochenta noventa cien/ciento", 30, 10)
    | {
        stem + ending: value
        for stem, value in (_HUNDREDS | {"novecient": 900}).items()
        for ending in ("os", "as")
    },
    multipliers={"docena": 12, "docenas": 12, "mil": 10**3, "millón": 10**6, "millon": 10**6}
    | {"millones": 10**6, "billón": 10**12, "billones": 10**12},
    bare_multipliers=("mil",),
    short_multipliers={"k": 10**3},
    money_multipliers={"m": 10**6},
    ordinals={"primer": 1, "tercer": 3}
    | {stem + end: value for stem, value in _ORDINALS.items() for end in words("o a os as")},
    denominators={"tercio": 3, "tercios": 3, "cuartos": 4, "quintos": 5},
    values={word: str(value) for word, value in _MONTHS.items()}
    | inverted({"-1": "último última últimos últimas", "0.5": "medio media mitad"})
    | {word: str(value) for word, value in counted("xiv xv xvi xvii xviii xix xx xxi", 14).items()}
    | {
        "decenas": "10",
        "cientos": "100",
        "miles": "1000",
        "mediodía": "12:00",
        "medianoche": "0:00",
    },
    phrases={"decenas de miles": "10000", "cientos de miles": "100000", "por ciento": ""},
    suffixes=words("° .° ª .ª er ro do to o a"),
    factors={"medio": "0.5", "media": "0.5"},
    tens_connectors=("y",),
    halves=("y medio", "y media"),
    points=("coma",),
)

_CLOCK = Clock(
    markers=dict.fromkeys(("am", "a.m.", "a.m", "de la mañana", "de la madrugada"), 0)
    | dict.fromkeys(("pm", "p.m.", "p.m", "de la tarde", "de el mediodía"), 12)
    | {"de la noche": 18, "en punto": None},
    after_hour={"y media": 30, "y cuarto": 15, "menos cuarto": -15, "horas": 0}
    | {
        f"{link} {word}": sign * minutes
        for word, minutes in {"cinco": 5, "diez": 10, "veinte": 20, "veinticinco": 25}.items()
        for link, sign in (("y", 1), ("menos", -1))
    },
    cues=("a las", "a la", "son las", "eran las", "es la", "para las", "hasta las", "desde las"),
)

# Verbs of one syllable take a pronoun with no accent to show it.
_SHORT_HOSTS = dict.fromkeys(words("da di haz pon ver"), "me te nos lo la los las le les") | {
    "den": "me nos le",
    "ten": "me lo",
    "ve": "te",
    "ven": "te",
}

# simplemma reads these as forms of a rare verb, or of another word.
_NOT_INFLECTED = words(
    "muy sí acerca afuera gracias otan parís james cometa visa ucrania china siria india vaca "
    "gafas billetera computadora matemáticas florida chica"
)
_IRREGULAR = {
    **{"flor": "flores", "amigo": "amiga amigas", "fruta": "frutas", "seguro": "segura"},
    **{"serio": "seria", "lindo": "linda", "enfermo": "enferma", "roto": "rota", "ver": "visto"},
    **{"venir": "ven venga vengas vendría", "salir": "sale salgo salgas salgamos", "dar": "diste"},
    **{"ir": "vayas vámonos", "vivir": "viva vives", "empezar": "empecemos", "hacer": "haz"},
    **{"dejar": "dejo dejas dejes", "quedar": "queda", "llamar": "llama", "haber": "hayas"},
    **{"amar": "amo ama amas", "alegrar": "alegro", "tomar": "tomo toma", "pagar": "paga"},
    **{"poder": "podés", "comer": "comas", "mirar": "mira", "hablar": "habla", "decir": "di"},
    **{"esperar": "espera", "tocar": "toca toques", "matar": "mata", "ganar": "gana"},
}

_LEMMAS = {
    "yo": "yo me mí mi mis mío mía míos mías conmigo",
    "tú": "tú te ti tu tus tuyo tuya tuyos tuyas contigo vos",
    "él": "él",
    "ella": "ella",
    "nosotros": "nosotros nosotras nos nuestro nuestra nuestros nuestras",
    "vosotros": "vosotros vosotras os vuestro vuestra vuestros vuestras",
    "ellos": "ellos ellas",
    "usted": "usted ustedes ud. uds.",
    "el": "el la los las",
    "lo": "lo",
    "le": "le les",
    "se": "se",
    "su": "su sus suyo suya suyos suyas",
    "uno": "un una unos unas",
    "este": "este esta esto estos estas",
    "ese": "ese esa eso esos esas",
    "ser": "es son era eran fue",
    "para": "para",
    "como": "como",
    "sobre": "sobre",
    "entre": "entre",
    "nada": "nada",
}

_TAGS = {
    "DT": "el la los las un una unos unas este esta estos estas ese esa esos esas cada",
    "IN": "a ante bajo con contra de desde durante en entre hacia hasta para por según sin sobre "
    "tras que si como porque aunque mientras",
    "CC": "y e o u ni pero sino",
    "PRP": "yo tú él ella usted ustedes nosotros nosotras vosotros vosotras ellos ellas me te se "
    "nos os lo le les mí ti",
    "PRP$": "mi mis tu tus su sus nuestro nuestra nuestros nuestras",
    "WP": "qué quién quiénes cuál cuáles",
    "WRB": "cómo cuándo dónde",
    "RB": "no nunca jamás tampoco muy también ya hoy mañana",
}

TABLE = Language(
    code="es",
    numerals=_NUMERALS,
    clock=_CLOCK,
    abbreviations=words("sr sra srta dr dra prof ud uds etc pág núm av avda ene feb abr sept dic"),
    titles=words("sr sra srta dr dra prof"),
    patterns=(
        r"[0-9]{1,3}+\.?[°ª](?! ?[cf]\b)",
        r"[ap] ?\. ?m\b(?: ?\.(?!\.))?",
        r"ee ?\. ?uu\b(?: ?\.(?!\.))?",
        SPACED_THOUSANDS,
    ),
    clitics=("s",),
    contractions={"del": ("de", "de", "el"), "al": ("a", "a", "el")}
    | {
        verb + pronoun: (verb, verb, pronoun)
        for verb, pronouns in _SHORT_HOSTS.items()
        for pronoun in words(pronouns)
    },
    enclitics=words("me te se nos os lo la los las le les"),
    stressed_hosts=r".*(?:[aen]|ndo|mos)|di|haz",
    infinitive_endings=words("ar er ir ír"),
    lemmas={word: word for word in _NOT_INFLECTED} | inverted(_IRREGULAR) | inverted(_LEMMAS),
    tags=inverted(_TAGS),
    suffix_tags={"mente": "RB", "ndo": "VBG", "ado": "VBN", "ido": "VBN"},
    negative_affixes=words("in- im- ir- i- des- dis- a-"),
)
