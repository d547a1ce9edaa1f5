"""Drop the views' drawing calls one at a time, and list those that no test notices.

`python -m tools.strokes` tries them all; `python -m tools.strokes fit scene` only those files'.
It works on a copy of the project.
"""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
SOURCES = ("linreg_gui/gui/views/*.py", "linreg_gui/gui/drawing/scene.py")
TESTS = "tests/gui/*/test_*_drawn.py"
INK = re.compile(r"(self\.)?ink\.(painter\.)?\w+")
PAINTS = re.compile(r"(\w+\.)?(_?paint_\w+|walls|surface|segments|_label|_strip)")
NOTHING = "__import__('PySide6.QtCore').QtCore.QRectF()"  # Ink.text returns the box it filled


def strokes(tree: ast.AST) -> list[ast.Call]:
    """Every call of Ink, and every statement that calls a function which paints."""
    statements = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    calls = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        and (
            INK.fullmatch(name := ast.unparse(node.func))
            or (node in statements and PAINTS.fullmatch(name))
        )
    ]
    return sorted(calls, key=lambda call: (call.lineno, call.col_offset))


def without(source: str, index: int) -> str:
    tree = ast.parse(source)
    call = strokes(tree)[index]
    call.func, call.args, call.keywords = ast.Name(f"(lambda: {NOTHING})"), [], []
    return ast.unparse(tree)


def tests_pass(copy: Path, first: str = "") -> bool:
    """The tests named after the changed file go first, since they are the likeliest to fail."""
    files = sorted(copy.glob(TESTS), key=lambda path: (first not in path.name, path))
    command = [sys.executable, "-B", "-m", "pytest", "-x", "--tb=no", *files]
    done = subprocess.run(command, cwd=copy, capture_output=True, text=True)
    if done.returncode not in (0, 1):  # a crash is not a test that noticed
        sys.exit(done.stdout + done.stderr)
    return done.returncode == 0


def main(names: list[str]) -> None:
    with TemporaryDirectory() as folder:
        copy = Path(folder)
        for part in ("linreg_gui", "tests"):
            shutil.copytree(ROOT / part, copy / part)
        shutil.copy(ROOT / "pyproject.toml", copy)
        if not tests_pass(copy):
            sys.exit("The drawing tests fail with every stroke in place.")
        paths = [path for pattern in SOURCES for path in sorted(copy.glob(pattern))]
        tried = missed = 0
        for path in [path for path in paths if not names or path.stem in names]:
            source = path.read_text("utf-8")
            for index, call in enumerate(strokes(ast.parse(source))):
                path.write_text(without(source, index), "utf-8")
                tried += 1
                if tests_pass(copy, path.stem):
                    missed += 1
                    print(f"{path.name}:{call.lineno}  {ast.unparse(call)}", flush=True)
            path.write_text(source, "utf-8")
        print(f"The tests notice {tried - missed} of {tried} strokes.")


if __name__ == "__main__":
    main(sys.argv[1:])
