import csv
import gzip
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

import lexweave
from lexweave.links.files import read_links
from samples import ROOT

COMMAND = [sys.executable, "-m", "lexweave"]


def lines_of(path):
    return Path(path).read_text(encoding="utf-8").splitlines()


def put(path, lines):
    Path(path).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def links_in(line):
    return [tuple(map(int, link.split("-"))) for link in line.rpartition("\t")[2].split()]


def test_a_pipe_the_library_and_the_saved_model_give_the_same_links(texts, run):
    pairs = [f"{a} ||| {b}" for a, b in zip(texts["eng"], texts["deu"], strict=True)]
    put("pairs", pairs)
    before = set(Path().iterdir())
    zipped = gzip.compress(Path("pairs").read_bytes())
    done = subprocess.run(
        [*COMMAND, "align", "-", "--tokenized"], input=zipped, capture_output=True
    )
    piped = done.stdout.decode().splitlines()
    assert set(Path().iterdir()) == before
    assert {(0, 0), (1, 1), (2, 2)} <= set(links_in(piped[0]))

    tokens = {name: [line.split() for line in texts[name]] for name in ("eng", "deu")}
    assert [found.pharaoh for found in lexweave.Aligner.fit(tokens).align(tokens)] == piped
    run("align pairs --pair eng deu --tokenized --out o")
    assert lines_of("o/eng__deu.links") == run("apply o/eng__deu.model pairs")[0] == piped


def test_the_results_agree_with_each_other_across_blocks(texts, run):
    eng, deu = texts["eng"] * 30, texts["deu"] * 30
    eng[4], deu[4], deu[6] = 'The  "king" sleeps', 'Der "Ko\u0308nig" schläft', ""
    eng[5900], deu[5900] = 'The "king"', 'Der "König"'
    put("eng.txt", eng)
    put("deu.txt", deu)
    _, notes = run("align eng.txt deu.txt --tokenized --out o --offsets --export all.tsv.gz")
    assert "(1 in all): line 7" in notes and "--encoder" not in notes
    files = [lines_of(f"o/eng__deu.{kind}") for kind in ("links", "scores", "tokens", "offsets")]
    exported = read_links("all.tsv.gz").entries
    least, most = Counter(), Counter()
    for number, (links, scores, tokens, offsets) in enumerate(zip(*files, strict=True)):
        label, *sides, _, _ = tokens.split("\t")
        first, second = (side.split() for side in sides)
        assert (label, first, second) == (str(number + 1), eng[number].split(), deu[number].split())
        spans = [map(int, span.split(":")) for span in offsets.split("\t")[1].split()]
        assert [eng[number][slice(*span)] for span in spans] == first
        assert links_in(links) == sorted(links_in(links))
        for (i, j), score in zip(links_in(links), scores.split(), strict=True):
            least[first[i].lower(), second[j].lower()] += float(score) > 0.7
            most[first[i].lower(), second[j].lower()] += float(score) >= 0.7
    assert sorted(exported[-1].sure) == links_in(files[0][-1]) and not files[0][6]
    with Path("o/eng__deu.lexicon.tsv").open(encoding="utf-8", newline="") as file:
        counts = {(a, b): int(n) for a, b, n, *_ in [*csv.reader(file, delimiter="\t")][1:]}
    assert counts["king", "könig"] > 100
    assert all(
        least[pair] <= count <= most[pair] for pair, count in counts.items() if '"' not in pair[0]
    )


def test_ids_are_kept_in_the_first_editions_order(texts, run):
    put("eng.txt", [f"s{n}\t{line}" for n, line in enumerate(texts["eng"])][:0:-1])
    put("deu.txt", [f"s{n}\t{line}" for n, line in enumerate(texts["deu"])][:-1])
    links, notes = run("align eng.txt deu.txt")
    assert [line.split("\t")[0] for line in links] == [f"s{n}" for n in range(199, 0, -1)]
    assert [bool(links_in(line)) for line in links] == [False] + [True] * 198
    assert "id s199" in notes and "id s0" in notes and notes.count("--encoder") == 1


def test_a_saved_aligner_outlives_the_next_run_and_an_overlong_bridge(texts, run):
    put("nld.txt", ["de " * 1100, *texts["nld"][1:]])
    _, notes = run("align eng.txt deu.txt nld.txt --pair eng deu --out o")
    links = lines_of("o/eng__deu.links")
    assert all(links) and "nld: sentence 1 has over 1023 tokens" in notes
    run("align eng=nld.txt fra=deu.txt --out o")
    assert run("apply o/eng__deu.model nld.txt deu.txt eng.txt")[0] == links


