"""The settings as their controls show them."""

from dataclasses import replace
from typing import NamedTuple

from linreg_gui.core.project.no_run import NoRun
from linreg_gui.core.project.project import Project
from linreg_gui.core.settings.declarations import AUTO, Settings


class InForce(NamedTuple):
    asked: Settings  # with "cv" and "auto"
    settings: Settings  # with the numbers that were found for those
    method: str  # the optimiser's key
    has_batches: bool
    test_file: str


def in_force(project: Project) -> InForce:
    attempt = project.attempt
    asked = attempt.settings
    test_file = project.data.table.test_file
    if isinstance(attempt, NoRun):  # nothing can be found yet, so the defaults stand in
        usual = Settings()
        settings = replace(asked, **{key: getattr(usual, key) for key in asked.to_choose})
        method = "gd" if asked.optimizer == AUTO else asked.optimizer
        return InForce(asked, settings, method, asked.batch_size is not None, test_file)
    problem = attempt.problem
    return InForce(asked, problem.settings, problem.method, problem.batches > 1, test_file)
