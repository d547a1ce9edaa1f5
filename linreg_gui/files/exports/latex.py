"""A LaTeX document with the equation, the coefficients and the steps of one update."""

import re
from typing import BinaryIO

from linreg_gui.core.base.text import number_style
from linreg_gui.core.base.translation import tr
from linreg_gui.core.descent.state import Cursor
from linreg_gui.core.explain import describe, remarks
from linreg_gui.core.explain.formulas import STAGES, formulas
from linreg_gui.core.explain.stages import STAGE_NAMES, Stages
from linreg_gui.core.explain.tables import ResultTable, cell_text, coefficient_table, owner_of_tests
from linreg_gui.core.explain.walkthrough import walk
from linreg_gui.core.training.moment import Moment
from linreg_gui.files.exports.report import outcome_sentence, title_of
from linreg_gui.files.exports.subject import Subject
from linreg_gui.files.exports.tex import PREAMBLE, tex_formula, tex_text

MOST_COLUMNS = 5  # of numbers, side by side
LONGEST_NAME = 120


@number_style()
def write_latex(stream: BinaryIO, subject: Subject) -> None:
    moment = subject.project.moment
    parts = describe.terms_of(moment.problem, moment.weights)
    terms = [
        f"\\mbox{{{tex_text(weight)}}}" + (tex_text(f"·{term}") if term else "")
        for weight, term in parts
    ]
    about_tests = [owner_of_tests(moment.problem), *remarks.on_tests(moment)]
    lines = [
        r"\documentclass{article}",
        r"\usepackage{array,longtable}",
        r"\usepackage[margin=2cm]{geometry}",
        PREAMBLE,
        r"\renewcommand{\arraystretch}{1.2}",
        r"\begin{document}\raggedright",
        f"\\section*{{{tex_text(title_of(subject.project))}}}",
        tex_text(describe.left_side(moment.run.dataset)),
        *terms,
        "",
        r"\medskip " + tex_text(outcome_sentence(moment)),
        f"\\subsection*{{{tex_text(tr('Coefficients'))}}}",
        *_tables(coefficient_table(moment)),
        *(tex_text(str(note)) for note in about_tests),
    ]
    if moment.plan:
        # At the end nothing moves, so the first epoch is worked through instead.
        lines += _worked_epoch(Moment(moment.run, Cursor(0)) if moment.is_final else moment)
    stream.write("\n".join([*lines, r"\end{document}", ""]).encode("ascii"))


def _worked_epoch(walked: Moment) -> list[str]:
    epoch = walked.cursor.epoch
    heading = tr("From epoch {epoch} to {next}", epoch=epoch, next=epoch + 1)
    lines = [f"\\subsection*{{{tex_text(heading)}}}"]
    stages = Stages(walk(walked))
    for index in STAGES:
        stage = stages[index]
        lines += [
            f"\\paragraph{{{index + 1}. {tex_text(str(STAGE_NAMES[index]))}}}",
            tex_text(str(stage.sentence)),
        ]
        lines += [f"\\[ {tex_formula(line)} \\]" for line in formulas(index, walked.problem)]
        lines += [line for grid in stage.grids for line in _tables(grid)]
        lines += [tex_text(line) + r"\par" for line in stage.worked]
    return lines


def _tables(table: ResultTable) -> list[str]:
    """A wide one is split, and each part repeats the first column."""
    lines = []
    rows = [
        [str(header) for header in table.headers],
        *([*map(cell_text, row)] for row in table.rows),
    ]
    for start in range(1, len(table.headers), MOST_COLUMNS):
        head, *body = (
            [_cell(text) for text in (row[0], *row[start : start + MOST_COLUMNS])] for row in rows
        )
        numbers = r">{\raggedleft\arraybackslash}p{2.25cm}" * (len(head) - 1)
        lines.append(
            r"{\small\begin{longtable}{>{\raggedright\arraybackslash}p{3.6cm}" + numbers + "}"
        )
        lines.append(" & ".join(head) + r" \\ \hline \endhead")
        lines += [*(" & ".join(row) + r" \\" for row in body), r"\end{longtable}}"]
    return lines


def _cell(text: str) -> str:
    """A long word may break."""
    text = text if len(text) <= LONGEST_NAME else text[:LONGEST_NAME] + "…"
    return r"\allowbreak{}".join(
        map(tex_text, re.findall(r"\s*(?:\S{1,13}[\W_]|\S{1,14})?", text)[:-1])
    )
