"""Recompile the package's lexicon: ``python resources/compile_lexicon.py DATA``.

DATA is a folder with the sources of ``sources.md``, which also says why one list is left out.
"""

from pathlib import Path

import typer

from amrparse.lexicon.compile import compile_resources

_OUTPUT = Path(__file__).parents[1] / "amrparse" / "lexicon" / "resources.json.gz"


def compile_lexicon(data: Path, output: Path = _OUTPUT) -> None:
    """Compile PropBank and ISI's lists into one file."""
    lists = data / "upstream"
    compile_resources(
        propbank=data / "propbank-frames.tar.gz",
        frame_arguments=lists / "propbank-amr-frames-arg-descr.txt",
        verbalizations=lists / "verbalization-list-v1.06.txt",
        derivations=lists / "morph-verbalization-v1.01.txt",
        rel_roles=lists / "have-rel-role-91-roles-v1.06.txt",
    ).save(output)


if __name__ == "__main__":
    typer.run(compile_lexicon)
