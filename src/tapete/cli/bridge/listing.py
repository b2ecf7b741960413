"""`tapete bridge read` and `results`."""

from dataclasses import asdict

from tapete.cli.bridge.loading import Encoding, File, load
from tapete.cli.bridge.terminal import AsJson, say_json, say_table, seat_letter, warn
from tapete.cli.words import text


def read(file: File, as_json: AsJson = False, encoding: Encoding = None) -> None:
    """List the boards of a file, with our score for each."""
    from tapete.formats.pbn.writer import deal_text

    records: list[dict[str, object]] = [
        {
            "board": board.number,
            "dealer": seat_letter(board.dealer),
            "vulnerable": board.vulnerable,
            "deal": deal_text(board.hands) if any(board.hands) else None,
            "auction": board.calls,
            "play": board.play,
            "contract": board.outcome.contract,
            "declarer": seat_letter(board.outcome.declarer),
            "tricks": board.outcome.tricks,
            "score_ns": board.score_ns,
            "players": dict(zip("NESW", (name or None for name in board.players), strict=True)),
            "event": board.event or None,
            "room": board.room or None,
            "commentary": [asdict(comment) for comment in board.commentary],
        }
        for board in load(file, encoding)
    ]
    if as_json:
        say_json(records)
        return
    shown = ("board", "room", "dealer", "vulnerable", "contract", "declarer", "tricks", "score_ns")
    say_table([{name: record[name] for name in (*shown, "deal")} for record in records])


def results(file: File, as_json: AsJson = False, encoding: Encoding = None) -> None:
    """Rank the pairs of an event by matchpoints."""
    from tapete.formats.pairs import standings

    boards = load(file, encoding)
    rows = [asdict(standing) for standing in standings(boards)]
    if any("IMP" in board.scoring.upper() for board in boards):
        warn(text("cli-scored-in-imps"))
    (say_json if as_json else say_table)(rows)
