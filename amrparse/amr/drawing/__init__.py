"""Pictures as SVG, HTML and DOT. The ways in are in ``amrparse.pictures``.

A graph goes through three stages: a ``Diagram`` says what to show, ``layout`` asks Graphviz where,
and ``graphs`` paints it. Graphviz is given nothing but sizes, so neither the user's text nor the
machine's fonts can change how it behaves.
"""
