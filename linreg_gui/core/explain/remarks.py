"""Which notes are said about a fit, and in what order. Every interface takes them from here."""

from collections.abc import Iterable

from linreg_gui.core.analysis.evidence import evidence_of
from linreg_gui.core.base.messages import Text
from linreg_gui.core.explain import notes
from linreg_gui.core.explain.advice import advise, choice_of_optimizer
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.training.moment import Moment


def on_data(problem: Problem) -> list[Text]:
    """What is known before training: about the terms, and about the rows."""
    return _said(
        [
            *notes.term_notes(problem),
            notes.dominance_note(problem),
            notes.shift_note(problem.dataset),
            *notes.row_notes(problem.dataset),
        ]
    )


def on_training(moment: Moment) -> list[Text]:
    """Why this optimiser, and what went wrong if the moment is the run's last."""
    run = moment.run
    is_last = moment.cursor.epoch in (run.last_epoch, run.final_epoch)
    choice = choice_of_optimizer(run)
    advice = advise(run) if is_last else None
    return _said(
        [
            choice.sentence if choice else None,
            notes.nearness_note(moment),
            advice.sentence if advice else None,
        ]
    )


def on_tests(moment: Moment, with_evidence: bool = True) -> list[Text]:
    """Validation and significance. Gathering the evidence of a robust fit may take a while."""
    validation = notes.validation_note(moment)
    if not with_evidence:
        return _said([validation])
    evidence = evidence_of(moment.problem)
    significance = notes.significance_note(evidence)
    return _said([validation, significance, *notes.inference_notes(evidence)])


def _said(remarks: Iterable[Text | None]) -> list[Text]:
    return [remark for remark in remarks if remark]
