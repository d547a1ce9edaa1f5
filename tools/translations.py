"""Bring the Qt Linguist files up to date with the source and the lessons, and compile them.

Run `./run tool translations`, fill in what is unfinished (pyside6-linguist opens the .ts files),
and run it again.
"""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from linreg_gui.files.saved.lessons import bundled_lessons, read_lesson
from linreg_gui.gui.kit.language import CONTEXT, LANGUAGES

ROOT = Path(__file__).parents[1]
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def source_texts() -> list[str]:
    """Every literal given to tr or say, and the bundled lessons' words."""
    texts = []
    for path in sorted((ROOT / "linreg_gui").rglob("*.py")):
        calls = [
            node.args[0]
            for node in ast.walk(ast.parse(path.read_text("utf-8")))
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "say")
        ]
        calls.sort(key=lambda node: (node.lineno, node.col_offset))
        texts += [node.value for node in calls if isinstance(node, ast.Constant)]
    for lesson in map(read_lesson, bundled_lessons()):
        texts.append(lesson.title)
        for step in lesson.steps:
            own = (step.text, step.question, step.task, step.answer, step.name)
            texts += filter(None, (*own, *(rival.name for rival in step.runs)))
    return list(dict.fromkeys(texts))


def catalogue_path(code: str) -> Path:
    return ROOT / "resources" / "translations" / f"{CONTEXT}_{code}.ts"


def read_catalogue(code: str) -> dict[str, str]:
    if not catalogue_path(code).exists():
        return {}
    messages = ElementTree.parse(catalogue_path(code)).iter("message")
    return {m.findtext("source", ""): m.findtext("translation", "") for m in messages}


def write_catalogue(code: str, known: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=code, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text in source_texts():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(text)
    ElementTree.indent(root)
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    catalogue_path(code).write_text(head + ElementTree.tostring(root, "unicode") + "\n", "utf-8")


def main() -> None:
    compiler = Path(sys.executable).with_name("pyside6-lrelease")
    for code in TRANSLATED:
        write_catalogue(code, read_catalogue(code))
        subprocess.run([compiler, catalogue_path(code)], check=True)


if __name__ == "__main__":
    main()
