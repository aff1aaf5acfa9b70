import os

import pytest

from game.model import RecordError
from game.storage.files import load_record, write_atomically
from game.storage.writer import SharedValue


def test_the_data_is_on_the_disk_before_it_takes_the_name(tmp_path, monkeypatch):
    path, syncs = tmp_path / "save.json", []
    path.write_bytes(b"old")
    monkeypatch.setattr(
        os, "fsync", lambda handle: syncs.append((os.fstat(handle).st_size, path.read_bytes()))
    )
    write_atomically(path, b"newer")
    assert syncs[0] == (5, b"old")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"newer"]


def test_a_large_file_is_refused(tmp_path):
    (tmp_path / "film.json").write_bytes(b" " * 2_000_000)
    with pytest.raises(RecordError, match="over 1 MB"):
        load_record(tmp_path / "film.json")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_rather_than_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(RecordError, match="a pipe or a device"):
        load_record(tmp_path / "pipe")


def test_a_write_takes_no_change_that_was_made_after_it_was_asked_for():
    """Or a game could be counted on the disk before it has reached the history."""
    shared, disk = SharedValue(str), ["theirs "]

    def update(change):
        disk.append(change(disk[-1]))
        return disk[-1]

    first = shared.change(lambda text: text + "a", to_be_written=True)
    second = shared.change(lambda text: text + "b", to_be_written=True)
    for number in (first, second):
        shared.write(update, number, take_in_others=True)
        assert shared.value == "theirs ab"
    assert disk[1:] == ["theirs a", "theirs ab"]
