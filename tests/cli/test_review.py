import json

import pytest

from tapete.cli import main
from tapete.coach.review.opening import read_finished
from tapete.core import record
from tests.support.boards import PBN
from tests.support.reviews import BLUNDER, blundered

RECORD = blundered().record()


@pytest.fixture
def review(monkeypatch, capsys, tmp_path):
    def run(content, *arguments):
        path = tmp_path / "record.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        monkeypatch.setattr("sys.argv", ["tapete", "review", str(path), *arguments])
        with pytest.raises(SystemExit) as end:
            main()
        return end.value.code or 0, *capsys.readouterr()

    return run


def test_the_planted_blunder_comes_first(review):
    status, text, errors = review(
        RECORD.replace("\n", "\r\n").encode("utf-16"), "--seat", "0", "--lang", "es"
    )
    assert (status, errors) == (0, "")
    assert "  1. Baza 2: Q♠. Costó unos " in text
    (found,) = json.loads(review(RECORD, "--seat", "0", "--json")[1])
    worst = max(found["decisions"], key=lambda decision: decision["cost"])
    assert (worst["position"], worst["played"], worst["mistake"]) == (BLUNDER, "play QS", True)
    assert worst["best"] in ("play 2S", "play 3S")
    assert worst["accuracy"] < 10 < 50 < found["accuracy"] < 100
    assert f"  Precisión: {found['accuracy']:.0f}\n" in text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_record_opens_in_any_unicode_encoding(encoding):
    assert record.write(read_finished(RECORD.encode(encoding))) == RECORD


@pytest.mark.parametrize(
    ("content", "arguments", "cause"),
    [
        (RECORD.replace("play JC", "play QC", 1), [], "line 4. You do not hold QC"),
        (RECORD[:-9], [], "line 54. This is not JSON"),
        (RECORD.split("\n", 1)[1], [], "line 1. A Tapete record starts with a header"),
        (RECORD.rsplit("\n", 2)[0], [], "no finished deal"),
        (PBN, [], "not a Tapete record: line 1"),
        (bytes(range(256)), [], "not a Tapete record"),
        ("", [], "empty"),
        (RECORD, ["--deal", "2"], "Deal 2 cannot be reviewed"),
        (RECORD, ["--seat", "4"], "no seat 4"),
        (RECORD, ["--lang", "fr"], "fr"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_gets_one_line(review, content, arguments, cause):
    status, text, errors = review(content, *arguments)
    assert (status, text, errors.count("\n")) == (2, "", 1)
    assert cause in errors
