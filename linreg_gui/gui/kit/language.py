"""Choosing the language of the window."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from linreg_gui.core.base.resources import RESOURCES
from linreg_gui.core.base.text import NumberStyle, use_number_style
from linreg_gui.core.base.translation import install_translator

LANGUAGES = {"en": "English", "de": "Deutsch", "zh_CN": "简体中文"}
CONTEXT = "linreg"


def system_language() -> str:
    """The first of the user's languages that is on offer."""
    offered = {code[:2]: code for code in LANGUAGES}
    wanted = (name[:2] for name in QLocale.system().uiLanguages())
    return next((offered[code] for code in wanted if code in offered), "en")


def use_language(choice: str) -> None:
    """`choice` is a key of LANGUAGES; anything else follows the system."""
    application = QCoreApplication.instance()
    assert application
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
        old.deleteLater()
    code = choice if choice in LANGUAGES else system_language()
    QLocale.setDefault(QLocale(code) if choice in LANGUAGES else QLocale.system())
    use_number_style(NumberStyle(True, QLocale().decimalPoint()))
    install_translator(str)
    if code == "en":
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), (CONTEXT, str(RESOURCES / "translations"))):
        translator = QTranslator(application)
        if translator.load(f"{name}_{code}", folder):
            application.installTranslator(translator)
    install_translator(lambda text: QCoreApplication.translate(CONTEXT, text))
