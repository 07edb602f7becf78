"""weave, the project's own aligner. `docs/weave.md` describes the method."""
