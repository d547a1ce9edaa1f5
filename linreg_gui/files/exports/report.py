"""One HTML file with the equation, the tables and the figures."""

from base64 import b64encode
from collections.abc import Iterable
from html import escape
from itertools import chain, repeat
from typing import BinaryIO

from linreg_gui.core.base.text import isolated, number_style
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain import describe, remarks, tables
from linreg_gui.core.explain.tables import ResultTable, cell_text
from linreg_gui.core.project.project import Project
from linreg_gui.core.training.moment import Moment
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
# Qt's rich text knows only a little CSS.
PAPER_STYLE = """
h1 { font-size: x-large } h2 { font-size: large; margin: 14px 0 4px }
.equation { font-size: large; background-color: #f1f4f9 } .unfinished { background-color: #fff3d6 }
p { margin: 5px 0 } table { border-collapse: collapse }
th, td { font-size: small; padding: 2px 4px; border-bottom: 1px solid #c3cad6 }
td { white-space: nowrap } th { vertical-align: bottom }
"""


def write_report(stream: BinaryIO, subject: Subject) -> None:
    figures = "".join(
        f'<figure><img alt="{escape(name)}" '
        f'src="data:image/png;base64,{b64encode(png).decode()}"></figure>'
        for name, png in subject.figures().items()
    )
    head = page_head(title_of(subject.project), STYLE)
    below = f'<h2>{escape(tr("Figures"))}</h2><div class="figures">{figures}</div>'
    stream.write("\n".join([head, _text(subject), below]).encode())


def write_pdf(stream: BinaryIO, subject: Subject) -> None:
    stream.write(subject.pdf([f"<style>{PAPER_STYLE}</style>{_text(subject)}"], with_figures=True))


def title_of(project: Project) -> str:
    return f"{project.run.dataset.target} · {project.data.table.name}"


def outcome_sentence(moment: Moment) -> str:
    return tr(
        "Epoch {epoch}: {status}. Settings: {settings}. Rows used: {rows}.",
        epoch=moment.cursor.epoch,
        status=describe.outcome_text(moment),
        settings=describe.settings_text(moment.run, moment.cursor.epoch),
        rows=moment.run.dataset.rows.n,
    )


def page_head(title: str, style: str) -> str:
    return (
        '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f"<title>{escape(title)}</title><style>{style}</style>"
    )


@number_style()
def _text(subject: Subject) -> str:
    moment = subject.project.moment
    data = subject.project.data
    problem = moment.problem
    status = moment.status
    equation = describe.equation(problem, moment.weights)
    said = [
        data.about,
        *remarks.on_training(moment),
        *data.table.notes,
        *remarks.on_data(problem),
        *remarks.on_tests(moment),
        tables.owner_of_tests(problem),
    ]
    look = "finished" if status in ("converged", "stopped_early") else "unfinished"
    page = [
        f'<h1 dir="ltr">{escape(isolated(title_of(subject.project)))}</h1>',
        f'<p class="equation" dir="ltr">{escape(equation)}</p>',
        f'<p class="{look}">{escape(outcome_sentence(moment))}</p>',
        *(f"<p>{escape(isolated(str(remark)))}</p>" for remark in said if remark),
        _table(tr("Coefficients"), tables.coefficient_table(moment)),
        _table(tr("Goodness of fit"), tables.metric_table(moment)),
    ]
    return "\n".join(page)


def _table(title: str, table: ResultTable) -> str:
    return f'<h2>{escape(title)}</h2><div class="table">{table_html(table)}</div>'


def table_html(table: ResultTable, digits: int = 5, even: bool = False) -> str:
    def line(tag: str, texts: Iterable[str]) -> str:
        sides = chain(["left"], repeat("right"))
        return "".join(
            f'<{tag} align="{s}">{escape(isolated(t))}</{tag}>'
            for s, t in zip(sides, texts, strict=False)
        )

    rows = (line("td", (cell_text(cell, digits) for cell in row)) for row in table.rows)
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    head = line("th", map(str, table.headers))
    head = head.replace("<th ", f'<th width="{100 // len(table.headers)}%" ') if even else head
    return f'<table width="100%"><thead><tr>{head}</tr></thead>{body}</table>'
