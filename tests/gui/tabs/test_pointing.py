"""Pointing at a file's cells in the Table tab."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from tests.gui.driver import LEFT

FARMS = """\
Harvest,,,,,
,Weather,Crop,,,
kind,rain,yield,,quarter,sum
EU,510,4.1,,1,137
TA,620,4.9,,2,119
Gd,-999,3.8,,,
NA,700,5.6,,,
TA,450,3.1,,,
Gd,580,5.0,,,
Total,,26.5,,,
,,,,,
Last year,,,,,
kind,rain,yield,,,
TA,410,3.1,,,
TA,520,3.9,,,
TA,610,4.8,,,
"""
YIELDS = [4.1, 4.9, 3.8, 5.6, 3.1, 5.0, 26.5]


@pytest.fixture
def farms(app, tmp_path):
    (tmp_path / "farms.csv").write_text(FARMS)
    app.open(tmp_path / "farms.csv")
    app.press("Ctrl+5")
    return app["cells"]


def table(app):
    return app.session.project.data.table


def values(app, name):
    return table(app).column(name).values.tolist()


def spot(view, cell):
    return view.visualRect(view.model().index(int(cell[1:]) - 1, ord(cell[0]) - 65)).center()


def drag(app, widget, start, end):
    QTest.mousePress(widget, LEFT, pos=start)
    QTest.mouseMove(widget, end)
    QTest.mouseRelease(widget, LEFT, pos=end)
    app.settle()


def point(app, first, last=None):
    view = app["cells"]
    drag(app, view.viewport(), spot(view, first), spot(view, last or first))


def pick(app, text):
    (menu,) = [menu for menu in app.page.findChildren(QMenu) if menu.isVisible()]
    (action,) = [action for action in menu.actions() if action.text() == text]
    action.trigger()
    menu.close()
    app.settle()


def from_the_menu(app, cell, text):
    view = app["cells"]
    QTest.mouseClick(view.viewport(), Qt.MouseButton.RightButton, pos=spot(view, cell))
    view.customContextMenuRequested.emit(spot(view, cell))
    pick(app, text)


def test_the_chosen_table_is_marked_and_the_others_are_outlined(app, farms):
    model, theme = farms.model(), app.page.frame.theme
    assert [model.index(*at).data() for at in ((0, 0), (5, 1), (3, 5))] == [
        "Harvest",
        "-999",
        "137",
    ]
    picture = farms.viewport().grab().toImage()

    def left_edge(cell):
        box = farms.visualRect(farms.indexAt(spot(farms, cell)))
        return {
            picture.pixelColor(box.left() + 1, y).name() for y in range(box.top(), box.bottom())
        }

    accent, muted = QColor(theme.accent).name(), QColor(theme.muted).name()
    assert accent in left_edge("A5")
    assert muted in left_edge("A15") & left_edge("E4")
    assert not {accent, muted} & left_edge("A11")


def test_a_click_reads_another_table_and_undo_goes_back(app, farms):
    point(app, "B5")
    assert app.session.source.options.range is None
    point(app, "B15")
    assert (app["range"].text(), values(app, "yield")) == ("A13:C16", [3.1, 3.9, 4.8])
    app.trigger("to_end")
    slope = np.polyfit([410, 520, 610], [3.1, 3.9, 4.8], 1)[0]
    assert app.weights[app.run.dataset.terms.index("rain")] == pytest.approx(slope, 1e-4)
    app.trigger("undo")
    assert (app["range"].text(), values(app, "yield")) == ("", YIELDS)


def test_a_drag_reads_those_cells_under_the_tables_names(app, farms):
    point(app, "C9", "B7")
    assert (values(app, "rain"), values(app, "yield")) == ([700, 450, 580], [5.6, 3.1, 5.0])
    from_the_menu(app, "A1", "Find the table automatically")
    assert values(app, "yield") == YIELDS


def test_the_keyboard_and_the_range_field(app, farms):
    farms.setFocus()
    farms.setCurrentIndex(farms.model().index(12, 1))
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Down):
        QTest.keyClick(farms, key, Qt.KeyboardModifier.ShiftModifier)
    app.press("Return")
    assert values(app, "rain") == [410, 520]
    app.type("range", "e3:f5")
    assert values(app, "sum") == [137, 119]
    app.type("range", "nonsense")
    assert "A10:D40" in app.banner and values(app, "sum") == [137, 119]


def test_row_numbers_choose_the_header(app, farms):
    numbers = farms.verticalHeader().viewport()
    drag(app, numbers, *(QPoint(5, spot(farms, cell).y()) for cell in ("A2", "A3")))
    assert [column.name for column in table(app).columns] == ["kind", "Weather rain", "Crop yield"]


def test_marking_values_types_and_totals(app, farms):
    assert np.isnan(values(app, "rain")[2]) and "NA" not in table(app).column("kind").levels
    from_the_menu(app, "B6", "“-999” is a real value")
    from_the_menu(app, "A7", "“NA” is a real value")
    from_the_menu(app, "C5", "“4.9” is missing")
    assert values(app, "rain")[2] == -999 and "NA" in table(app).column("kind").levels
    assert np.isnan(values(app, "yield")[1]) and app["real"].text() == "-999; NA"
    from_the_menu(app, "C5", "“4.9” is missing")
    assert values(app, "yield") == YIELDS and table(app).totals == (6,)
    app.click("keep_totals")
    assert table(app).totals == ()
    for text, kind in (("Categories", "category"), ("Automatic", "number")):
        app["table"].horizontalHeader().sectionClicked.emit(1)
        pick(app, text)
        assert table(app).column("rain").kind == kind


def test_a_project_remembers_where_the_user_pointed(app, farms, tmp_path):
    point(app, "B15")
    from_the_menu(app, "A14", "“TA” is a real value")
    app.trigger("save", tmp_path / "farms.linreg")
    app.parts.loader.open_sample("line")
    app.open(tmp_path / "farms.linreg")
    app.press("Ctrl+5")
    assert values(app, "yield") == [3.1, 3.9, 4.8] and not farms.isVisible()
    app.click("read_file_again")
    assert (app["range"].text(), app["real"].text()) == ("A13:C16", "TA")
    assert farms.isVisible() and values(app, "yield") == [3.1, 3.9, 4.8]


def test_a_file_that_needs_help_opens_at_its_cells(app, tmp_path):
    (tmp_path / "slipped.csv").write_text("x,y\n1,900\n2,1,200\n3,800\n4,750\n")
    app.open(tmp_path / "slipped.csv")
    assert app["cells"].isVisible() and "Row 3 has more" in app.banner
    assert app.session.source.name == "plane"
    point(app, "A2")
    assert values(app, "y") == [900, 800, 750] and not app.banner


def test_cells_far_down_a_long_file(app, tmp_path):
    (tmp_path / "long.csv").write_text("x,y\n" + "".join(f"{i},{i % 7}.50\n" for i in range(3000)))
    app.open(tmp_path / "long.csv")
    app.press("Ctrl+5")
    model = app["cells"].model()
    assert [model.index(2999, column).data() for column in (0, 1)] == ["2998", "2.50"]
