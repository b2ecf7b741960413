## The convention card that a player reads. Its calls are worded in calls.ftl.

written-card =
    .answers = Answers
    .key = The opponents’ calls are in brackets. HCP are high-card points, and “points” add length or, in a raise, shortness. Ranges are for nobody vulnerable, and a call that is not here is natural unless it says otherwise when you tap it at the table.
written-card-system =
    .sayc = Standard American Yellow Card: five-card majors, and the longer minor.
    .two-over-one = Five-card majors. A new suit at the two level forces to game.
    .five-card-major = The French standard, as played at clubs in Spain and France.
written-card-checkback = { $system ->
        [five-card-major] Roudi
       *[other] New minor forcing
    }
written-card-keycard = Key-card Blackwood { $system ->
        [five-card-major] 30-41
       *[other] 1430
    }
written-card-topic =
    .openings = Openings
    .minors = Responses to 1♣ and 1♦
    .majors = Responses to 1♥ and 1♠
    .notrump = Responses to no-trumps
    .twos = Responses to two of a suit
    .rebids = Rebids
    .defence = When they open
    .contested = When they intervene
    .slams = Slams
    .carding = Leads and signals
# Each has a heading, and a rule on its second line.
written-card-carding =
    .suit =
        The suit to lead
        Partner’s long suit. A double of an artificial bid asks for that suit, and a double of a slam for dummy’s (Lightner).
    .card =
        The card to lead
        Top of a sequence, an inner sequence or a doubleton. Ace from ace-king. Fourth best, and low from three, but top of three small at no-trumps.
    .attitude =
        On partner’s lead
        A high card encourages.
    .count =
        On declarer’s lead
        Count: high from an even number.
    .discards =
        First discard of a suit
        A high card shows its ace or king.
    .others =
        Other signals
        None in trumps, and no suit preference.
