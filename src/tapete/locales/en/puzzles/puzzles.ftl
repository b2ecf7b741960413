## The list of puzzles

puzzle-due = Your mistakes
    .none = Those that you make at the table, or here, come back until you get them right.
    .today = { $count ->
        [0] Nothing is due today.
        [one] 1 is due today.
       *[other] { $count } are due today.
    }
    .later = { $count } to come, the next { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }.
    .start = Practise
    .done = That is all for today.
puzzle-stock = New puzzles
    .game = Game
    .habit = Habit
    .any-habit = Any
    .solved = Solved: { $solved } of { $count }.
    .none = There are none of this kind.
    .all-tried = You have tried all of these.
    .start = Solve
puzzle-difficulty = Difficulty
    .any = Any
    .easy = Easy
    .medium = Medium
    .hard = Hard

## One puzzle

puzzle = Puzzle
    .task = Find the best move.
    .own = You slipped here. Find a better move.
    .checking = Checking your move…
    .so-far = The play so far
    .trick = Trick
    .legend = The card that was led is underlined, and the one that won is shaded.
    .nothing-yet = No trick has been completed yet.
    .skip = Skip this puzzle
    .next = Next
    .review = See the review
puzzle-verdict =
    .right = Right: { $better }
    .tempting = Worse: { $worse }
    .played = At the table: { $worse }
    .wrong = Not the best: { $worse }
    .costs = { $worse }: about { $points ->
        [one] 1 point
       *[other] { $points } points
    } worse
    .better = Better: { $better }
    .thinking = Working out why…
puzzle-again = It comes back { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }.
    .drop = Do not repeat it
    .dropped = It will not come back.
puzzle-recap =
    .hearts = You passed { $passed } to { $name }, and got { $received }.
    .bridge = Auction: { $calls }
    .cuadrado = The cards that you have seen are face up.
