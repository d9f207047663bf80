"""Where each token that the decoder has read lies on the canvas, as attention buckets.

The decoder reads every floating constraint first, then the target from left to right.
src-main/decoding/canvas.ts is the same rule for inference.
"""

import math
from dataclasses import dataclass

from .examples import Example
from .pieces import START

DISTANCE_BUCKETS = 32
# (just passed, next, second, later) × (first, second, later piece)
FLOATING_BUCKETS = 12
HIDDEN = DISTANCE_BUCKETS + FLOATING_BUCKETS

# Marks on the decoder's input.
SETTLED, FLOATING_TERM, FLOATING_KEPT, STILL_FLOATING = range(4)


def distance_bucket(distance: int, buckets: int = DISTANCE_BUCKETS) -> int:
    """T5's relative position bucket: exact for near tokens, then logarithmic up to 128."""
    exact = buckets // 2
    if distance < exact:
        return distance
    return min(buckets - 1, exact + int(math.log(distance / exact) / math.log(128 / exact) * exact))


@dataclass(frozen=True)
class Reading:
    tokens: list[int]
    marks: list[int]
    buckets: list[list[int]]
    # The position of each constraint's last floating piece.
    summaries: list[int]
    # The position of the start token. From there on, each position predicts a target piece.
    start: int
    # For each target piece: the constraint that floats next when it is predicted, or -1.
    upcoming: list[int]


def read(example: Example) -> Reading:
    constraints = example.constraints
    owners = [(c, i) for c, each in enumerate(constraints) for i in range(len(each.floating))]
    size = len(owners) + len(example.target)
    tokens = [constraints[c].floating[i] for c, i in owners] + [START, *example.target[:-1]]
    marks = [FLOATING_KEPT if constraints[c].source is None else FLOATING_TERM for c, _ in owners]
    buckets = [
        [distance_bucket(i - j) if c == d and j <= i else HIDDEN for d, j in owners]
        for c, i in owners
    ]
    upcoming = []
    for step in range(len(example.target)):
        passed = sum(each.start < step for each in constraints)
        row = [
            DISTANCE_BUCKETS + 3 * min(c - passed + 1, 3) + min(i, 2) if c >= passed - 1 else HIDDEN
            for c, i in owners
        ]
        buckets.append(row + [distance_bucket(step - before) for before in range(step + 1)])
        upcoming.append(passed if passed < len(constraints) else -1)
        marks.append(STILL_FLOATING if passed < len(constraints) else SETTLED)
    return Reading(
        tokens,
        marks,
        [row + [HIDDEN] * (size - len(row)) for row in buckets],
        [at for at, (c, i) in enumerate(owners) if i == len(constraints[c].floating) - 1],
        len(owners),
        upcoming,
    )
