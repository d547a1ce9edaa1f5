"""The command line. Qt is loaded only to open the window or to draw a figure."""

import io
import os
import sys
from collections.abc import Sequence

from linreg_gui.cli import arguments
from linreg_gui.core.base.errors import AmbiguousError, InputError

BAD_INPUT = 2


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # column names survive a pipe on Windows
            stream.reconfigure(encoding="utf-8", errors="replace", newline="")
    options = arguments.parse(list(sys.argv[1:] if argv is None else argv))
    try:
        if options.command is None:
            from linreg_gui.gui.kit.preflight import require_qt

            require_qt(display=True)
            from linreg_gui.gui.shell.app import run_window

            return run_window(options.file)
        from linreg_gui.cli import commands

        status = commands.fit(options) if options.command == "fit" else commands.predict(options)
        sys.stdout.flush()
        return status
    except AmbiguousError as error:
        flag = "--" + error.question.option.replace("_", "-")
        choices = " or ".join(
            f"{flag} '{value}' ({label})" for value, label in error.question.answers
        )
        print(f"linreg-gui: {error} Settle it with {choices}.", file=sys.stderr)
    except InputError as error:
        print(f"linreg-gui: {error}", file=sys.stderr)
    except MemoryError:
        print("linreg-gui: There is not enough memory for this data.", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as head, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return BAD_INPUT
