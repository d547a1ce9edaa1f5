"""F tests between the current run and the kept ones whose terms it has, or that have its terms."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from linreg_gui.core.analysis.inference import nested_test
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.text import listing
from linreg_gui.core.explain.notes import f_text
from linreg_gui.core.project.project import KeptRun


def nested_notes(current: KeptRun, others: Iterable[KeptRun]) -> Iterator[Message]:
    seen = {current.run.dataset.terms}
    for other in others:
        if other.run.spec.table is current.run.spec.table and other.run.dataset.terms not in seen:
            seen.add(other.run.dataset.terms)
            smaller, larger = sorted((current, other), key=lambda k: k.run.problem.free_weights)
            known = set(smaller.run.dataset.labels)
            added = [term for term in larger.run.dataset.labels if term not in known]
            with suppress(InputError):  # they are not nested
                yield say(
                    "Run {larger} against run {smaller} by least squares, adding {terms}: {test}",
                    larger=larger.colour + 1,
                    smaller=smaller.colour + 1,
                    terms=listing(added, most=4) or "b",
                    test=f_text(nested_test(smaller.run.problem, larger.run.problem)),
                )
