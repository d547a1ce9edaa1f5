"""Formulas, typeset in the HTML that Qt can draw."""

import re
from html import escape

from linreg_gui.core.base.text import with_decimal_mark


def typeset(lines: list[str], colour: str, pixels: int, in_a_row: int = 2) -> str:
    """Only a table can stack a fraction in Qt's rich text."""
    style = f"font-family: serif; font-size: {pixels}px; white-space: pre"
    bar = f"border-bottom: 1px solid {colour}"
    tables = []
    for start in range(0, len(lines), in_a_row):
        top = bottom = ""
        for index, part in enumerate(
            re.split(r"\[(.*?)\]", "        ".join(lines[start : start + in_a_row]))
        ):
            if index % 2:
                above, below = map(_letters, part.split("|"))
                top += f'<td align="center" style="{style}; {bar}">{above}</td>'
                bottom += f'<td align="center" style="{style}">{below}</td>'
            elif part:
                top += f'<td rowspan="2" valign="middle" style="{style}">{_letters(part)}</td>'
        rows = f"<tr>{top}</tr><tr>{bottom}</tr>"
        tables.append(f'<table align="center" style="border-collapse: collapse">{rows}</table>')
    return "".join(tables)


def _letters(text: str) -> str:
    """Variables lean; words, digits and the transpose stand upright."""
    text = re.sub(r"(?<![a-z])([a-zA-SU-Zŷηβδλεμστ])(?![a-z])", r"<i>\1</i>", escape(text))
    text = with_decimal_mark(text)
    return re.sub(
        r"([_^])(<i>.</i>|\{.*?\}|.)",
        lambda at: "<{0}>{1}</{0}>".format("sub" if at[1] == "_" else "sup", at[2].strip("{}")),
        text,
    )
