"""weave: a tagger for a language with no tagged text and no pretrained model."""
