"""Gold links, scores and result tables."""
