"""Fifty launches that are left in mid-run."""

from collections import Counter
from itertools import cycle, islice
from tempfile import TemporaryDirectory

from tests.gui.leaving import WAYS, leave


def main():
    outcomes = Counter()
    for index, way in enumerate(islice(cycle(WAYS), 50)):
        with TemporaryDirectory() as folder:
            status, complaints = leave(way, folder, after_ms=50 + 7 * index)
        outcomes[
            way, "clean" if (status, complaints) == (WAYS[way], "") else f"{status} {complaints}"
        ] += 1
    for (way, outcome), times in outcomes.items():
        print(f"{way}: {outcome}, {times} times")


if __name__ == "__main__":
    main()
