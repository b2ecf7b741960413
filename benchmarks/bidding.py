"""Where the expert's calls come from, and how long they take, in self-play."""

import argparse
import statistics
import time
from collections import Counter
from random import Random

import tapete
from tapete.bots.bridge import calls
from tapete.bots.bridge.bidding.candidates import close_calls
from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.explain import reading


def main(deals: int, seed: int) -> None:
    counts: Counter[str] = Counter()
    ms = []
    for deal in range(deals):
        match = tapete.new("bridge", "duplicate", seed=seed + deal, deals=1, board=deal % 16 + 1)
        while match.waiting and (view := match.seen_by(match.waiting[0]).view).phase == "auction":
            began = time.process_time()
            call = calls.expert(view, Random(f"{deal}/{len(view.calls)}"))
            ms.append(1000 * (time.process_time() - began))
            options, hand = reading(view), Hand(view.hand)
            natural = options.meaning_of(call).natural
            counts["fell to the natural fallback"] += natural
            counts["fell to it and were not passes"] += natural and call != "P"
            counts["were simulated"] += len(close_calls(options, hand)) > 1
            counts["were changed by simulation"] += call != options.choose(hand)
            counts["were outside their explanation"] += not any(
                meaning.call == call and meaning.stretched().fits(hand)
                for meaning in options.meanings
            )
            match.play(match.waiting[0], f"call {call}")
    print(f"Of {len(ms)} calls in {deals} deals:")
    for what, count in counts.items():
        print(f"{count / len(ms):7.1%} {what} ({count})")
    high = statistics.quantiles(ms, n=20)[-1]
    print(
        f"CPU ms: mean {statistics.fmean(ms):.0f}, 95th percentile {high:.0f}, most {max(ms):.0f}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    main(given.deals, given.seed)
