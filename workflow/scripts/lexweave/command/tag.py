"""`lexweave tag`"""

from pathlib import Path

from lexweave.devices import pick_device
from lexweave.errors import UserError
from lexweave.storage.files import StrPath, read_text
from lexweave.tagging.conllu import typed_blocks
from lexweave.tagging.weave.tagger import Tagger
from lexweave.text.formats.conllu import read_blocks
from lexweave.text.lines import read_plain
from lexweave.text.numbered import Text
from lexweave.text.tokenise import tokenise


def tag(tagger: StrPath, text: StrPath) -> str:
    """CoNLL-U. Of an input in CoNLL-U, all but the UPOS column stays as it is."""
    pick_device(0, 1)
    model, content = Tagger.load(_tagger_file(Path(tagger))), read_text(text)
    if Path(text).suffix.lower() != ".conllu" and "\n1\t" not in f"\n{content}":
        tokens = {line.number: tokenise(line.text, "words") for line in read_plain(text)}
        filled = {str(number): words for number, words in tokens.items() if words}
        return "".join(
            typed_blocks(
                [*filled],
                [" ".join(w) for w in filled.values()],
                "spaces",
                model.tag_text(Text.of([*filled.values()])),
            )
        )
    lines, blocks = content.split("\n"), list(read_blocks(text))
    tags = model.tag([block.words for block in blocks]) if blocks else []
    for block, own in zip(blocks, tags, strict=True):
        for (number, cells), name in zip(block.rows, own, strict=True):
            cells += ["_"] * (10 - len(cells))
            lines[number - 1] = "\t".join([*cells[:3], name, *cells[4:]])
    return "\n".join(lines).rstrip("\n") + "\n\n" * bool(blocks)


def _tagger_file(path: Path) -> Path:
    found = sorted(path.glob("*.tagger.safetensors")) if path.is_dir() else [path] * path.exists()
    if not found:
        raise UserError(f"there is no tagger in {path}; `lexweave project` makes one")
    if len(found) > 1:
        raise UserError(f"{path} has several taggers; give one: {', '.join(map(str, found))}")
    return found[0]
