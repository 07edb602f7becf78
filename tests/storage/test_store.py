import numpy as np
import pytest

from lexweave.errors import UserError
from lexweave.ragged import Ragged
from lexweave.storage import store, tensors
from lexweave.storage.files import replacing


@pytest.fixture
def stored(tmp_path):
    rows = [np.arange(number % 5) + number for number in range(5000)]
    verses = np.array([f"{number:08}" for number in range(5000)])
    columns = {"verse": verses, "row": Ragged.from_rows(rows, np.int32)}
    store.write(tmp_path / "file", "test", columns, answer=42)
    return tmp_path / "file"


def test_chosen_verses_come_back_from_any_row_group(stored):
    found = store.read(stored, "test", verses=np.array(["00000002", "00004098", "99999999"]))
    assert found.strings("verse").tolist() == ["00000002", "00004098"]
    assert [row.tolist() for row in found.ragged("row")] == [[2, 3], [4098, 4099, 4100]]
    assert found.details["answer"] == 42


@pytest.mark.parametrize("verses", [[], ["99999999"]])
def test_choosing_no_verse_gives_no_row(stored, verses):
    assert len(store.read(stored, "test", verses=np.array(verses, str)).ragged("row")) == 0


def test_another_kind_a_newer_format_and_a_cut_file_are_refused(stored, monkeypatch):
    with pytest.raises(UserError, match="kind 'other'"):
        store.read(stored, "other")
    monkeypatch.setattr(store, "FORMAT_VERSION", 0)
    with pytest.raises(UserError, match="upgrade lexweave"):
        store.read(stored, "test")
    stored.write_bytes(stored.read_bytes()[:-100])
    with pytest.raises(UserError, match="delete it and run again"):
        store.read(stored, "test")
    with pytest.raises(UserError, match="is damaged"):
        tensors.read(stored, "test")


def test_a_failed_write_keeps_the_earlier_file(write):
    path = write("earlier")
    with pytest.raises(OSError, match="full"), replacing(path) as partial:
        partial.write_text("half")
        raise OSError("full")
    assert [file.read_text() for file in path.parent.iterdir()] == ["earlier"]
