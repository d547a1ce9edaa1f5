"""The words that label a row of totals, means or other statistics."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from linreg_gui.core.base.arrays import Floats

Statistic = Callable[[Floats], Any]  # may give several accepted values
LONGEST_LABEL = 60  # letters

SURE = (  # these mean nothing else
    r"(?:grand|sub|sous)[- ]?totals?|total (?:général|general|geral)|totals|totaal|totalt|world"
    r"|(?:.* )?(?:insgesamt|gesamt|zusammen|summe|ogółem|celkem|yhteensä|összesen|toplam|всего)"
    r"|gesamt(?:summe|ergebnis)|zwischensumme|razem|итого(?: .*)?|.*[合总小]计|.*[合総總小]計|総数"
    r"|全[国國]|[합총소]계|mean|avg|ø|mittelwert|durchschnitt|moyenne|promedio|среднее|均值|평균"
    r"|平均[值値数分]?|st(?:d|andard)?\.? ?(?:dev(?:iation|\.[sp])?|err(?:or)?)|stabw|écart[- ]type"
    r"|standard(?:abweichung|fehler)|desviación (?:estándar|típica)|标准[差误]|標準偏差|표준편차"
    r"|varian(?:ce|z)|方差|中位数|最[大小]值|极差|spannweite|\w+ quartile"
)
SUM = r"total[ei]?s?|sum|summ?a|somme|soma|overall"  # also a firm, an eclipse or a person
NO_SUM = "(?i)firm|compan|brand|marque|operator|supplier|shell|partial|parcial|annular"
_PART = rf"{SUM}|sub-?total|(?:zwischen)?summe|gesamt|ergebnis|totaal|итог|汇总|集計|요약"
GROUP = rf"(?:{_PART})[ :(_-].*|.*[ ,(_-](?:{_PART})"
MEAN = (  # also a grade or a film
    r"(?:.+[ (_-])?(?:mean|average|avg|mittel(?:wert)?|durchschnitt|moyenne|m[eé]dia|promedio"
    r"|gemiddelde?|średnia|průměr|ortalama|среднее|平均[值値]?)(?:[ :(_-].*)?"
)
# People, states and quarters go by these too.
SHORT: dict[str, Statistic] = {
    r"s\.?d|std": lambda values: [values.std(ddof=1), values.std()],
    "var": lambda values: [values.var(ddof=1), values.var()],
    "sem?": lambda values: values.std(ddof=1) / np.sqrt(len(values)),
    "m[eé]dian[ae]?": np.median,
    "min(?:imum)?|lowest": np.min,
    "max(?:imum)?|highest": np.max,
    "q[13]": lambda values: np.percentile(values, [25, 75]),
    "range": np.ptp,
    "count|n|anzahl|计数": len,
}
ANY_SHORT = "|".join(SHORT)
_FORM = r"(?i)^[\s*(-]*(?:{})[\s:.*)：]*$"
LABEL = _FORM.format("|".join([SURE, SUM, GROUP, MEAN, ANY_SHORT, "(?:all|both)(?: .*)?|ensemble"]))


def is_label(word: str) -> bool:
    return len(word) < LONGEST_LABEL and bool(re.match(LABEL, word))


def says(words: str, label: str) -> bool:
    """Whether the label is one of these words, apart from case and punctuation."""
    return bool(re.match(_FORM.format(words), label))


def statistic_named(label: str) -> Statistic | None:
    return next((statistic for words, statistic in SHORT.items() if says(words, label)), None)
