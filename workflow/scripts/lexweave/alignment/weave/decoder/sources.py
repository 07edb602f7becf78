"""The data behind the shipped decoders. The Snakefile reads this, so it imports nothing."""

SET_SHARES = {
    **{"alibi": 2, "czenali": 3, "ugarit-eng": 0.6, "ugarit-lat": 0.3, "ugarit-por": 0.4},
    **{"aquifer-eng": 1.5, "aquifer-spa": 0.5, "aquifer-ind": 0.2},
}
"""Of the training steps. Sets that leave many words unlinked count less."""
CALIBRATION_SETS = (
    "xlwa-bg-dev",
    "xlwa-da-dev",
    "xlwa-et-dev",
    "xlwa-hu-dev",
    "xlwa-nl-dev",
    "xlwa-ru-dev",
    "xlwa-sl-dev",
)
"""Their languages are in no training set."""
BIBLES = (
    *("eng-nheb", "fra-louissegond", "ces-kralicka", "deu-luther1912"),
    *("spa-rv1909", "hun-karoli", "swe-1917", "ell-vamvas"),
)
"""In the public domain. They serve as bridges, and as further text."""
DOWNLOADS = (*SET_SHARES, "sblgnt", *(name.removesuffix("-dev") for name in CALIBRATION_SETS))
"""As the table of downloads names the gold sets."""
