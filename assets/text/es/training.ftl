### Model-translated from ../en. The terms are in glossary.md.
