# PyInstaller's recipe. Run it with ./run package.
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

# Parts of Qt and pyqtgraph that nothing loads.
UNUSED = ("Qt6Quick", "Qt6Qml", "Qt6Pdf", "Qt6Network", "VirtualKeyboard", "opengl32sw", "libqgtk3")
LANGUAGES = ("qtbase_de", "qtbase_zh_CN")

found = Analysis(
    ["start.py"],
    hiddenimports=["linreg_gui_resources", "tomli_w", *collect_submodules("chardet")],
    datas=[
        *collect_data_files("linreg_gui_resources"),
        *collect_data_files("linreg_gui", True, includes=["core/descent/loop.py"]),  # to be read
        *collect_data_files("chardet"),
        *copy_metadata("linreg-gui"),
    ],
    # polars has a second runtime that needs AVX2. One that runs everywhere is enough.
    excludes=[
        *("tkinter", "setuptools", "PySide6.QtNetwork", "PIL._avif", "PIL._imagingft"),
        *("scipy.special", "scipy.stats", "scipy.ndimage", "scipy.optimize"),
        *(["_polars_runtime_32"] if list(Path(sys.prefix).rglob("_polars_runtime_compat")) else []),
    ],
)
found.binaries = [entry for entry in found.binaries if not any(n in entry[0] for n in UNUSED)]
found.datas = [
    entry
    for entry in found.datas
    if not any(n in entry[0] for n in UNUSED)
    and not ("PySide6" in entry[0] and entry[0].endswith(".qm") and Path(entry[0]).stem not in LANGUAGES)
]
icon = str(Path(workpath).parents[1] / "icon.png")
modules = PYZ(found.pure)
programs = [
    EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in (("linreg-gui-window", False), ("linreg-gui", True))
]
folder = COLLECT(*programs, found.binaries, found.datas, name="linreg-gui")
Path(workpath, "binaries.txt").write_text("\n".join(source for _, source, _ in found.binaries))
if sys.platform == "darwin":
    project = {"CFBundleTypeName": "linreg-gui project", "CFBundleTypeRole": "Editor"}
    BUNDLE(
        folder,
        name="linreg-gui.app",
        icon=icon,
        version=version("linreg-gui"),
        info_plist={
            "CFBundleDocumentTypes": [project | {"CFBundleTypeExtensions": ["linreg"]}],
            "LSBackgroundOnly": False,
        },
    )
