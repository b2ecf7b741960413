## The ways to the puzzles, whose own texts are in puzzles/

puzzles = Puzzles
    .line = Find the best move, and mend your mistakes
    .today = { $count } for today
    .due = { $count ->
        [one] 1 mistake to practise today
       *[other] { $count } mistakes to practise today
    }
error-no-such-puzzle = There is no puzzle of yours at this link.
error-not-this-puzzle = This puzzle is about another move: choose what to do on your turn.
error-coach-preparing = The coach is getting ready, which may take a minute. Try again then.
error-puzzle-without-match = The match in which this mistake was made could not be imported.
