"""Words for the user that keep their key, and are translated only when they are shown."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from linreg_gui.core.base.translation import tr


@dataclass(frozen=True)
class Message:
    key: str  # the English text, with {placeholders}
    values: "dict[str, Message | str]" = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        return tr(self.key, **self.values)


Text = Message | str  # a str is the same in every language: a number, or the user's own words


def say(key: str, /, **values: object) -> Message:
    return Message(key, {n: v if isinstance(v, Message) else str(v) for n, v in values.items()})


def joined(parts: Iterable[Text], separator: str = ", ") -> Message:
    values = {str(index): part for index, part in enumerate(parts)}
    return Message(separator.join(f"{{{name}}}" for name in values), values)
