## The page that opens and analyses bridge files

files = Bridge analysis
    .line = Go over hands from your club or BBO, card by card.
    .open = Open a file
    .drop = A PBN or LIN file, from your club or from BBO. Choose it, or drop it here.
    .pick = Choose a file
    .link = Or paste a BBO handviewer link
    .go = Open
    .reading = Reading the boards…
    .recent = Recent files
    .kept = They are kept only in this browser.
    .forget = Forget { $name }
    .unnamed = Boards
    .another = Another file
    .count = { $count ->
        [one] One board
       *[other] { $count } boards
    }
    .left-out = { $count ->
        [one] One record is wrong, and is left out
       *[other] { $count } records are wrong, and are left out
    }
    .warnings = { $count ->
        [one] One warning
       *[other] { $count } warnings
    }
    .unlisted = And { $count } more.
    .save = Download as { $format }
    .host = Use in an event
    .analyse = Analyse every board
    .analysing = Analysing { $done } of { $count }…
    .analysed = The analysis is complete.
    .stop = Stop
    .retry = Try again
    .find = Find a board number or a player
    .none-found = No board matches.
    .page = Page { $page } of { $pages }
    .page-before = Previous page
    .page-after = Next page
    .board-before = Previous board
    .board-after = Next board
    .list = All the boards
    .dealer = { TEXT("bridge-seat", $seat) } deals
    .par = Par: N/S { $score }
    .slips = { $count ->
        [0] no costly card
        [one] one costly card
       *[other] { $count } costly cards
    }
    .tricks = Tricks
    .alerted = Alerted
    .thinking = Analysing…
    .to-play = { TEXT("bridge-seat", $seat) } to play. Under each card, the tricks that { TEXT("bridge-side", $side) } can take in all.
    .value = { $card }: { $tricks ->
        [one] one trick
       *[other] { $tricks } tricks
    }{ $best ->
        [yes] , the most
       *[no] {""}
    }
    .stops = The recorded play ends here.
    .ended = { TEXT("bridge-seat", $seat) } takes { $tricks ->
        [one] one trick
       *[other] { $tricks } tricks
    }.
    .pick-contract = Pick a figure in the table to play the cards out.
    .own-line = Your line
    .to-record = Go back
    .not-whole = Analysis needs all four hands, with 13 cards each.
    .play = Play it against bots
    .seat = Your seat
files-code-page = Names look wrong? Choose their alphabet.
    .cp1252 = Western
    .cp1250 = Central European
    .cp1257 = Baltic
    .cp1254 = Turkish
    .cp1251 = Cyrillic
    .cp1253 = Greek
    .cp1255 = Hebrew
    .cp1256 = Arabic
    .cp1258 = Vietnamese
files-room =
    .Open = Open room
    .Closed = Closed room
files-step = Place in the board
    .back = Back (←)
    .next = Forward (→)
    .back-trick = Previous trick (Shift ←)
    .next-trick = Next trick (Shift →)
files-slip = { TEXT("bridge-seat", $seat) }’s { CARD($card) } costs { $cost ->
        [one] a trick
       *[other] { $cost } tricks
    }.
files-slips = Cards that cost a trick
    .better = Trick { $trick }. Better: { $cards }
    .none = None: nobody had a better card.
files-table = Double-dummy tricks
    .help = What each declarer takes if all see every card. Pick one to try it.
    .no-par = There is no par, as the file gives no vulnerability.
files-commentary = Commentary
    .after = After { $move }
files-traveller = Other results
    .pairs = Pairs

error-file-empty = That file is empty. Download or export it again.
error-file-unknown-code-page = “{ $name }” is not a Windows code page from 1250 to 1258.
error-files-busy = The room is busy with other files. Try again in a moment.
error-files-failed = The room could not finish with this file. Try again.
error-file-not-kept = That file is not in this browser. Choose it again.
error-proxy-limit = The server in front of the room refuses a file this large. Ask whoever runs the room to raise its limit.
