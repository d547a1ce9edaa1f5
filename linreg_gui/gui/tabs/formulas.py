"""The five stages' formulas, typeset in the HTML that Qt can draw.

A formula is written with [top|bottom] for a fraction, _x for a subscript, ^x for a power.
"""

import re

from linreg_gui.core.training.settings import Settings
from linreg_gui.gui.state.frame import DATA, GRADIENT, LOSS, PREDICTION

UPDATES = {
    "gd": ["W ← W − η [∂L|∂W]", "b ← b − η [∂L|∂b]"],
    "momentum": ["v ← β v + g", "w ← w − η v"],
    "nesterov": ["v ← β v + g", "w ← w − η (g + β v)"],
    "rmsprop": ["s ← 0.9 s + 0.1 g^2", "w ← w − η [g|√s + ε]"],
    "adam": [
        "m ← β m + (1 − β) g",
        "s ← 0.999 s + 0.001 g^2",
        "w ← w − η [m / (1 − β^t)|√(s / (1 − 0.999^t)) + ε]",
    ],
}


def formulas(stage: int, settings: Settings) -> list[str]:
    half = settings.loss == "half-mse"
    if stage == DATA:
        if not settings.standardize:
            return ["X,  y"]
        return ["x ← [x − μ|σ]" if settings.fit_intercept else "x ← [x|σ]"]
    if stage == PREDICTION:
        return ["ŷ = X W + b" if settings.fit_intercept else "ŷ = X W"]
    if stage == LOSS:
        ridge = " + λ_2 Σ w_j^2" if settings.l2 else ""
        lasso = " + λ_1 Σ ∣w_j∣" if settings.l1 else ""
        return ["e = ŷ − y", f"L = [1|{'2n' if half else 'n'}] Σ e_i^2{ridge}{lasso}"]
    if stage == GRADIENT:
        factor = "[1|n]" if half else "[2|n]"
        ridge = " + 2 λ_2 W" if settings.l2 else ""
        bias = [f"[∂L|∂b] = {factor} Σ e_i"] * settings.fit_intercept
        return [f"[∂L|∂W] = {factor} X^T e{ridge}", *bias]
    rule = UPDATES[settings.optimizer]
    if settings.optimizer == "gd" and not settings.fit_intercept:
        rule = rule[:1]
    return rule + ["w ← sign(w) · max(∣w∣ − τ, 0)"] * bool(settings.l1)


def typeset(lines: list[str], colour: str, pixels: int) -> str:
    """Side by side, two to a row. Only a table can stack a fraction in Qt's rich text."""
    style = f"font-family: serif; font-size: {pixels}px; white-space: pre"
    bar = f"border-bottom: 1px solid {colour}"
    tables = []
    for start in range(0, len(lines), 2):
        top = bottom = ""
        for index, part in enumerate(
            re.split(r"\[(.*?)\]", "        ".join(lines[start : start + 2]))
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
    text = re.sub(r"(?<![a-z])([a-zA-SU-Zŷηβλεμστ])(?![a-z])", r"<i>\1</i>", text)
    return re.sub(
        r"([_^])(<i>.</i>|.)",
        lambda found: "<{0}>{1}</{0}>".format("sub" if found[1] == "_" else "sup", found[2]),
        text,
    )
