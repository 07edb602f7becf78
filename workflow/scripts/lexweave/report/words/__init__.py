"""How the other editions render a word. `scripts/words.js` does the same in the page."""
