## What the first page and a table say of daily deals and challenges. The rest is in daily/.

daily-deal = Daily deal
    .of = { $game ->
        [bridge] Daily board
       *[other] Daily deal
    }
    .back = Back to the daily deals
    .new = New cards today, the same for everyone
    .keep = Play today to reach { $days } days in a row
    .some = { $left ->
        [0] All played. New cards tomorrow
        [one] One more to play today
       *[other] { $left } more to play today
    }
    .streak = { $days ->
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
    .result = See your result
challenge = Challenge
    .send = Challenge a friend
error-play-it-first = This is someone else’s attempt at a daily deal or a challenge. You can see it once you have played those cards yourself.
error-fixed-deal = The seats and settings of a daily deal or a challenge are the same for everyone, and there is one attempt.
error-no-such-result = You have not finished this deal here. A result is shown only to its player.
error-not-your-deal = Only someone who played this deal can send it as a challenge.
error-challenge-too-soon = Other tables may have yet to play these cards. You can send them once the event or the round is over.
error-bad-challenge = This challenge’s link is damaged or cut short. Ask for it again.
error-challenge-newer = This challenge comes from a newer Tapete than this one. Update this one, and open the link again.