def test_a_threshold_keeps_the_surer_links_and_a_direction_one_partner(texts, run):
    put("deu.txt", [line.replace("Der ", "Der da ") for line in texts["deu"]])
    loose, strict = (run(f"align eng.txt deu.txt --threshold {t}")[0] for t in (0, 0.8))
    assert all(set(a.split()) <= set(b.split()) for a, b in zip(strict, loose, strict=True))
    assert strict != loose
    for method in ("weave", "eflomal-gdfa"):
        for side, direction in enumerate(("reverse", "forward")):
            links, _ = run(f"align eng.txt deu.txt --method {method} --direction {direction}")
            ends = [[link[side] for link in links_in(line)] for line in links]
            assert all(row and len(set(row)) == len(row) for row in ends)
            assert sum((1, 2) in links_in(line) for line in links) > 80


@pytest.mark.parametrize("scheme", ["sentencepiece", "bpe"])
def test_every_piece_of_a_word_is_linked_to_every_piece_of_its_partner(texts, run, scheme):
    def cut(word):
        pieces = [word[start : start + 3] for start in range(0, len(word), 3)]
        if scheme == "bpe":
            return [f"{piece}@@" for piece in pieces[:-1]] + pieces[-1:]
        return ["▁", *pieces] if len(word) == 4 else ["▁" * word.isalpha() + pieces[0], *pieces[1:]]

    words, _ = run("align eng.txt deu.txt")
    owners = []
    for name in ("eng", "deu"):
        rows = [[*map(cut, line.split())] for line in texts[name]]
        put(f"{name}.cut", [" ".join(piece for word in row for piece in word) for row in rows])
        owners.append([[n for n, word in enumerate(row) for _ in word] for row in rows])
    run("align eng.cut deu.cut --out o")
    found = lines_of("o/eng__deu.links")
    for line, pieces, first, second in zip(words, found, *owners, strict=True):
        linked = links_in(line)
        assert links_in(pieces) == [
            (i, j) for i, a in enumerate(first) for j, b in enumerate(second) if (a, b) in linked
        ]
    assert run(f"apply o/eng__deu.model eng.cut deu.cut --subwords {scheme}")[0] == found
    assert run("apply o/eng__deu.model eng.cut deu.cut --tokenized")[0] == found
    assert run("align eng.cut deu.cut --tokenized --subwords none")[0] != found


def test_gold_teaches_but_not_the_test_and_not_another_method(texts, run):
    put("gold", ["0-2", "0-3"])
    put("test", ["", "0-0 1-1 2-2"])
    links, notes = run("align eng.txt deu.txt --gold gold --test test")
    assert (0, 2) in links_in(links[0]) and (0, 3) not in links_in(links[1])
    rows = [line.split() for line in notes.splitlines() if line.startswith("weave")]
    assert [(row[0], row[2]) for row in rows] == [("weave", "1.0000"), ("weave-gold", "1.0000")]
    assert run("align eng.txt deu.txt --gold gold --gold-complete")[0][:2] == ["0-2", "0-3"]
    assert (0, 2) not in links_in(run("align eng.txt deu.txt --gold gold --method weave")[0][0])


@pytest.mark.parametrize("options", ["", "--bridges 0"])
def test_all_links_every_pair_and_groups_the_words(texts, run, options):
    run(f"align eng.txt deu.txt nld.txt --all --out o {options}")
    for pair in ("eng__deu", "eng__nld", "deu__nld"):
        assert len(lines_of(f"o/{pair}.links")) == 200
        assert "\nkönig\tkoning\t" in Path("o/deu__nld.lexicon.tsv").read_text(encoding="utf-8")
    header, *groups = lines_of("o/groups.tsv")
    assert header == "verse\teng\tdeu\tnld" and groups[2] == "1\t2:fox\t2:Fuchs\t2:vos"
    again, _ = run("apply o/deu__nld.model eng.txt deu.txt nld.txt")
    assert again == lines_of("o/deu__nld.links")


