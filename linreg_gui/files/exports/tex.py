"""Any text, and the app's formulas, as LaTeX in plain ASCII that every engine compiles."""

import re
import unicodedata

from linreg_gui.core.base.text import LEFT_TO_RIGHT_MARK

# A letter that the font lacks is shown by its code.
PREAMBLE = r"""\providecommand\uchar[1]{\ifdefined\Umathcode\iffontchar\font"#1 \char"#1\relax
  \else{\tiny[U+#1]}\fi\else{\tiny[U+#1]}\fi}"""

_MATH = {
    **{"−": "-", "′": "'", "∣": "|", "<": "<", ">": ">", "|": "|", "{": r"\{", "}": r"\}"},
    **{"×": r"\times", "·": r"\cdot", "∂": r"\partial", "Σ": r"\sum", "∞": r"\infty"},
    **{"←": r"\leftarrow", "→": r"\rightarrow", "≤": r"\le", "≥": r"\ge", "≈": r"\approx"},
    **{"±": r"\pm", "…": r"\ldots", "⋮": r"\vdots", "÷": r"\div", "~": r"\sim"},
    **{"ŷ": r"\hat{y}", "½": r"\frac{1}{2}", "ℓ": r"\ell", "√": r"\surd", "ε": r"\varepsilon"},
    **{"°": r"{}^\circ", "µ": r"\mu", "£": r"\mathsterling", "$": r"\mathdollar"},
    "\\": r"\backslash",
}
_TEXT = {
    **{c: f"\\{c}" for c in "#%&_"},
    **{c: f"{{{c}}}" for c in "-[]*`'"},  # or they would join their neighbours
    **{"^": r"\^{}", '"': r'\texttt{"}', "“": "``", "”": "''", "„": ",,", "–": "--", "’": "'"},
    **{"ß": r"\ss{}", "æ": r"\ae{}", "Æ": r"\AE{}", "ø": r"\o{}", "Ø": r"\O{}", "œ": r"\oe{}"},
    **{"ł": r"\l{}", "Ł": r"\L{}", "ı": r"\i{}", "€": "EUR"},
}
_MARKS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"
_ACCENTS = dict(zip(_MARKS, "`'^~=u.\"rHvc", strict=True))
_GREEK = "αβγδζηθικλμνξπρστυφχψωΓΔΘΛΞΠΥΦΨΩ"  # that TeX has a name for


def tex_text(text: str) -> str:
    return "".join(map(_letter, unicodedata.normalize("NFC", text)))


def tex_formula(formula: str) -> str:
    """From the notation of `core.explain.formulas`."""
    formula = re.sub(r"\[(.*?)\|(.*?)\]", r"\\frac{\1}{\2}", formula)
    formula = re.sub(r"(?<![\\a-z])[a-z]{3,}", r"\\mathrm{\g<0>}", formula).replace("  ", r"\quad ")
    return "".join(c if c.isascii() else f"{_symbol(c)} " for c in formula)


def _symbol(letter: str) -> str | None:
    if letter not in _GREEK:
        return _MATH.get(letter)
    name = unicodedata.name(letter).split()[-1].replace("LAMDA", "LAMBDA")
    return "\\" + (name.lower() if letter.islower() else name.title())


def _letter(letter: str) -> str:
    if letter == LEFT_TO_RIGHT_MARK:
        return ""
    if letter.isspace() or unicodedata.category(letter) == "Cc":
        return " "
    if symbol := r"\Sigma" if letter == "Σ" else _symbol(letter):
        return f"\\ensuremath{{{symbol}}}"
    if letter in _TEXT or letter.isascii():
        return _TEXT.get(letter, letter)
    kind = unicodedata.decomposition(letter).split(" ")[0]
    base, *marks = list(unicodedata.normalize("NFKD", letter))
    if kind in ("<sub>", "<super>"):
        return f"\\text{kind[1:-1]}script{{{tex_text(base + ''.join(marks))}}}"
    if base.isascii() and base.isalpha() and len(marks) == 1 and marks[0] in _ACCENTS:
        return f"\\{_ACCENTS[marks[0]]}{{{base}}}"
    return f"\\uchar{{{ord(letter):04X}}}"
