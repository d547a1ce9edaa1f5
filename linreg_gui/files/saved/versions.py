"""What the model file and the project file check before anything else is read."""

from dataclasses import dataclass

import msgspec

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Text, say


@dataclass
class _Versioned:
    format_version: int


def known_version(document: bytes, newest: int, name: Text) -> int:
    version = msgspec.json.decode(document, type=_Versioned).format_version
    if version < 1:
        raise ValueError(f"format_version {version}")
    if version > newest:
        raise InputError(
            say(
                "“{name}” has format version {version}, from a newer linreg-gui. "
                "Update to open it.",
                name=name,
                version=version,
            )
        )
    return version


def require_size(size: int, most: int, name: Text) -> None:
    if size > most:
        raise InputError(
            say("“{name}” is larger than the limit of {most} MB.", name=name, most=most // 2**20)
        )


def unreadable(name: str, error: OSError) -> InputError:
    return InputError(say("Cannot open “{name}”: {reason}.", name=name, reason=error.strerror))
