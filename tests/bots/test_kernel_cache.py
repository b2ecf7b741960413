"""The compiled kernel's folder heals, and old ones go."""

import os
import time

import pytest

from tapete.bots import kernel
from tapete.bots.kernel import disk

FILES = {"play.nbi": b"index", "play.1.nbc": b"machine code"}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "folder", lambda: tmp_path / "kernel-ours")
    return disk.folder()


def compiles():
    """Whether `make_whole` had to. Like Numba, this leaves alone a file that is there."""
    calls = []

    def compile_all():
        calls.append(inner := disk.folder() / "compiled_1")
        inner.mkdir(exist_ok=True)
        for name, data in FILES.items():
            if not (inner / name).exists():
                (inner / name).write_bytes(data)

    disk.make_whole(compile_all)
    return bool(calls)


@pytest.mark.parametrize("name", ["manifest.json", "play.nbi", "play.1.nbc"])
@pytest.mark.parametrize("damage", ["truncated", "empty", "zeroed", "deleted"])
def test_any_damage_is_noticed_and_mended(folder, name, damage):
    assert (compiles(), compiles()) == (True, False)
    (path,) = folder.rglob(name)
    data = path.read_bytes()
    path.unlink()
    if damage != "deleted":
        path.write_bytes({"truncated": data[:-2], "empty": b"", "zeroed": bytes(len(data))}[damage])
    assert (disk.is_whole(), compiles(), disk.is_whole()) == (False, True, True)
    assert {path.name: path.read_bytes() for path in folder.glob("*/*")} == FILES


def test_more_compiled_later_is_no_damage(folder):
    compiles()
    (folder / "compiled_1/play.nbi").write_bytes(b"a longer index")
    (folder / "compiled_1/play.2.nbc").write_bytes(b"for other types")
    assert disk.is_whole()


@pytest.mark.parametrize(("days", "kept"), [([1, 29, 31], 2), (range(1, 12), 7)])
def test_only_recent_folders_are_kept(folder, days, kept):
    (other := folder.with_name("double-dummy.sqlite")).touch()
    os.utime(other, (0, 0))
    for age in days:
        (old := folder.with_name(f"kernel-{age}")).mkdir()
        os.utime(old, (0, time.time() - age * 86_400))
    compiles()
    recent = {f"kernel-{age}" for age in days[:kept]}
    assert {path.name for path in folder.parent.iterdir()} == {folder.name, other.name, *recent}


def test_the_real_kernels_files_are_all_checked():
    import numba  # noqa: F401

    assert kernel.COMPILER.is_done()
    listed = (disk.folder() / "manifest.json").read_text()
    assert all(f"{name}-" in listed for name in ("play_out", "preferences", "draw", "rule_out"))