@pytest.mark.parametrize("method", ["eflomal-gdfa", "wadad-gdfa"])
def test_another_method_has_scores_and_removes_the_earlier_aligner(texts, method):
    rows = zip(range(200, 0, -1), *texts.values(), strict=True)
    put("t.csv", ["Ref;eng;deu;nld", *("s {};{};{};{}".format(*row) for row in rows)])
    aligner = lexweave.align(["t.csv"], ["nld", "eng"], "o")["aligner"]
    files = lexweave.align(["t.csv"], ["nld", "eng"], "o", method=method)
    assert "aligner" not in files and not aligner.exists()
    links, scores = (lines_of(files[kind]) for kind in ("links", "scores"))
    assert [line.split("\t")[0] for line in links] == [f"s {n}" for n in range(200, 0, -1)]
    assert [len(line.split()) for line in links] == [len(line.split()) for line in scores]
    put("gold", ["s 200\t0-0 1-1 2-2"])
    assert lexweave.score("gold", files["links"]).recall == 1


@pytest.mark.parametrize("name", ["report.html", "eng__deu.model", "links.tsv"])
def test_a_users_file_is_never_replaced(texts, run, name):
    put(name, ["mine"])
    with pytest.raises(SystemExit, match=f"{name} would be overwritten"):
        run("align eng.txt deu.txt --out . --export links.tsv")
    assert lines_of(name) == ["mine"] and not Path("eng__deu.links").exists()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_the_earlier_results(texts, run, number):
    run("align eng.txt deu.txt --out o")
    before = {path: path.read_bytes() for path in Path("o").iterdir()}
    command = [*COMMAND, "align", "-", "--pair", "eng", "deu", "--out", "o"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write(b"the king ||| der Hund\n")
        process.stdin.flush()
        while process.poll() is None and set(Path("o").iterdir()) == set(before):
            time.sleep(0.02)
        process.send_signal(number)
        assert (process.stderr.read(), process.wait()) == (b"lexweave: stopped\n", 128 + number)
    assert {path: path.read_bytes() for path in Path("o").iterdir()} == before


@pytest.mark.parametrize("cores", ["1", "2"])
def test_apply_answers_each_line_while_the_pipe_is_open(texts, run, cores):
    run("align eng.txt deu.txt --out o")
    command = [*COMMAND, "apply", "o/eng__deu.model", "--cores", cores]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, encoding="utf-8", **pipes) as process:
        for line, links in (
            ("The king ||| Der König", "0-0 1-1"),
            ("no separator", ""),
            ("king " * 1100 + "||| König", ""),
            ("The dog. ||| Der Hund.", "0-0 1-1 2-2"),
        ):
            print(line, file=process.stdin, flush=True)
            assert process.stdout.readline() == f"{links}\n"
        process.stdout.close()
        print("The king ||| Der König", file=process.stdin, flush=True)
        assert (process.wait(), process.stderr.read()) == (141, "")


@pytest.mark.parametrize(
    "files", [[[["a", "b"]], [["c"]]], {"eng": ["a b"], "deu": ["c"]}, [["a b"], ["c"]]]
)
def test_sentences_are_sent_to_the_library(files):
    with pytest.raises(lexweave.UserError, match=r"Aligner\.fit"):
        lexweave.align(files, ["eng", "deu"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("align eng.txt deu.txt --pair eng due --out o", "did you mean 'deu'?"),
        ("align eng.txt no.txt --pair eng no --out o", "no.txt: No such file"),
        ("align eng.txt deu.txt --pair eng eng --out o", "must be different editions"),
        ("align eng.txt deu.txt nld.txt --out o", "give --pair A B or --all"),
        ("align eng.txt deu.txt --method wave", "did you mean 'weave'?"),
        ("align eng.txt deu.txt --method weave-gold", "gold, which is missing"),
        ("align eng.txt deu.txt --threshold 50", "from 0 to 1"),
        ("align eng.txt deu.txt --all", "needs --out"),
        ("align eng.txt deu.txt --export o.xyz", "suffix must tell the format"),
        ("apply eng.txt deu.txt", "eng.txt"),
        ("project eng.txt nld.txt --target nld --source eng=no --out o", "no: No such file"),
        ("infer D/eng-deu.tsv --pair eng frnch --out o", "unknown language 'frnch'"),
        ("infer D/eng-deu.tsv D/fra-spa.tsv --pair eng fra --out o", "no path of dictionaries"),
        ("infer D/eng-deu.tsv --pair eng fra --out D/eng-deu.tsv", "would be overwritten"),
        ("score no no", "no: No such file"),
    ],
)
def test_a_mistake_gets_one_line_and_leaves_nothing(texts, run, arguments, message):
    shutil.copytree(ROOT / "example/dictionaries", "D")
    with pytest.raises(SystemExit, match=r"^lexweave: error: [^\n]*$") as stopped:
        run(arguments)
    assert message in str(stopped.value) and not Path("o").exists()
