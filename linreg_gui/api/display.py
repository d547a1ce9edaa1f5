"""A model's equation and table, for a notebook."""

from html import escape

from linreg_gui.core.analysis.model import Fit
from linreg_gui.core.base.text import number_style
from linreg_gui.core.data.formula import Formula
from linreg_gui.core.explain.describe import signed_terms
from linreg_gui.core.explain.tables import Cell, ResultTable, weight_rows
from linreg_gui.files.exports.report import table_html


@number_style()
def model_html(formula: Formula, fit: Fit, logged: bool, intercept: bool, status: str) -> str:
    """`fit` is in the terms as they were fitted."""
    labels = formula.names(typeset=True)
    parts = signed_terms(labels, fit.weights, intercept)
    equation = ("log ŷ = " if logged else "ŷ = ") + " ".join(
        f"{w}·{t}" if t else w for w, t in parts
    )
    names = [*labels, "(intercept)"][: len(parts)]
    rows: list[list[Cell]] = [
        [name, *row[1:]] for name, row in zip(names, weight_rows(fit), strict=False)
    ]
    table = ResultTable(["term", "weight", "least squares", "standard error", "t", "p"], rows)
    # Notebooks would otherwise take what stands between two dollar signs for mathematics.
    text = f"<p><b>{escape(equation)}</b></p><p>{escape(status)}</p>{table_html(table)}"
    return f'<div class="tex2jax_ignore mathjax_ignore">{text.replace("$", "<span>$</span>")}</div>'
