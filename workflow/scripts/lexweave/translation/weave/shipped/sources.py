"""The data behind the shipped ranker. The Snakefile reads this, so it imports nothing."""

GRAPH, TEXT = "apertium-v2", "ntrex"
"""As the table of downloads names them."""
ENCODED_IN_PART = ("epo", "eus", "glg")
"""To spare the encoder, only their translations of Spanish words with `PIVOT_INITIALS`."""
PIVOT_INITIALS = "abcd"
ENCODED = ("eng", "por", *ENCODED_IN_PART)
