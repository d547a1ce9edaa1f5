"""Which cells of a sheet are shown as percentages. calamine gives values, but no formats."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import BinaryIO
from xml.etree import ElementTree

Place = tuple[int, int]  # row and column, from 0

_BUILT_IN = ("9", "10")  # 0% and 0.00%
_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')  # 0"%" shows 20 as 20%


def percent_cells(file: BinaryIO, sheet: str, rows: int) -> set[Place]:
    """Among the sheet's first `rows` rows."""
    if not zipfile.is_zipfile(file):
        return set(_in_xls(file, sheet, rows))
    with zipfile.ZipFile(file) as archive:
        find = _in_ods if "content.xml" in archive.namelist() else _in_xlsx
        return set(find(archive, sheet, rows))


def _is_percent(code: str) -> bool:
    return "%" in _LITERAL.sub("", code)


def _attribute(element: ElementTree.Element, name: str, default: str = "") -> str:
    """Whatever its namespace, which differs between transitional and strict workbooks."""
    return next((v for key, v in element.items() if key.rpartition("}")[2] == name), default)


def _in_xlsx(archive: zipfile.ZipFile, sheet: str, rows: int) -> Iterator[Place]:
    if "xl/styles.xml" not in archive.namelist():
        return
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    formats = dict.fromkeys(_BUILT_IN, "%") | {
        found.get("numFmtId", ""): found.get("formatCode", "")
        for found in styles.iterfind("{*}numFmts/*")
    }
    percent = {
        str(index)
        for index, style in enumerate(styles.iterfind("{*}cellXfs/*"))
        if _is_percent(formats.get(style.get("numFmtId", ""), ""))
    }
    if not percent:
        return
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/*")
    link = next(_attribute(found, "id") for found in sheets if found.get("name") == sheet)
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    part = next(found.get("Target", "") for found in links if found.get("Id") == link)
    row = -1
    with archive.open(part[1:] if part.startswith("/") else f"xl/{part}") as stream:
        for _, element in ElementTree.iterparse(stream):
            if element.tag.endswith("}row"):
                row, column = int(element.get("r", row + 2)) - 1, -1
                if row >= rows:
                    return
                for cell in element:
                    column = _column_index(cell.get("r", "")) if cell.get("r") else column + 1
                    if cell.get("s", "0") in percent:
                        yield row, column


def _column_index(reference: str) -> int:
    letters = reference.rstrip("0123456789")
    return sum((ord(letter) - 64) * 26**i for i, letter in enumerate(reversed(letters))) - 1


def _in_ods(archive: zipfile.ZipFile, sheet: str, rows: int) -> Iterator[Place]:
    content = archive.read("content.xml")
    if b'"percentage"' not in content:
        return
    name, row = "", 0
    for event, element in ElementTree.iterparse(io.BytesIO(content), ("start", "end")):
        if event == "start" and element.tag.endswith("}table"):
            name = _attribute(element, "name")
        elif event == "end" and element.tag.endswith("}table-row"):
            if name == sheet:
                below, column = row + int(_attribute(element, "number-rows-repeated", "1")), 0
                for cell in element:
                    after = column + int(_attribute(cell, "number-columns-repeated", "1"))
                    if _attribute(cell, "value-type") == "percentage":
                        for repeat in range(row, min(below, rows)):
                            yield from ((repeat, place) for place in range(column, after))
                    column = after
                if (row := below) >= rows:
                    return
            element.clear()


def _in_xls(file: BinaryIO, sheet: str, rows: int) -> Iterator[Place]:
    import xlrd

    file.seek(0)
    book = xlrd.open_workbook(
        file_contents=file.read(), formatting_info=True, on_demand=True, logfile=io.StringIO()
    )
    formats = {key: found.format_str or "" for key, found in book.format_map.items()}
    percent = {xf.xf_index for xf in book.xf_list if _is_percent(formats.get(xf.format_key, ""))}
    if percent:
        cells = book.sheet_by_name(sheet)
        for row in range(min(rows, cells.nrows)):
            yield from ((row, i) for i, c in enumerate(cells.row(row)) if c.xf_index in percent)
