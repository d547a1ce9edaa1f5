"""Words as they are shown. They are English until the window installs a translator."""

import re
from collections.abc import Callable

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_translate: Callable[[str], str] = str


def install_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill in its {placeholders}."""
    translated = _translate(text)
    if not values:
        return translated
    # Not str.format: the text may come from a saved file, and format can reach into objects.
    return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), translated)
