"""The insertions that build one target, and what the decoder reads on the way.

A new piece is read once. Then its two neighbours are read again, so the state before every open gap
has seen both sides of that gap. src-main/decoding/free-order/hypothesis.ts is the same rule.
"""

from bisect import insort
from dataclasses import dataclass

from ..canvas import DISTANCE_BUCKETS, FLOATING_BUCKETS, SETTLED, STILL_FLOATING, distance_bucket
from ..examples import Example
from ..pieces import END, START

# Places are indexes into the target. The start piece lies before them all.
START_PLACE = -1


def bucket(offset: int) -> int:
    """How a read sees a piece that lies this far to its right, or to its left if negative."""
    if offset <= 0:
        return distance_bucket(-offset)
    return DISTANCE_BUCKETS + distance_bucket(offset - 1, FLOATING_BUCKETS)


@dataclass(frozen=True)
class Read:
    piece: int
    mark: int
    # The reads that it sees, itself included, and the bucket of each.
    slots: list[int]
    buckets: list[int]
    # The piece that follows it once its phase is over.
    successor: int


@dataclass(frozen=True)
class Gap:
    # The latest reads of its neighbours. The last gap has its left one on both sides.
    left: int
    right: int
    # The piece after the gap.
    following: int
    # The correct insertions: each piece that is missing here, with the first place that has it.
    missing: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Choice:
    """What the model could do at one step."""

    gaps: list[Gap]
    may_end: bool

    def correct_insertions(self) -> list[tuple[Gap, int, int]]:
        """Gap, piece and place. If there are none, it is correct to end."""
        return [(gap, piece, place) for gap in self.gaps for piece, place in gap.missing]


class Trajectory:
    """Graf's search inserts the constraints first, so every trajectory does."""

    def __init__(self, example: Example) -> None:
        self.example = example
        self.reads: list[Read] = []
        self.choices: list[Choice] = []
        # The places, as they were filled.
        self.order: list[int] = []
        self._pieces = {START_PLACE: START} | dict(enumerate(example.target))
        self._end = len(example.target) - 1
        self._owner = {
            place: each for each in example.constraints for place in range(each.start, each.end)
        }
        self._canvas = [START_PLACE]
        self._latest: dict[int, int] = {}
        self._owed = set(self._owner)
        self._read([START_PLACE], constrained=bool(self._owed))
        # Kept spans are given, in their order: there is nothing to choose.
        for place in sorted(p for p, each in self._owner.items() if each.source is None):
            self.insert(place)
            self.read_again(place)

    def _read(self, places: list[int], constrained: bool) -> None:
        """Reads of one call are made side by side, and do not see each other."""
        fresh = {place: len(self.reads) + at for at, place in enumerate(places)}
        for place, slot in fresh.items():
            at = self._canvas.index(place)
            slots = [slot if other == place else self._latest[other] for other in self._canvas]
            buckets = [bucket(other - at) for other in range(len(slots))]
            later = (other for other in self._owner if other > place)
            successor = min(later, default=self._end) if constrained else place + 1
            mark = STILL_FLOATING if constrained else SETTLED
            self.reads.append(
                Read(self._pieces[place], mark, slots, buckets, self._pieces[successor])
            )
        self._latest |= fresh

    def _last_of(self, place: int) -> int:
        """A constraint counts as one neighbour, which its last piece stands for."""
        return self._owner[place].end - 1 if place in self._owner else place

    def _gap(self, left: int, right: int, wanted: list[int]) -> Gap:
        missing = {self._pieces[place]: place for place in reversed(wanted)}
        beyond = self._latest.get(self._last_of(right), self._latest[left])
        following = END if right == self._end else self._pieces[right]
        return Gap(self._latest[left], beyond, following, tuple(missing.items()))

    def choice(self) -> Choice:
        """Records the next step's choice, and gives it."""
        neighbours = list(zip(self._canvas, [*self._canvas[1:], self._end], strict=True))
        begun = [(a, b) for a, b in neighbours if self._last_of(a) in self._owed]
        starts = [place for place in sorted(self._owed) if self._owner[place].start == place]
        if begun:
            left, right = begun[-1]
            gaps = [self._gap(left, right, [left + 1])]
        else:
            wanted = starts if self._owed else range(self._end)
            gaps = [
                self._gap(left, right, [place for place in wanted if left < place < right])
                for left, right in neighbours
                if self._last_of(left) == left
            ]
        self.choices.append(Choice(gaps, may_end=not self._owed))
        return self.choices[-1]

    def insert(self, place: int) -> None:
        self.order.append(place)
        insort(self._canvas, place)
        self._owed.discard(place)
        self._read([place], constrained=place in self._owner)

    def read_again(self, inserted: int) -> None:
        """Renews the states that the insertion at this place has outdated."""
        owner = self._owner.get(inserted)
        at = self._canvas.index(owner.start if owner else inserted)
        if not owner:
            right = [self._last_of(place) for place in self._canvas[at + 1 : at + 2]]
            self._read([self._canvas[at - 1], *right], constrained=False)
        elif not self._owed:
            self._read([p for p in self._canvas if self._last_of(p) == p], constrained=False)
        elif inserted == owner.end - 1:
            self._read([self._canvas[at - 1]], constrained=True)
