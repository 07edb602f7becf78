import pytest

from lexweave import UserError
from lexweave.command.outputs import RECORD, Outputs


def write(folder, contents, **options):
    with Outputs([folder / name for name in contents], **options) as outputs:
        for name, text in contents.items():
            if text is not None:
                outputs.partial(folder / name).write_text(text)


def held(folder):
    return {path.name: path.read_text() for path in folder.iterdir() if path.name != RECORD}


def test_a_run_replaces_and_removes_earlier_results_but_no_other_file(tmp_path):
    write(tmp_path, {"a": "1", "b": "1", "c": "1", "d": "1", "e": "1"})
    (tmp_path / "d").write_text("corrected")
    obsolete = [tmp_path / name for name in "cdef"]
    write(tmp_path, {"a": "2", "b": None}, inputs=[tmp_path / "e"], obsolete=obsolete)
    assert held(tmp_path) == {"a": "2", "d": "corrected", "e": "1"}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("mine", "did not write"),
        ("changed", "has been changed"),
        ("copy", "did not write"),
        ("read", "is an input"),
        ("folder", "is a folder"),
        ("mine/below", "a file has that name"),
    ],
)
def test_an_obstacle_stops_the_run_before_the_work(tmp_path, name, cause):
    write(tmp_path, {"changed": "1", "read": "1"})
    for file, text in {"mine": "x", "changed": "2", "copy": "1"}.items():
        (tmp_path / file).write_text(text)
    (tmp_path / "folder").mkdir()
    with pytest.raises(UserError, match=cause):
        Outputs([tmp_path / name], [tmp_path / "folder/../read"]).__enter__()


def test_a_failure_leaves_what_was_there(tmp_path):
    write(tmp_path, {"a": "1"})
    paths = [tmp_path / "a", tmp_path / "new/folder/b"]
    with pytest.raises(KeyboardInterrupt), Outputs(paths) as outputs:
        for path in paths:
            outputs.partial(path).write_text("2")
        raise KeyboardInterrupt
    assert held(tmp_path) == {"a": "1"}


def test_a_file_saved_during_the_run_stays_and_so_do_the_results(tmp_path):
    with pytest.raises(UserError, match="new results are in"), Outputs([tmp_path / "a"]) as outputs:
        outputs.partial(tmp_path / "a").write_text("result")
        (tmp_path / "a").write_text("mine")
    assert (tmp_path / "a").read_text() == "mine"
    assert [held(kept) for kept in tmp_path.glob("lexweave-results.*")] == [{"a": "result"}]


def test_two_runs_share_a_folder(tmp_path):
    with Outputs([tmp_path / "a", tmp_path / "page"]) as outputs:
        for name in ("a", "page"):
            outputs.partial(tmp_path / name).write_text("1")
        write(tmp_path, {"b": "2", "page": "2"})
    assert held(tmp_path) == {"a": "1", "b": "2", "page": "1"}
    write(tmp_path, {"a": "3", "b": "3", "page": "3"})
    assert set(held(tmp_path).values()) == {"3"}


def test_results_of_0_3_are_known_by_their_copies_and_its_aligner_stays(tmp_path):
    copies = tmp_path / "lexweave-work/results/own/links"
    copies.mkdir(parents=True)
    (copies / "a__b.weave.links").write_text("0-0")
    for name, text in {"a__b.links": "0-0", "a__b.json": "{}", "report.html": "mine"}.items():
        (tmp_path / name).write_text(text)
    write(tmp_path, {"a__b.links": "1-1"}, obsolete=[tmp_path / "a__b.json"])
    assert (tmp_path / "a__b.links").read_text() == "1-1"
    assert (tmp_path / "a__b.json").exists() and (copies / "a__b.weave.links").exists()
    with pytest.raises(UserError, match="did not write"):
        write(tmp_path, {"report.html": "page"})
