## Refused requests

error-class-over = This class or homework has ended.
error-class-begun = The class has begun, so only the teacher can change your seat.
error-class-not-begun = Start the class first.
error-class-full = A class takes { $most } pupils at most.
error-class-tables = A class takes from 1 to { $most } tables.
error-class-table-in-use = Table { $table } has people or has been dealt a board, so it stays.
error-class-no-such-place = The class has no such table or seat.
error-class-no-such-board = The class has no such board.
error-class-live-only = At homework each pupil plays alone, when they like, so that cannot be done.
error-class-nothing-to-undo = That move cannot be undone now. A finished board can be played again.
error-class-too-many-deals = A table can be dealt { $most } boards at most. Open a new class to go on.
error-class-boards-changed = The boards were changed on another page meanwhile. Save again to replace them with these.
error-class-no-challenge = A class’s board cannot be sent as a challenge.
error-too-many-classes = A group can have { $most } classes and sets of homework open. End one first.

## A new class

class-kind = What is it for?
    .live = A live class
    .homework = Homework
    .live-help = Pupils play at your tables, with bots in any empty seat, and you see every card.
    .homework-help = Each pupil plays the boards alone with bots, when they like, and you see how they did.
class-new = Open the class
    .more = Hints, take-backs, notes and bots
    .no-boards = Add at least one board first.
class-seat = The pupil sits in
class-seat-lesson = The lesson’s seat
    .help = Declarer’s if the contract is fixed, and otherwise the hand that the theme is about, or the first to call.
class-seat-leader = Defence
    .help = On lead, if the contract is fixed. Otherwise, in the lesson’s seat.
class-settings = Settings
class-setting-hints = Hints
    .help = Pupils can ask the coach what to do.
class-setting-take_backs = Take-backs
    .help = Pupils can take a move back, if the others at their table agree.
class-setting-notes_first = Show notes before play
    .help = Otherwise a pupil reads your note once they have played the board.
class-setting-together = Tables wait for me
    .help = After each board, you deal the next.

## A pupil

class-welcome = A class with { $name }
    .homework = Homework from { $name }
class-sight = { $name } sees everyone’s cards and each table’s chat. A class counts in no standings.
    .homework = { $name } sees your cards, your results and how you played. Homework counts in no standings.
    .short = { $name } sees your cards
    .own = Everyone knows that you see all the cards
class-enter = Join the class
    .homework = Start
    .waiting = You have no seat now. { $name } can give you one.
    .again = Sit, if my seat is free
    .withdraw = Leave the class
class-wait = Waiting for { $name } to deal another board…
    .start = Waiting for { $name } to start the class…
    .homework = You have finished, and { $name } can see your results.
class-done = { $done } of { $all } played
class-call = Call teacher
    .withdraw = Stop calling
    .made = Your table has called { $name }
    .from = Calling you: { $tables }
    .answer = Answered
class-note = { $name }’s note
class-messages = Messages from { $name }
    .read = OK

## The teacher

class-invite = Invite your pupils
    .homework = Send this link to your pupils
class-start = Start the class
class-pause = Pause all
    .end = Resume
    .by = { $name } has paused the class
class-write = Write to this table
    .all = Write to all
    .one = Write to { $to }
    .sent = Sent.
class-deal = Next board
    .again = Play again
    .yes = Deal board { $board }
    .interrupts = { $count ->
        [one] One table is in mid-board, and will leave that board unfinished.
       *[other] { $count } tables are in mid-board, and will leave those boards unfinished.
    }
class-undo = Undo { $move }
    .claim = Undo claim
class-own-seat = Go to my seat
class-tables = Tables
    .all = All tables
    .none = Nobody is seated yet. Pupils who open the link get a seat at once.
class-table =
    .not-begun = Not begun
    .idle = Not playing now
    .finished = Finished
class-places = Tap a seat to give it to a pupil, to a bot or to yourself.
    .how = Whoever takes a seat in mid-board goes on with its cards. Someone who has a seat already changes places.
class-results = Results
    .how = Tap a result to go through its play.
    .none = Each pupil’s results will be here.
    .hinted = With hints
    .took-back = With moves taken back
class-boards = Add, edit or print
    .save = Save to the class
    .see = See or print
    .dealt = A board that has been dealt stays in the class as it was, and only its note can change.
class-homework = Set homework
    .go = Go to the homework
    .results = Homework results
class-device = Teach from another device
class-close = End the class
    .ask = Boards in play are left unfinished. The results stay, and you can still set homework. This cannot be undone.
    .yes = End it
class-close-homework = Close the homework
    .ask = Nobody will be able to play more of it. The results stay. This cannot be undone.
    .yes = Close it
