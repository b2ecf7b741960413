"""Rate limits, as token buckets."""

from collections.abc import Callable

_ADDRESSES_KEPT = 10_000


class Bucket:
    def __init__(self, per_second: float, burst: int, now: Callable[[], float]) -> None:
        self._per_second, self._burst, self._now = per_second, burst, now
        self._level, self._filled_at = float(burst), now()

    def take(self) -> bool:
        now = self._now()
        self._level = min(self._burst, self._level + (now - self._filled_at) * self._per_second)
        self._filled_at = now
        allowed = self._level >= 1
        self._level -= allowed
        return allowed

    def give_back(self) -> None:
        self._level += 1


class BucketsByAddress:
    def __init__(self, per_minute: int, now: Callable[[], float]) -> None:
        self._per_minute, self._now = per_minute, now
        self._buckets: dict[str, Bucket] = {}

    def of(self, address: str) -> Bucket:
        bucket = self._buckets.pop(address, None)
        self._buckets[address] = bucket or Bucket(
            self._per_minute / 60, self._per_minute, self._now
        )
        if len(self._buckets) > _ADDRESSES_KEPT:
            del self._buckets[next(iter(self._buckets))]
        return self._buckets[address]
