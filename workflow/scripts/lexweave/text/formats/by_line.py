"""The formats with one sentence, or one pair, on each line. No line is a comment or a header."""

import re
from collections.abc import Iterator

from lexweave.errors import UserError
from lexweave.storage.files import InputFile, StrPath
from lexweave.text.formats.source import Columns, LeftOut, Request, Source
from lexweave.text.lines import Line, is_blank, read_plain

SEPARATOR = "|||"
WPT_LINE = re.compile(r"""\s*<s\s+snum\s*=\s*["']?([^\s"'>]+)["']?\s*>(.*)</s>\s*""")


def read_sentences(file: InputFile, _: Request) -> Source:
    return Source(file.name, "lines", blocks=([lines] for lines in file.line_blocks()))


def read_pairs(file: InputFile, _: Request) -> Source:
    """fast_align's `source ||| target`."""
    left_out = LeftOut()

    def blocks() -> Iterator[Columns]:
        before = 0
        for lines in file.line_blocks():
            sources: list[str] = []
            targets: list[str] = []
            for line in lines:
                source, separator, target = line.partition(SEPARATOR)
                if not separator or SEPARATOR in target:
                    if not is_blank(line):
                        cause = f"with {'several' if separator else 'no'} {SEPARATOR}"
                        left_out.add(cause, f"line {before + len(sources) + 1}")
                    source = target = ""
                sources.append(source.strip(" \t"))
                targets.append(target.strip(" \t"))
            before += len(lines)
            yield [sources, targets]

    return Source(file.name, "pairs", ["", ""], blocks(), left_out=left_out)


def read_wpt(file: InputFile, _: Request) -> Source:
    """The text of the 2003 and 2005 Workshops on Parallel Texts."""
    lines = []
    for line in read_plain(file):
        if found := WPT_LINE.fullmatch(line.text):
            lines.append(line._replace(label=found[1], text=found[2].strip(" \t")))
        elif not is_blank(line.text):
            raise line.error("expected <s snum=NUMBER> … </s>, as on the lines before")
    return Source(file.name, "wpt", keyed=[lines], tokenised=True)


def read_with_references(file: InputFile, vref: StrPath) -> list[Line]:
    """eBible's form: line n of the text is the verse that line n of `vref` names."""
    if not vref:
        raise UserError(f"{file} needs vref.txt, in its folder or among the files")
    references = [line.text.strip() for line in read_plain(vref) if not is_blank(line.text)]
    lines = read_plain(file)
    surplus = lines[len(references) :]
    if len(lines) < len(references) or not all(is_blank(line.text) for line in surplus):
        raise UserError(f"{file} has {len(lines)} lines, but {vref} names {len(references)} verses")
    pairs = zip(lines, references, strict=False)
    return [Line(line.path, line.number, name, line.text) for line, name in pairs]
