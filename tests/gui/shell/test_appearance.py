"""Languages, themes, presentation and access."""

import re
from string import Formatter

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QScrollArea,
    QSlider,
    QTabBar,
    QWidget,
)

from linreg_gui.gui.kit.language import CONTEXT, LANGUAGES, use_language
from linreg_gui.gui.kit.number_field import parse_number
from linreg_gui.gui.kit.theme import DARK, LIGHT
from linreg_gui.gui.shell.app import Application
from linreg_gui.gui.shell.main_window import MainWindow
from tools.translations import TRANSLATED, read_catalogue, source_texts

CONTROLS = (
    QAbstractButton,
    QComboBox,
    QLineEdit,
    QAbstractSpinBox,
    QSlider,
    QAbstractItemView,
    QTabBar,
)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("code", TRANSLATED)
def test_nothing_lacks_a_translation(code):
    catalogue = read_catalogue(code)
    use_language(code)
    assert [text for text in source_texts() if not catalogue.get(text)] == []
    for text, translation in catalogue.items():
        assert placeholders(translation) == placeholders(text), text
        assert QCoreApplication.translate(CONTEXT, text) == translation, "compile it again"


def test_german_texts_have_decimal_commas():
    dotted = [text for text in read_catalogue("de").values() if re.search(r"\d\.\d", text)]
    assert [text for text in dotted if not text.startswith("Dezimal")] == []


def test_changing_the_language_keeps_the_work(app, tmp_path):
    app.window.close_without_asking()
    application = Application(QApplication.instance())
    app.take(application.window)
    app.press("Shift+Right", "Ctrl+K")
    app.trigger("language_de")
    app.until(lambda: application.window is not app.window)
    app.take(application.window)
    assert app.cursor == 10 and app.session.document.unsaved and not app.questions
    assert app["learning_rate"].text() == "0,01"
    app.type("learning_rate", "0,15")
    app.trigger("export_csv", tmp_path / "w.csv")
    assert re.search(r"\(intercept\),0\.\d+,", (tmp_path / "w.csv").read_text("utf-8"))
    app.press("End")
    assert "0,15" in app.banner and "Diverged" not in app.banner


@pytest.mark.parametrize(
    ("locale", "text", "value"),
    [
        ("de", "0,5", 0.5),
        ("de", "1,500", 1.5),
        ("de", "0.001", 0.001),
        ("en", "0,001", 0.001),
        ("en", "−1e-3", -0.001),
    ],
)
def test_number_fields_take_either_decimal_mark(locale, text, value):
    QLocale.setDefault(QLocale(locale))
    assert parse_number(text) == value


@pytest.mark.parametrize(
    ("locale", "text", "complaint"),
    [
        ("de", "1.500", "Type 1500 or 1,500"),
        ("en", "1,500", "Type 1500 or 1.500"),
        ("en", "nan", "not a number"),
    ],
)
def test_number_fields_never_guess(app, locale, text, complaint):
    QLocale.setDefault(QLocale(locale))
    app.press("Ctrl+4")
    app.type("value_0", 2)
    app.type("value_0", text)
    assert complaint in app.banner
    assert app["value_0"].text() == "2" and app.page.prediction.terms[0] == 2
    app.type("value_0", 3)
    assert app.banner == ""


def visit_everything(app):
    app.click("more")
    app["source"].setCurrentIndex(2)
    app.click("more_data")
    for tab in "23451":
        app.press(f"Ctrl+{tab}")


@pytest.mark.parametrize("code", LANGUAGES)
def test_everything_fits_a_small_screen(app, code):
    app.window.close_without_asking()
    use_language(code)
    app.take(MainWindow())
    app.press("End")
    sidebar = app.window.sidebar.findChild(QScrollArea)
    assert sidebar.widget().width() == sidebar.viewport().width()
    visit_everything(app)
    assert sidebar.widget().width() == sidebar.viewport().width()
    for tab in app.parts.tabs.pages:
        app.trigger(f"tab_{tab}")
        needed = app.window.minimumSizeHint()
        assert needed.width() <= 1366 and needed.height() <= 740, tab
    assert (app.window.width(), app.window.height()) == (1366, 740)


def test_every_control_has_a_name_a_tip_and_a_tab_stop(app):
    visit_everything(app)
    controls = [
        widget
        for widget in app.window.centralWidget().findChildren(QWidget)
        if isinstance(widget, CONTROLS)
        and not isinstance(widget, QHeaderView)
        and not isinstance(widget.parent(), CONTROLS)
        and not widget.isWindow()
        and widget.window() is app.window
    ]
    assert len(controls) > 80
    for control in controls:
        assert control.accessibleName() and control.toolTip(), control
        assert control.focusPolicy() & Qt.FocusPolicy.TabFocus, control


def test_no_two_actions_share_keys_and_the_sheet_lists_them(app):
    keys = [
        k.toString() for action in app.window.named_actions.values() for k in action.shortcuts()
    ]
    assert len(keys) == len(set(keys))
    app.trigger("shortcuts")
    assert "Ten epochs forward" in app["shortcuts_sheet_text"].toPlainText()
    app.trigger("about")
    assert "Gorman" in app["about_box_text"].toPlainText()


def test_presenting(app):
    app.press("F11")
    assert app.window.isFullScreen() and not app.window.sidebar.isVisible()
    assert app["fit_view"].frame.theme.scale >= 1.25
    app.press("PgDown", "PgDown", "PgUp")
    assert app.cursor == 1
    app.press("Esc")
    assert app.window.sidebar.isVisible() and app["fit_view"].frame.theme.scale == 1


def test_the_dark_theme_reaches_the_plots_and_is_remembered(app):
    app.trigger("theme_dark")
    assert app["fit_view"].plot.grab().toImage().pixelColor(2, 2) == QColor(DARK.card)
    app.window.close_without_asking()
    app.take(MainWindow())
    assert app.parts.presenter.theme == DARK


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_colours_stand_out_from_the_background(theme):
    def luminance(colour):
        linear = [((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    def contrast(colour):
        return max(
            luminance(colour) / luminance(theme.card), luminance(theme.card) / luminance(colour)
        )

    # WCAG asks for 4.5 in text and 3 in graphics.
    assert (
        min(map(contrast, (theme.text, theme.muted, theme.accent, theme.warning, theme.danger)))
        >= 4.5
    )
    assert min(map(contrast, theme.series)) >= 3
