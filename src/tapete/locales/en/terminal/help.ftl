## --help: a message for each command, and an attribute for each of its parameters.

cli-help-tapete = A card room in the browser. With no command, runs `serve`.
    .version = Show the version and exit.

cli-help-serve = Open the room.
    .port = Default: 8642 or the next free.
    .host = The address to listen on.
    .lan = Listen on the home network too.
    .lan_address = The home network's, for the QR code.
    .share = Open to the internet, by Tailscale or cloudflared.
    .data = Where games are kept.
    .database = In place of --data.
    .root_path = The path that a proxy serves it at.
    .public_url = The address that invitations carry.
    .no_browser = Open no browser.
    .password = Asked of every visitor, once.
    .keep_days = Delete games unused for this long.
    .review_backlog = How many of the latest deals are reviewed in idle time. 0 is none.
    .trusted_proxies = Whose X-Forwarded headers count.
    .app = The built offline app, to offer at /app/.
    .push_stand_in = For tests: post notices only to this port of 127.0.0.1.
    .bot = Offer your own player for any seat, as in Ace=py:mine:make or "Ace=cmd:python engine.py". May be repeated.
    .metrics = Serve /metrics.
    .log_json = Log JSON objects.

cli-help-arena = Compare two bots on the same deals, with the seats exchanged.
    .game = { $games }.
    .a = beginner, club, expert, or your own player: py:MODULE:NAME or "cmd:python engine.py".
    .b = beginner, club, expert, or your own player: py:MODULE:NAME or "cmd:python engine.py".
    .preset = A variant of the game, such as omnibus.
    .option = A rule. May be repeated.
    .deals = Each is played from every side. Default: 200.
    .matches = Play this many whole matches, each from every side.
    .seed = The same seed gives the same result.
    .jobs = Default: one for each core.
    .alone = One A, in each seat in turn, at a table of Bs.
    .work = Scales how much a level searches. At 0 it does not search.
    .move_time = An outside player's limit for a move.
    .results = Keep each deal here, and resume from it.
    .records = Keep each game in this folder, for tapete review.
    .bidding_only = Score bridge contracts double-dummy.
    .worst = With --bidding-only, list A's worst boards.
    .cause = With --bidding-only, list the boards lost to this.
    .as_json = Print the result as JSON.

cli-help-review = Have the coach review a record. It lists each seat's costliest decisions in each finished deal.
    .file = A record, or - for standard input.
    .deal = Only this deal, counting from 1.
    .seat = Only this seat, counting from 0.
    .lang = The review's language: en or es. Default: the terminal's.
    .as_json = Print JSON.

cli-help-backup = Copy the room's SQLite database, even while it runs.
    .file = It must not exist yet.
    .data = Where games are kept.
    .database = A SQLite URL, if not --data.

cli-help-repair = Rebuild a damaged SQLite database from what can be read of it.
    .data = Where games are kept.
    .database = A SQLite URL, if not --data.

cli-help-bridge = Read, convert, analyse and deal bridge boards, in PBN and LIN.

cli-help-read = List the boards of a file, with our score for each.
    .file = A PBN or LIN file, - for standard input, or a BBO link.
    .as_json = Print JSON.
    .encoding = The file's encoding. Default: detected.

cli-help-convert = Write a file's boards as PBN or LIN.
    .file = A PBN or LIN file, - for standard input, or a BBO link.
    .out = Ends in .pbn or .lin; - for standard output.
    .to = The format, where OUT does not tell.
    .encoding = The file's encoding. Default: detected.

cli-help-analyse = Each board's double-dummy table and par, and the cards that cost a trick.
    .file = A PBN or LIN file, - for standard input, or a BBO link.
    .board = Only the board with this number.
    .as_json = Print JSON.
    .encoding = The file's encoding. Default: detected.

cli-help-results = Rank the pairs of an event by matchpoints.
    .file = A PBN or LIN file, - for standard input, or a BBO link.
    .as_json = Print JSON.
    .encoding = The file's encoding. Default: detected.

cli-help-deal = Print boards as PBN: at random, by points and shape, or on a theme.
    .count = How many.
    .seed = Repeats the deals. Default: the system's randomness.
    .first = The first board's number.
    .theme = What the bots would bid, from the dealer on: { $themes }.
    .north = Points and shape, as in "15-17 balanced" or "8+ points, 5+ hearts, 0-3 spades".
    .east = As for --north.
    .south = As for --north.
    .west = As for --north.
    .dealer = Default: by the board's number.
    .vulnerable = Default: by the board's number.
    .system = For both sides: sayc, two-over-one or five-card-major. Default: sayc.
    .option = A switch of a convention card, as in ns_notrump=12-14. May be repeated.
    .auction = Add the auction, as the club bots bid it.
