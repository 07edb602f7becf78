"""Part-of-speech tags: source taggers, projection over links, and taggers for the target."""
