learn-tab =
    .learn = Lessons
    .rules = Rules
lesson-list = { $done ->
        [0] Learn at the table, by playing. Each lesson takes a minute or two.
       *[other] You have finished { $done } of { $count } lessons.
    }
    .start = Start learning
    .resume = Carry on
    .done = Finished
    .play = Play against beginner bots
lesson =
    .continue = Continue
    .show = Show me
    .back = One step back
    .next = Next lesson
    .progress = Progress of the lesson
    .read-first = Nothing to play just now. Read the text, and press “Continue”.
    .over = The lesson is over. Press “Play” for a real game.
lesson-aside =
    .claim = A claim ends the deal early. Here, let us play the cards one by one.
    .snap = Tapping a card is a snap, and a wrong one costs a penalty card. For now, go on with your turn.
    .stand = Standing ends your play, and there is more to see in this deal. For now, do not stand.
