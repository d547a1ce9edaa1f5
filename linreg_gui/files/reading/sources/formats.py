"""What a sheet holds besides its values."""

import re
from collections.abc import Callable, Collection
from typing import Any, Literal, NamedTuple
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from linreg_gui.files.reading.options import Area, column_index
from linreg_gui.files.reading.sources.sheet import HEAD_ROWS, Place

TimeKind = Literal["clock", "elapsed"]  # h:mm, and [h]:mm


class Formats(NamedTuple):
    percent: Collection[Place] = ()
    unsaved: Collection[Place] = ()  # formulas without a stored value
    merged: Collection[Area] = ()
    clocks: Collection[tuple[Place, float]] = ()  # shown as h:mm, each with its number of days


# The number formats that every workbook has without listing them.
_BUILT_IN = {"9": "0%", "10": "0.00%"} | dict.fromkeys(("18", "19", "20", "21", "45", "47"), "h:mm")
# The rest of a cell, up to its stored value if that is a number.
_VALUE = r"[^>]*>\s*(?:<(?:\w+:)?f\b[^<]*(?:</[\w:]*f>\s*)?)?(?:<[\w:]*v>(\d+\.?\d*)<)?"
# The rest of a cell with a formula that gives no text, up to its stored value.
_FORMULA = r'(?![^>]*t="str")[^>]*>\s*<(?:\w+:)?f\b[^<]*(?:</[\w:]*f>\s*)?(?:<[\w:]*v>([^<]*))?'


def xls_formats(book: Any, sheet: Any) -> Formats:
    codes = {key for key, found in book.format_map.items() if _is_percent(found.format_str or "")}
    styles = {style.xf_index for style in book.xf_list if style.format_key in codes}
    merged = [Area(*cells) for cells in sheet.merged_cells]
    places = ((r, c) for r in range(sheet.nrows if styles else 0) for c in range(sheet.ncols))
    percent = {place for place in places if sheet.cell_xf_index(*place) in styles}
    return Formats(percent, merged=merged)


def zipped_formats(archive: ZipFile, sheet: str) -> Formats:
    def part(name: str) -> Element:
        return fromstring(archive.read(name) if name in archive.namelist() else "<absent/>")

    if "xl/workbook.xml" not in archive.namelist():
        is_ods = "content.xml" in archive.namelist()
        return Formats(_ods_percent(archive, sheet) if is_ods else ())
    book = part("xl/workbook.xml")
    styles = part("xl/styles.xml")
    own = {_get(f, "numFmtId"): _get(f, "formatCode") for f in styles.iterfind("{*}numFmts/*")}
    codes = _BUILT_IN | own
    shown = [codes.get(_get(style, "numFmtId"), "") for style in styles.iterfind("{*}cellXfs/*")]
    link = next(_get(s, "id") for s in book.iterfind("{*}sheets/*") if s.get("name") == sheet)
    path = {r.get("Id"): _get(r, "Target") for r in part("xl/_rels/workbook.xml.rels")}[link]
    content = archive.read(path[1:] if path.startswith("/") else f"xl/{path}")

    def cells(form: str) -> dict[Place, bytes]:  # parsing the XML would take many times as long
        found = re.findall(rf'c (?=[^>]*?\br="([A-Z]+)(\d+)"){form}'.encode(), content)
        return {(int(row) - 1, column_index(column.decode())): x for column, row, x in found}

    def shown_as(fits: Callable[[str], bool]) -> dict[Place, bytes]:
        styles = "|".join(str(index) for index, code in enumerate(shown) if fits(code))
        return cells(rf'[^>]*?\bs="(?:{styles})"{_VALUE}') if styles else {}

    stored = cells(_FORMULA) if re.search(rb"f(?<=[<:]f)[ >/]", content) else {}
    merged = re.findall(rb'mergeCell ref="(\w+:\w+)', content[content.rfind(b"sheetData>") :])
    # Some programs store 0 for every formula, and ask the spreadsheet to compute them all.
    zeros = set(stored.values()) == {b"0"} and book.findall("{*}calcPr[@fullCalcOnLoad='1']")
    unsaved = [place for place, value in stored.items() if zeros or not value]
    clocks = shown_as(lambda code: time_kind(code) == "clock")
    return Formats(
        set(shown_as(_is_percent)),
        unsaved,
        [Area.named(name.decode()) for name in merged],
        [(place, float(days)) for place, days in clocks.items() if days],
    )


def _ods_percent(archive: ZipFile, sheet: str) -> set[Place]:
    content = archive.read("content.xml")
    tables = fromstring(content).iterfind(".//{*}table") if b'"percentage"' in content else ()
    places = set()
    row = 0
    chosen = (table for table in tables if _get(table, "name") == sheet)
    for line in (x for table in chosen for x in table.iterfind(".//{*}table-row")):
        top = row
        row = row + int(_get(line, "number-rows-repeated") or 1)
        column = 0
        for cell in line:
            left = column
            column = column + int(_get(cell, "number-columns-repeated") or 1)
            if _get(cell, "value-type") == "percentage":
                places |= {(r, c) for r in range(top, row)[:HEAD_ROWS] for c in range(left, column)}
    return places


def time_kind(code: str) -> TimeKind | None:
    """Of a number format that shows a time without a date."""
    if re.search(r"(?i)\[(?:h+|m+|s+)\]", code):
        return "elapsed"
    letters = _without_literals(code).lower()
    return "clock" if re.search("[hs]", letters) and not re.search("[dy]|mmm", letters) else None


def _is_percent(code: str) -> bool:
    return "%" in _without_literals(code)  # 0"%" shows 20 as 20%


def _without_literals(code: str) -> str:
    return re.sub(r'"[^"]*"|[\\_*].|\[[^\]]*\]', "", code)


def _get(element: Element, name: str) -> str:
    """An attribute in any namespace, since that differs between kinds of workbook."""
    return next((value for key, value in element.items() if key.split("}")[-1] == name), "")
