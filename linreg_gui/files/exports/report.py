"""One HTML file with the equation, the tables and the figures."""

from base64 import b64encode
from html import escape
from typing import BinaryIO

from linreg_gui.core.analysis import statistics
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain import describe, notes, tables
from linreg_gui.core.explain.advice import advise, choice_of_optimizer
from linreg_gui.core.explain.tables import ResultTable, cell_text
from linreg_gui.files.exports.subject import Subject

STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2330; max-width: 72rem; margin: 2rem auto;
  padding: 0 1rem }
.equation { font-size: 1.3rem; background: #f1f4f9; padding: .8rem 1rem; border-radius: 8px }
.unfinished { background: #fff3d6; padding: .6rem 1rem; border-radius: 8px }
.table { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .7rem; border-bottom: 1px solid #d9dee7; text-align: right }
th:first-child, td:first-child { text-align: left }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(24rem, 1fr)); gap: 1rem }
figure { margin: 0 } img { width: 100% }
"""


def write_report(stream: BinaryIO, subject: Subject) -> None:
    moment, data = subject.project.moment, subject.project.data
    run, epoch, problem, status = moment.run, moment.cursor.epoch, moment.problem, moment.status
    title = escape(f"{run.dataset.target} · {data.table.name}")
    equation = describe.equation(run.dataset.terms, moment.weights, problem.settings.fit_intercept)
    outcome = tr(
        "Epoch {epoch}: {status}. Settings: {settings}. Rows used: {rows}.",
        epoch=epoch,
        status=describe.status_text(status),
        settings=describe.settings_text(run, epoch),
        rows=len(run.dataset.y),
    )
    advice = advise(run) if epoch == run.last_epoch else None
    choice = choice_of_optimizer(run)
    remarks = [
        data.about,
        choice.sentence if choice else "",
        notes.nearness_note(moment),
        notes.shift_note(run.dataset),
        advice.sentence if advice else "",
        *data.table.notes,
        *notes.row_notes(run.dataset),
        *notes.term_notes(problem),
        statistics.why_no_inference(problem),
    ]
    figures = [
        f'<figure><img alt="{escape(name)}" '
        f'src="data:image/png;base64,{b64encode(png).decode()}"></figure>'
        for name, png in subject.figures().items()
    ]
    page = [
        '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
        f"<title>{title}</title><style>{STYLE}</style><h1>{title}</h1>",
        f'<p class="equation">{escape(equation)}</p>',
        f'<p class="{"finished" if status == "converged" else "unfinished"}">{escape(outcome)}</p>',
        *(f"<p>{escape(str(remark))}</p>" for remark in remarks if remark),
        _table(tr("Coefficients"), tables.coefficient_table(moment)),
        _table(tr("Goodness of fit"), tables.metric_table(moment)),
        f'<h2>{escape(tr("Figures"))}</h2><div class="figures">{"".join(figures)}</div>',
    ]
    stream.write("\n".join(page).encode())


def _table(title: str, table: ResultTable) -> str:
    head = "".join(f"<th>{escape(str(header))}</th>" for header in table.headers)
    body = "".join(
        "<tr>" + "".join(f"<td>{escape(cell_text(cell))}</td>" for cell in row) + "</tr>"
        for row in table.rows
    )
    return f'<h2>{escape(title)}</h2><div class="table"><table><tr>{head}</tr>{body}</table></div>'
