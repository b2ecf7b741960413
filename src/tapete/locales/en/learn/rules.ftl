## The rules pages. In a question, a dispute or a term, the first line is the heading.

guide =
    .how = How to play
    .questions = Usual questions
    .disputes = Where tables disagree
    .glossary = Glossary
    .standard = This part describes the standard game: { $preset }.
    .wins = wins
    .face-down = a face-down card
figure-order = In each suit the ace is highest. Then come the king, queen and jack, and 10 down to 2.
figure-trick = A trick. A club was led, so the highest club wins. The ace is of another suit, and cannot.
figure-trump = Spades are trumps. The third player has no hearts, and beats the ace with 2♠.

## Hearts

guide-hearts = Everyone plays alone, clockwise. A deal is a series of tricks: each player puts down one card, and one of them takes them all, with any points that they hold.
figure-hearts =
    .values = What a card adds to the score of whoever takes it.
    .cancelled = The two kings cancel each other, so the highest club that is left wins.
questions-hearts =
    .lead = Who leads?
        Whoever holds 2♣ after the pass, and with that card. From then on, the winner of each trick leads the next.
    .first = May I play a heart on the first trick?
        No, nor Q♠, even if you have no clubs, unless your hand holds nothing else. A♠ and K♠ are allowed.
    .only = What if I hold only hearts?
        Then you may lead one, even if hearts are not broken. If you also hold Q♠, she has to go first.
    .beat = Do I have to beat the winning card?
        Never. You only have to follow suit, and usually you will want to lose.
    .pass = May I pass the queen, or 2♣?
        Yes, any three cards. You choose them before you see the three that come to you.
    .luck = Is it luck or skill?
        One deal can be lost to bad cards. Over many, the players who pass well and keep count take clearly fewer points.
    .spades = How does it differ from Spades?
        In Hearts you play alone, with no trumps, and avoid tricks with points. In Spades you have a partner, spades are trumps, and you try to take the tricks that you bid.
disputes-hearts =
    .breaks = Does the queen break hearts?
        At some tables she does. Here only a heart does, unless you change that in the house rules.
    .first = Points on the first trick
        Many families allow them. Here they are barred, so that nobody takes the queen before having a choice. There is a house rule to allow them.
    .moon = Who pays for the moon?
        Some add 26 to the others, and some take 26 off the shooter. We add them. The house rules offer both, and no moon at all.
    .forced = Must the queen be played at the first chance?
        Some tables say so. Here you may keep her for as long as you have another legal card.
    .tie = A tie at the end
        Some share the win. Here more deals are played, until one player alone is lowest.
    .last = Looking at the last trick
        Remembering is part of the game, so finished tricks stay face down. A table setting allows a look.
glossary-hearts =
    .trick = Trick
        One card from each player.
    .deal = Deal
        All the play from one shuffle to the next. Also called a hand.
    .match = Match
        The deals that are played until someone reaches the target.
    .suit = Suit
        Spades ♠, hearts ♥, diamonds ♦ or clubs ♣.
    .pass = Pass
        The three cards that each player gives to another before the play.
    .hold = Hold deal
        A deal with no pass.
    .lead = Lead
        To play the first card of a trick.
    .follow = Follow suit
        To play a card of the suit that was led.
    .void = Void
        With no cards left in a suit.
    .duck = Duck
        To play under the winning card, so as to lose the trick.
    .broken = Hearts broken
        A heart has been played, so hearts may now be led.
    .moon = Shoot the moon
        To take every penalty card of a deal. Also called a run, or a slam.
    .lady = Black Lady
        The queen of spades, and another name for the game.
    .kitty = Kitty
        The cards left over when the pack does not divide evenly.
    .pile = Pile
        The tricks that a player has taken.

## Cuadrado

guide-cuadrado = A game of memory and speed. Each player has four cards face down in a square, and tries to replace the high ones and throw away all that they can.
figure-cuadrado =
    .square = Your square at the start. After one look, the bottom two go face down as well.
    .values = What the cards are worth. From 2 to 10, each is worth its number.
    .powers = The three powers: look at one of yours, swap unseen, and swap in full view.
    .snap = For a snap only the rank matters: a red king matches a black one.
