"""How sure a mean is."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev


def interval(values: Sequence[float]) -> tuple[float, float] | None:
    """The 95% interval of the mean, by Student's t."""
    if len(values) < 2:
        return None
    half = _t_quantile(len(values) - 1) * stdev(values) / sqrt(len(values))
    return fmean(values) - half, fmean(values) + half


def _t_quantile(freedom: int) -> float:
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    # The Cornish-Fisher expansion, good to 0.005 from five degrees of freedom.
    z = NormalDist().inv_cdf(0.975)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, start=1))
