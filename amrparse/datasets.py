"""Download the open AMR corpora and word lists, once, and check them against their checksums.

``AMRPARSE_CACHE`` names the folder that they are kept in. ``AMRPARSE_MIRROR`` names a server that
stands in for ``https://raw.githubusercontent.com``.
"""

import os
from pathlib import Path
from typing import NamedTuple

from amrparse.amr.corpus import Corpus, read_corpus
from amrparse.errors import AmrparseError

_SERVER = "https://raw.githubusercontent.com"
_AMR_WORLD = "flipz357/AMR-World/e088f76b928661a6028632dc7b0a4a0c419ba08a/data"
_ISI, _LISTS = f"{_AMR_WORLD}/reference_amrs", f"{_AMR_WORLD}/dictionaries"
_IBM = "IBM/AMR-annotations/5f1f224f208ce0f2ed2c5487699cde5c5e2139ea/qald-9-amr"


class Source(NamedTuple):
    """A published file: its path on the server, and its SHA-256."""

    path: str
    checksum: str


class Split(NamedTuple):
    """The graphs of one file that make up a split."""

    source: Source
    graphs: slice = slice(None)


_LITTLE_PRINCE = Source(
    f"{_ISI}/amr-bank-struct-v3.0.txt",
    "e01d58ff8b5bf086056d14bcac47bca83de8f2cd3b8f47532864e6a64138fdc9",
)
_BIO_DEV = Source(
    f"{_ISI}/amr-release-dev-bio.txt",
    "979139d60ce736ab03f4a18f1ffbff30bc8779dd98f5eb429eead22d309c8d72",
)
_BIO_TEST = Source(
    f"{_ISI}/amr-release-test-bio.txt",
    "8d1d70602a878e91956078c05cfbdcba98345518a7cc60f4e2b5ace86124c425",
)
_BIO_ALIGNED = Source(
    f"{_ISI}/alignment-release-dev-bio.txt",
    "85e5430b4e662d520dab0e47b6b4502dce7acabe2c0384e122d1cd25e05411f4",
)
_QALD_TRAIN = Source(
    f"{_IBM}/qald-9-amr-train.txt",
    "dcb39529b456e0b61d375ed2dd3e8ad3a17cee6306fc656bafb825251d9082a8",
)
_QALD_TEST = Source(
    f"{_IBM}/qald-9-amr-test.txt",
    "2bbb9ad6fbda5afd538240465a6bede56f4edf36b1e8e218957de604102d76c8",
)

CORPORA = {
    "little-prince": {
        "train": Split(_LITTLE_PRINCE, slice(288, None)),
        "dev": Split(_LITTLE_PRINCE, slice(145)),
        "test": Split(_LITTLE_PRINCE, slice(145, 288)),
    },
    "bio": {"dev": Split(_BIO_DEV), "test": Split(_BIO_TEST)},
    "bio-aligned": {"dev": Split(_BIO_ALIGNED)},
    "qald9": {"train": Split(_QALD_TRAIN), "test": Split(_QALD_TEST)},
}

# The repository's have-org-role-91 list is left out: it is a saved web page with no entries.
LISTS = {
    "frame_arguments": Source(
        f"{_LISTS}/propbank-amr-frames-arg-descr.txt",
        "7f447486e868d03a5b030ad0f1b8c6a4346a0c84013693602471f2d708f005dc",
    ),
    "verbalizations": Source(
        f"{_LISTS}/verbalization-list-v1.06.txt",
        "32d01441d57cac2a0d79617a47fc11cc60d534f016a08ce67bdf4d67eef9e274",
    ),
    "derivations": Source(
        f"{_LISTS}/morph-verbalization-v1.01.txt",
        "5c6c0489a11ee2bf4e002e97a223e6c8669151ebda2b5e6a937a8d91382bab29",
    ),
    "rel_roles": Source(
        f"{_LISTS}/have-rel-role-91-roles-v1.06.txt",
        "32f6938182e6fd9115bad258c660edb37a7e32b2d9f139a994cc8b1aec891400",
    ),
}


def load(name: str, split: str) -> Corpus:
    """Give one of the standard splits of a corpus in :data:`CORPORA`.

    Args:
        name: ``"little-prince"``, ``"bio"``, ``"bio-aligned"`` or ``"qald9"``.
        split: ``"train"``, ``"dev"`` or ``"test"``.

    Raises:
        AmrparseError: There is no such corpus or split, or it cannot be downloaded.
    """
    if name not in CORPORA:
        raise AmrparseError(f"there is no corpus {name!r}; there are {', '.join(CORPORA)}")
    splits = CORPORA[name]
    if split not in splits:
        raise AmrparseError(f"{name} has no split {split!r} to download, only {', '.join(splits)}")
    source, graphs = splits[split]
    return read_corpus(_fetch(source))[graphs]


def word_lists() -> dict[str, Path]:
    """Give the files of :data:`LISTS`, named as ``compile_resources`` takes them.

    Raises:
        AmrparseError: A file cannot be downloaded.
    """
    return {name: _fetch(source) for name, source in LISTS.items()}


def _fetch(source: Source) -> Path:
    import pooch

    folder = Path(os.environ.get("AMRPARSE_CACHE") or pooch.os_cache("amrparse")).expanduser()
    url = f"{(os.environ.get('AMRPARSE_MIRROR') or _SERVER).rstrip('/')}/{source.path}"
    file = folder / Path(source.path).name
    try:
        pooch.retrieve(url, f"sha256:{source.checksum}", file.name, folder)
    except (OSError, ValueError) as error:
        raise AmrparseError(f"cannot download {url} to {file}: {error}") from error
    return file
