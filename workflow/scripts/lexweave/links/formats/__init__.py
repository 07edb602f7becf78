"""Files of links. `docs/links.md` shows each format."""
