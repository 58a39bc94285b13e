"""The page and the JSON endpoint of ``amrparse serve``. They need the extra ``serve``."""
