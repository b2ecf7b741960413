"""The commands speak the terminal's language."""

import subprocess
from types import SimpleNamespace

import pytest

import tapete
from tapete.cli import main
from tapete.locales import system
from tests.support.boards import PBN


@pytest.fixture
def computer(monkeypatch):
    def set_up(platform, desktop=None, **variables):
        for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))
        kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: desktop)
        monkeypatch.setattr(system, "sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
        if platform == "darwin":
            monkeypatch.setattr(subprocess, "run", lambda *_, **__: SimpleNamespace(stdout=desktop))
        system._desktop_languages.cache_clear()

    yield set_up
    system._desktop_languages.cache_clear()


@pytest.mark.parametrize(
    ("platform", "desktop", "variables", "language"),
    [
        ("linux", None, {}, "en"),
        ("linux", None, {"LANG": "es_MX.UTF-8"}, "es"),
        ("linux", None, {"LANG": "en_US.UTF-8", "LC_MESSAGES": "es_ES"}, "es"),
        ("linux", None, {"LANG": "es_ES.UTF-8", "LC_ALL": "C"}, "en"),
        ("win32", 0x0C0A, {}, "es"),
        ("win32", 0x080A, {}, "es"),
        ("win32", 0x0409, {}, "en"),
        ("win32", 0x0C0A, {"LANG": "en"}, "en"),
        ("darwin", '(\n    "es-419",\n    en\n)\n', {}, "es"),
        ("darwin", '(\n    "ca-ES",\n    es,\n    en\n)\n', {"LANG": "C.UTF-8"}, "es"),
        ("darwin", '(\n    "en-ES",\n    "es-ES"\n)\n', {}, "en"),
    ],
)
def test_the_language_is_the_locales_or_else_the_desktops(
    computer, platform, desktop, variables, language
):
    computer(platform, desktop, **variables)
    assert system.terminal_language() == language


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("--root-path a?b", "no es una ruta sencilla"),
        ("--help", "Una sala de cartas"),
        ("bridge deal -h", "El número de la primera tablilla"),
        ("--prot 1", "No se entiende la orden"),
        ("backup copy --data .", "base de datos"),
        ("review damaged.jsonl", "No existe el juego"),
        ("bridge read wrong.pbn", "(se omite)"),
        ("bridge analyse one.pbn", "Se jugó: 2S E +1"),
        ("arena cuadrado beginner beginner --deals 1 --jobs 1", "puntos por mano"),
    ],
)
def test_a_spanish_windows_gets_spanish(computer, monkeypatch, capsys, tmp_path, command, said):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "one.pbn").write_text(PBN, "utf-8")
    (tmp_path / "wrong.pbn").write_text('[Board "1"]\n[Deal "N:AKQ"]\n')
    header = tapete.new("hearts", seed=1).record().splitlines()[0]
    (tmp_path / "damaged.jsonl").write_text(header.replace("hearts", "whist"))
    computer("win32", 0x0C0A)
    monkeypatch.setattr("sys.argv", ["tapete", *command.split()])
    with pytest.raises(SystemExit):
        main()
    assert said in "".join(capsys.readouterr())
