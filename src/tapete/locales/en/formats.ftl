## What can be wrong with a bridge file, or with one record of it.

files-problem = { $board ->
        [none] Line { $line }
       *[other] Board { $board }, line { $line }
    } ({ $kind ->
        [skipped] left out
       *[warning] warning
    }): { $cause }

error-file-without-boards = There is no bridge board here. Tapete reads PBN and LIN files, and BBO handviewer links.
error-file-too-large = The file is over the limit of { $megabytes } MB.
error-file-link-without-cards = This link holds no cards, and Tapete does not fetch links. Open it in a browser and export the deal as a handviewer link or a LIN file.
error-file-unreadable = “{ $text }” is not { $kind ->
        [seat] a seat: N, E, S or W
        [vulnerable] a vulnerability: None, NS, EW or All
        [deal] a deal of four hands
        [hand] a hand of four suits
        [holding] a list of ranks: A, K, Q, J, T and 9 to 2
        [call] a call, such as 1C, 3NT, Pass or X
        [card] a card, such as SA or HT
        [contract] a contract, such as 3NT or 4SX
        [tricks] a number of tricks from 0 to 13
       *[score] a score or a percentage
    }.
error-file-damaged-tag = The { $tag } tag is incomplete: it lacks a quotation mark or a bracket.
error-file-open-comment = A comment opens here and is never closed.
error-file-no-deal = This record has no deal, so it is not listed.
error-file-ending = The hands have fewer than 13 cards, so only the cards are read.
error-file-card-twice = { CARD($card) } is dealt twice.
error-file-hand-size = { TEXT("bridge-seat", $seat) } has { $count ->
        [one] one card
       *[other] { $count } cards
    }, not 13.
error-file-no-dealer = There is an auction, but no dealer.
error-file-other-dealer = { TEXT("bridge-seat", $seat) } calls first, but the dealer is { TEXT("bridge-seat", $dealer) }.
error-file-impossible-call = The auction is impossible: { TEXT("bridge-seat", $seat) } cannot call { $call } here.
error-file-call-after-end = The auction is impossible: { $call } comes after it has ended.
error-file-other-contract = The record gives { $stated } as the contract, but the auction ends in { $reached }, which is used.
error-file-irregular = The record marks an irregularity, so its { $section ->
        [auction] auction
       *[play] play
    } is not read.
error-file-play-without-contract = Cards are played, but there is no contract.
error-file-other-leader = The play starts with { TEXT("bridge-seat", $seat) }, but the lead is { TEXT("bridge-seat", $leader) }’s.
error-file-gap = A card is missing from trick { $trick }, so the play stops there.
error-file-card-not-held = In trick { $trick }, { TEXT("bridge-seat", $seat) } plays { CARD($card) } and does not hold it.
error-file-played-twice = In trick { $trick }, { TEXT("bridge-seat", $seat) } plays { CARD($card) }, which was already played.
error-file-revoke = A revoke in trick { $trick }: { TEXT("bridge-seat", $seat) } plays { CARD($card) } while holding { TEXT("a-card-of", $suit) }.
error-file-other-tricks = The result is recorded as { $stated } tricks, and is kept, but the play gives declarer { $won } with { $left } to go.
error-file-other-claim = The result is recorded as { $stated } tricks, and is kept, but the claim is for { $claimed }.
error-file-other-score = The recorded score is { $stated } for North-South, and ours is { $ours }.
error-file-table-row = This row has { $cells } values for { $columns } columns, so it is not read.

error-file-cannot-open = Cannot open { $path }: { $cause }.
error-file-unknown-encoding = There is no encoding “{ $name }”. Try one such as utf-8, cp1250 or cp1251.
error-file-unknown-format = Cannot tell the format from “{ $name }”. End the name in .pbn or .lin, or give --to.
error-file-no-such-board = The file has no board { $number }.
error-file-no-results = The file has no results that name their pairs: no ScoreTable, and no played boards with players.
error-file-is-the-input = “{ $name }” is the file being read. Choose another name, so that it is not overwritten.
error-no-analysis = The DDS solver is missing or does not load, so the boards are shown with no analysis. It comes with Python 3.11 to 3.13, except on Windows on ARM and 32-bit systems.
error-file-too-many-boards = The file has more than { $most } records. Split it, or use the command tapete bridge.
error-file-too-many-empty = The file has more than { $most } records with no board in them. It may be damaged, or not a bridge file.
error-file-record-too-long = The record that starts on line { $line } is over the limit of { $most } characters. The file may be damaged there.
error-file-too-dense = The file holds too many results, comments or faults to open at once. Split it.
