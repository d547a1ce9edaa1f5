"""All that the Results tab needs a pass over the rows for, so that another thread can make it."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from linreg_gui.core.analysis.evidence import evidence_of
from linreg_gui.core.analysis.inference import normal_quantiles
from linreg_gui.core.analysis.influence import Influence, influence, influential_rows
from linreg_gui.core.base.arrays import Floats, Ints, sample_rows
from linreg_gui.core.base.progress import Progress, unobserved
from linreg_gui.core.explain.tables import ResultTable, metric_table
from linreg_gui.core.training.moment import Moment

MOST_POINTS = 2000
MOST_MARKED = 25
_KNOWN: WeakKeyDictionary[object, Influence] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Checkup:
    moment: Moment
    metrics: ResultTable
    rows: Ints  # those to draw: a sample, and the influential ones
    influential: Ints
    influence: Influence  # this and the next two have a number for each of `rows`
    fitted: Floats
    quantiles: Floats  # of the normal distribution, at each residual's rank among all the rows
    spread: float  # of all the residuals
    mean: float


@np.errstate(all="ignore")
def checkup(moment: Moment, progress: Progress = unobserved) -> Checkup:
    problem = moment.problem
    dataset = moment.run.dataset
    if (known := _KNOWN.get(problem.least_squares)) is None:
        _KNOWN.clear()  # kept runs must not each hold numbers for every row
        known = _KNOWN[problem.least_squares] = influence(problem)
    evidence_of(moment.problem)  # which keeps it for the table of coefficients
    progress(0.5)
    marked = influential_rows(known.cook, problem.train.n, MOST_MARKED)
    rows = np.union1d(sample_rows(dataset.rows.n, MOST_POINTS), marked)
    every = dataset.rows.residuals(moment.weights)
    ranks = np.argsort(np.argsort(every[rows]))
    if len(every) > len(rows):  # so that drawing a sample does not bend the plot
        ranks = np.searchsorted(np.sort(every), every[rows])
    return Checkup(
        moment,
        metric_table(moment),
        rows,
        marked,
        Influence(*(part[rows] for part in known)),
        dataset.rows.part(rows).X @ moment.weights[:-1] + moment.weights[-1],
        normal_quantiles(ranks.astype(float), len(every)),
        dataset.rows.spread(every),
        float(dataset.rows.mean(every)),
    )
