"""The numbers of a run that a lesson's task can wait for. NaN meets no bound."""

from collections.abc import Callable
from math import nan

from linreg_gui.core.analysis.statistics import r_squared
from linreg_gui.core.settings.declarations import AUTO
from linreg_gui.core.training.moment import Moment


def _weight(moment: Moment, term: str | None) -> float:
    names = [*moment.run.dataset.terms, "b"]
    return float(moment.weights[names.index(term or names[0])]) if term in (*names, None) else nan


def _mse(moment: Moment, test: bool = False) -> float:
    return float(moment.problem.mse(moment.trained_weights, test))


def _setting(keyword: str) -> Callable[[Moment, str | None], float]:
    def measure(moment: Moment, _: str | None) -> float:
        value = getattr(moment.problem.settings, keyword)
        return nan if value == AUTO else value or 0  # δ has no number under another loss

    return measure


MEASURES: dict[str, Callable[[Moment, str | None], float]] = {
    "weight": _weight,
    "loss": lambda moment, _: moment.loss,
    "test_mse": lambda moment, _: _mse(moment, test=True),
    "r_squared": lambda moment, _: r_squared(moment.problem, _mse(moment)) or nan,
    "zeros": lambda moment, _: int((moment.weights[:-1] == 0).sum()),
    "rows": lambda moment, _: moment.problem.train.n,
    "epoch": lambda moment, _: moment.cursor.epoch,
    "converged_in": lambda m, _: m.run.last_epoch if m.run.outcome == "converged" else nan,
    "diverged": lambda moment, _: moment.status == "diverged",
    "learning_rate": lambda moment, _: moment.plan.rate if moment.plan else nan,
    **{
        key: _setting(key)
        for key in ("momentum", "huber_delta", "degree", "l2", "l1", "batch_size")
    },
}
