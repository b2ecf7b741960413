## Exporting and importing

transfer = Export or import
    .new-player = Played before? Import your matches
transfer-export = Export to a file
    .what = One file holds your matches, progress, score pads, saved rules and lessons. Keep it as a backup, or take it to another phone, a room or the app.
    .wait = Putting your matches into the file…
    .done = Done. Look for “{ $name }” in your downloads.
transfer-import = Import a file
    .what = Importing adds to what you have here. Doing it twice adds nothing.
    .checking = Checking the file…
    .wait = Checking each match by the rules, and adding it…
    .progress = { $done } of { $count }
transfer-outcome = Imported.
    .nothing-new = You already had everything in this file.
    .nothing-added = Nothing was added.
    .empty = This file has nothing to import.
    .stopped = The import stopped before the end. What it added is kept, and trying again brings the rest.
    .later = The import has ended. See how it went under your name, in “Export or import”.
    .matches = Matches: { $counts }
    .pads = Score pads: { $counts }
    .rules = Saved rules: { $counts }
    .lessons = Lessons: { $counts }
    .puzzles = Puzzles: { $counts }
    .both = Where the file differs from what you had here, you now have both.
    .left-out = { $count ->
            [one] 1 item was left out.
           *[other] { $count } items were left out.
        }
transfer-count =
    .added = { $count } { $count ->
            [one] was
           *[other] were
        } added
    .updated = { $count } { $count ->
            [one] was
           *[other] were
        } brought up to date
    .unchanged = { $count } { $count ->
            [one] was
           *[other] were
        } already here
    .kept_both = { $count } { $count ->
            [one] was added as a second copy
           *[other] were added as second copies
        }

error-not-an-export = This is not a Tapete export. Choose the file whose name ends in .tapete. Nothing has changed.
error-export-is-record = This is the record of one match, and not an export. To review it, go to Tools and open it there.
error-export-is-bridge-file = This is a bridge file, and not an export. To open it, go to the bridge analysis in Tools.
error-export-cut-short = This file is incomplete: its download or its copy broke off. Export it again. Nothing has changed.
error-export-damaged = This file is damaged. Export it again. Nothing has changed.
error-export-newer = This file comes from a newer Tapete than this one. Update this one, and import it again. Nothing has changed.
error-export-too-large = Unpacked, this file is over the limit of { $megabytes } MB. Nothing has changed.
error-export-too-many = This file holds more than { $most } matches, pads and other items, which is the limit. Nothing has changed.
error-import-under-way = Another of your files is still being imported. Try again when it has finished.
error-no-import = The import was interrupted. What it added is kept, and trying again brings the rest.
error-import-damaged = { $kind ->
        [match] A match
        [pad] A score pad
       *[other] Something
    } is damaged, or breaks the rules of its game (line { $line } of the file).
error-import-newer = { $kind ->
        [match] A match
        [pad] A score pad
       *[other] Something
    } needs a newer Tapete than this one (line { $line } of the file).
error-import-too-long = A match is over the limit of about 500 deals (line { $line } of the file).
error-import-too-many-copies = You already have { $most } different copies of the match or pad on line { $line }, which is the limit.
