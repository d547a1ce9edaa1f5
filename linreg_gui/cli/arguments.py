"""The commands' flags."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from dataclasses import fields
from pathlib import Path
from typing import Literal

from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.training.settings import LOSS_FACTORS, SOLVERS, Settings
from linreg_gui.files.reading import ReadOptions


def parse(argv: list[str]) -> Namespace:
    commands = {"fit": _fit_parser, "predict": _predict_parser}
    if argv and argv[0] in commands:
        return commands[argv[0]]().parse_args(argv[1:], Namespace(command=argv[0]))
    parser = ArgumentParser(
        prog="linreg-gui",
        description="Watch linear regression learn. Opens the window.",
        epilog="Without a window: “linreg-gui fit --help”, “linreg-gui predict --help”.",
    )
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a table, project, model or lesson"
    )
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    arguments = parser.parse_args(argv, Namespace(command=None))
    if arguments.version:
        from importlib.metadata import version  # slow to load

        print(parser.prog, version("linreg-gui"))
        parser.exit()
    return arguments


def settings(options: Namespace) -> Settings:
    given = {field.name: getattr(options, field.name) for field in fields(Settings)}
    return Settings(**{name: value for name, value in given.items() if value is not None})


def read_options(options: Namespace) -> ReadOptions:
    return ReadOptions(
        separator=options.separator,
        decimal=options.decimal,
        encoding=options.encoding,
        header_row=options.header_row,
        date_order=options.date_order,
        sheet=options.sheet,
        missing=tuple(options.missing or ()),
        categories=tuple(options.categories or ()),
    )


def _fit_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="linreg-gui fit",
        description="Train on a table and print the weights.",
        epilog="Exit status: 0 done; 1 diverged, or not converged without --epochs; 2 bad input.",
    )
    add = parser.add_argument
    add("file", type=Path, metavar="FILE")
    add("--target", metavar="COL", help="default: the last numeric column")
    add(
        "--features",
        nargs="+",
        action="extend",
        metavar="COL",
        help="default: the others, except index, ID, date and free-text columns",
    )
    add("--json", action="store_true", help="print the model file")
    add(
        "-o",
        "--output",
        action="append",
        type=Path,
        metavar="OUT",
        help="write .json, .csv, .npz, .onnx, .history.csv, .py, .html, .linreg, .png, .svg or "
        ".gif; may be repeated",
    )
    add("--view", default="all", help="what a picture shows, such as loss or fit (default: all)")

    add = parser.add_argument_group("training").add_argument
    add("--learning-rate", type=_rate, metavar="R", help="default: auto, computed from the data")
    add("--epochs", type=_epochs, metavar="N", help="default: auto, until converged")
    add("--loss", choices=list(LOSS_FACTORS), help="(1/n) Σe², the default, or (1/2n) Σe²")
    add("--standardize", action=BooleanOptionalAction, help="scale the features (default: yes)")
    add("--no-intercept", dest="fit_intercept", action="store_false", help="keep b at 0")
    add("--degree", type=int, metavar="K", help="add each numeric feature's powers up to K")
    add("--solver", choices=SOLVERS, help="default: descent")
    add("--optimizer", choices=list(OPTIMIZERS), help="default: gd")
    add("--momentum", type=float, metavar="BETA", help="for momentum, nesterov and adam (0.9)")
    add("--batch-size", type=int, metavar="B", help="rows in an update (default: all)")
    add("--decay", type=float, metavar="D", help="epoch k uses R / (1 + D·k)")
    add("--l2", type=float, metavar="A", help="ridge: add A·Σw² to the loss")
    add("--l1", type=float, metavar="A", help="lasso: add A·Σ|w| to the loss")
    add("--test-fraction", type=float, metavar="F", help="hold out this share of the rows")
    add("--seed", type=int, metavar="S", help="for the split and the shuffling (0)")
    _add_reading_flags(parser)
    return parser


def _predict_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="linreg-gui predict", description="Write a table's rows with a prediction column."
    )
    parser.add_argument("model", type=Path, metavar="MODEL.json")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT.csv", help="default: print")
    _add_reading_flags(parser)
    return parser


def _add_reading_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("reading (worked out from the file unless given)").add_argument
    add("--separator", metavar="CHAR", help="one character, or tab or space")
    add("--decimal", choices=[".", ","], metavar="MARK", help="“.” or “,”")
    add("--encoding", metavar="NAME", help="such as utf-8 or cp1252")
    add("--header-row", type=int, metavar="N", help="counted from 1; 0 for none")
    add("--date-order", choices=["dmy", "mdy", "ymd"])
    add("--sheet", metavar="NAME", help="of a workbook")
    add("--missing", nargs="+", action="extend", metavar="TEXT", help="more markers for a gap")
    add("--categories", nargs="+", action="extend", metavar="COL", help="numeric codes")


def _rate(text: str) -> float | Literal["auto"]:
    try:
        return "auto" if text == "auto" else float(text)
    except ValueError:
        raise ArgumentTypeError(f"“{text}” is neither a number, such as 0.01, nor auto") from None


def _epochs(text: str) -> int | None:
    try:
        return None if text == "auto" else int(text)
    except ValueError:
        raise ArgumentTypeError(f"“{text}” is neither a whole number nor auto") from None