questions-cuadrado =
    .look = May I look at my cards again?
        Only with the power of a 9, and only at one. Reloading the page does not show them again.
    .discards = May I draw from the discards?
        No, always from the stock.
    .ten = Does a jack match a 10?
        No. They are worth the same, but a snap goes by rank.
    .late = What if someone snaps just before me?
        Nothing happens to you. Only a wrong card is penalised, never a late one.
    .none = What if I run out of cards?
        Your total is 0 and you stay in. You can still lose, to someone with a red king or a joker.
    .slow = What if I am not quick with my hands?
        The host can give anyone a head start, or make the races untimed.
    .luck = Is it luck or skill?
        What you draw is luck. Remembering where each card went, and knowing when to stand, is not.
disputes-cuadrado =
    .name = The name
        In Spain, Cuadrado is also a game of partners and signals, which has nothing to do with this one. Ours is a relative of Cabo and Cambio.
    .queen = Who sees the queen’s swap?
        Here, everyone. A house rule shows the two cards only to whoever swaps.
    .pushed = Has a replaced card its power?
        Not here: it has to be drawn and discarded at once. A house rule allows it.
    .retry = Trying again after a miss
        Here you wait for the next discard. A house rule lets you stay in the race.
    .stand = Standing, and then losing
        Similar games add a penalty for it. Here your cards simply count what they are worth.
glossary-cuadrado =
    .stock = Stock
        The face-down pile that you draw from.
    .discards = Discards
        The face-up pile of thrown cards.
    .draw = Draw
        To take the top card of the stock.
    .power = Power
        What a 9, a jack or a queen lets you do when you draw it and discard it.
    .snap = Snap
        To throw a face-down card of the same rank as the top discard.
    .race = Race
        The chance to snap, open to all after each discard.
    .miss = Miss
        A snap with the wrong card. It costs a penalty card.
    .stand = Stand
        To stop playing, which gives everyone else one last turn.

## Bridge

guide-bridge = Two pairs, with 13 cards for each player. First an auction decides who promises how many tricks, and which suit is trumps. Then the 13 tricks are played, to see whether they keep that promise.
figure-bridge =
    .points = High-card points only serve to judge a hand in the auction. The pack has 40.
    .suits = The suits from lowest to highest, and the score for each trick past six. No-trumps rank above all: 40, then 30.
questions-bridge =
    .bid = What does a bid such as 4♥ mean?
        That your side will take six tricks and four more, ten in all, with hearts as trumps.
    .declarer = Who is declarer, and who leads?
        Of the side that won the auction, whoever first named the final suit, or no-trumps. The opponent on their left leads.
    .ruff = Do I have to ruff, or to beat a card?
        No. You only have to follow suit. If you cannot, any card will do.
    .game = Which contracts make a game in one deal?
        3NT, 4♥, 4♠, 5♣ and 5♦, or higher. The first three usually take about 25 points between the two hands.
    .down = What does failing cost?
        The opponents score 50 for each trick that you are short, or 100 if you are vulnerable. Doubled, it is at least twice that.
    .slam = What is a slam worth?
        Twelve tricks bid and made add 500, or 750 vulnerable. All thirteen add 1,000, or 1,500.
    .passed = What if all four pass?
        Nobody scores, and the next player deals.
    .luck = Is it luck or skill?
        In a rubber, good cards count for a lot. In a duplicate event every table plays the same hands, so what is compared is how they were played.
disputes-bridge =
    .scoring = Rubber, Chicago or duplicate?
        The play is the same, and the scoring differs. We start with rubber, the form for playing at home.
    .honours = Honours
        They are pure luck, and some tables leave them out. Here they count in a rubber, unless the house rules say otherwise.
    .chicago = Chicago
        Some carry part-scores on, or make the dealer’s opponents vulnerable. Here each deal stands alone, and on the second and third the dealer’s side is vulnerable.
    .claim = A disputed claim
        At a club, a director rules on it. Here play simply goes on, with the claimer’s cards face up.
    .system = What the bids mean
        That is an agreement between partners, not a rule, and each country has its habits. Our bots play the American standard, SAYC, and explain every call.
