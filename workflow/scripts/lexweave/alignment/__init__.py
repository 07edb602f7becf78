"""The aligners: weave, eflomal, and those that score verse graphs. methods.py lists them."""
