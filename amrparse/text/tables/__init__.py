"""What is particular to a language: one module each, named by its code, that defines ``TABLE``."""