glossary-bridge =
    .deal = Deal
        One auction and its play. A hand is one player’s cards.
    .dealer = Dealer
        The player who calls first.
    .auction = Auction
        The calls that decide the contract.
    .call = Call
        A bid, a pass, a double or a redouble.
    .double = Double
        A call that raises the stakes of an opponent’s bid. A redouble raises them again.
    .takeout = Takeout double
        A double that asks partner to choose a suit.
    .contract = Contract
        The last bid: the tricks that a side has to take, and the trumps.
    .trumps = Trumps
        The suit that beats the other three.
    .notrump = No-trumps (NT)
        A contract with no such suit.
    .majors = Majors and minors
        Spades and hearts are the majors; diamonds and clubs, the minors.
    .declarer = Declarer
        The player who tries to make the contract, playing two hands.
    .dummy = Dummy
        Declarer’s partner, whose cards lie face up.
    .lead = Opening lead
        The first card of the deal.
    .play = Play
        The 13 tricks that follow the auction.
    .trick = Trick
        One card from each hand.
    .ruff = Ruff
        To play a trump when you cannot follow suit.
    .discard = Discard
        A card that is neither of the suit led nor a trump.
    .overtrick = Overtrick
        A trick beyond the contract.
    .undertrick = Undertrick
        Each trick by which a contract fails.
    .game = Game
        100 points in tricks bid and made. Less than that is a part-score.
    .line = The line
        On a rubber sheet, what counts towards game goes below it, and all else above.
    .vulnerable = Vulnerable
        Playing for larger bonuses and penalties. In a rubber, the side that has won a game.
    .slam = Slam
        A contract for twelve tricks (small) or thirteen (grand).
    .honours = Honours
        The ace, king, queen, jack and ten.
    .points = High-card points (HCP)
        Ace 4, king 3, queen 2, jack 1.
    .claim = Claim
        To show your cards and say how many tricks you will take, without playing on.
    .board = Board
        A deal that is kept, for other tables to play.
    .events = Pairs and teams
        The two kinds of duplicate event: each pair against all the others, or four against four at two tables.

## Spades

guide-spades = Two pairs, with 13 cards for each player. In each trick everyone plays one card, clockwise, and the winner leads the next.
questions-spades =
    .lead = Who leads?
        Whoever bid first, with any card but a spade. That turn moves on one seat with each deal.
    .trump = Do I have to trump?
        No. If you cannot follow suit, you may play a spade or any other card.
    .only = What if I hold only spades?
        Then you may lead one, even if none has been played yet.
    .partner = Must each of us make our own bid?
        No, only the sum counts, unless one of you has bid nil.
    .luck = Is it luck or skill?
        Less luck than it seems: a poor hand scores too, if you judge it well.
    .hearts = How does it differ from Hearts?
        Here you have a partner and trumps, and you want tricks. In Hearts you play alone, and avoid those with points.
disputes-spades =
    .set = Failing a bid
        Some tables just score nothing. Here it costs 10 for each trick that was bid.
    .bags = Extra tricks
        Here they are bags. In the Exact variant, a single one fails the bid.
    .nil = The tricks of a failed nil
        Some count them for the partner. Here they are only bags.
    .jokers = Jokers and blind nil
        Many tables use jokers as top trumps, or allow nil before looking at the cards. We have neither.
glossary-spades =
    .trick = Trick
        One card from each player. Also called a book.
    .lead = Lead
        To play the first card of a trick.
    .trumps = Trumps
        The suit that beats the other three: always spades.
    .bid = Bid
        The number of tricks that a player expects to take.
    .nil = Nil
        A bid to take no trick.
    .cover = Cover
        To play over a partner who has bid nil.
    .bags = Bags
        Tricks beyond a side’s bid. Ten of them cost 100 points.
    .broken = Spades broken
        A spade has been played, so spades may now be led.
