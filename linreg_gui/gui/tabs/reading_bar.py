"""The row of controls that overrule the reader."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from linreg_gui.core.base.translation import tr
from linreg_gui.files.reading import ENCODINGS, ReadOptions
from linreg_gui.gui.kit.layouts import column, holding, row
from linreg_gui.gui.kit.widgets import Choice, described, label, set_quietly, spin
from linreg_gui.gui.state.document import Source

NOTHING_POINTED_AT = {"range": None, "header_row": None, "header_rows": None, "skip_rows": ()}


class ReadingBar(QWidget):
    def __init__(self, override: Callable[..., None]) -> None:
        """`override` takes fields of ReadOptions as keywords."""
        super().__init__()
        self._override = override
        self._names: dict[str, dict[Any, str]] = {
            "sheet": {},
            "separator": {",": ",", ";": ";", "\t": tr("tab"), " ": tr("spaces"), "|": "|"},
            "decimal": {".": "1.5", ",": "1,5"},
            "encoding": {name: name for name in ENCODINGS},
            "date_order": {
                "dmy": tr("day first"),
                "mdy": tr("month first"),
                "ymd": tr("year first"),
            },
        }
        titles = {
            "sheet": (tr("Sheet"), tr("The workbook's sheet to read.")),
            "separator": (tr("Separator"), tr("What stands between two cells.")),
            "decimal": (tr("Decimal mark"), tr("How the file writes one and a half.")),
            "encoding": (tr("Encoding"), tr("Change this if letters look wrong.")),
            "date_order": (tr("Dates"), tr("Whether 01/02 is in February or in January.")),
        }
        self._choices = {
            key: Choice(key, name, tip, partial(self._choose, key), letters=7)
            for key, (name, tip) in titles.items()
        }
        self._header_row = spin(
            "header_row",
            tr("Header row"),
            tr("The row that holds the column names; 0 if there is none."),
            -1,
            9_999_999,
            lambda value: override(header_row=None if value < 0 else value, header_rows=None),
        )
        self._header_row.setMinimumWidth(92)  # its size hint does not follow the special text
        self._range = described(
            QLineEdit(), "range", tr("Range"), tr("The cells to read, such as A10:D40.")
        )
        self._range.editingFinished.connect(
            lambda: override(range=self._range.text().strip() or None)
        )
        self._lists = {
            "missing": described(
                QLineEdit(placeholderText="-999; none"),
                "missing",
                tr("More missing markers"),
                tr("Cells that mean a gap, separated by semicolons."),
            ),
            "real": described(
                QLineEdit(),
                "real",
                tr("Real values"),
                tr("Cells that only look like a gap or a total, separated by semicolons."),
            ),
        }
        for key, field in self._lists.items():
            field.editingFinished.connect(partial(self._set_list, key))
        controls = [*self._choices.values(), self._range, self._header_row, *self._lists.values()]
        self._boxes = {
            c.objectName(): holding(column(label(c.accessibleName(), "hint"), c, spacing=1))
            for c in controls
        }
        self.setLayout(row(*self._boxes.values(), spacing=8))

    def show_source(self, source: Source) -> None:
        given, outline = source.options, source.outline
        sheets = outline.sheet.sheets if outline else ()
        known = outline.sheet.options if outline else ReadOptions()
        used = source.reading.used if source.reading else known
        self._names["sheet"] = {name: name for name in sheets or filter(None, [given.sheet])}
        for key, choice in self._choices.items():
            names, found = self._names[key], getattr(used, key)
            decided = found is not None and getattr(given, key) is None
            choice.offer([(None, _automatic(decided and names.get(found, found))), *names.items()])
            choice.show_value(getattr(given, key))
        self._boxes["sheet"].setVisible(bool(self._names["sheet"]))
        is_text = outline is None or known.separator is not None
        self._boxes["separator"].setVisible(is_text)
        self._boxes["encoding"].setVisible(is_text and source.kind == "file")
        self._boxes["header_row"].setVisible(outline is None or not outline.sheet.names)
        self._boxes["real"].setVisible(bool(given.real))
        found_row = given.header_row is None and used.header_row is not None
        self._header_row.setSpecialValueText(_automatic(found_row and str(used.header_row)))
        set_quietly(self._header_row, -1 if given.header_row is None else given.header_row)
        self._range.setText(given.range or "")
        self._range.setPlaceholderText(_automatic(outline and outline.chosen))
        for key, field in self._lists.items():
            field.setText("; ".join(getattr(given, key)))

    def _choose(self, key: str, value: Any) -> None:
        if key in ("sheet", "separator"):  # the cells that the user pointed at are gone
            self._override(**{key: value}, **NOTHING_POINTED_AT)
        else:
            self._override(**{key: value})

    def _set_list(self, key: str) -> None:
        words = (word.strip() for word in self._lists[key].text().split(";"))
        self._override(**{key: tuple(filter(None, words))})


def _automatic(found: object) -> str:
    return f"{tr('auto')}: {found}" if found else tr("auto")
