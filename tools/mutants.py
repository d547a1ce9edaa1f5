"""Break the code in small ways, and see whether the tests notice: ./run tool mutants --help

The tests are first run once, to learn which of them reach each line. Each mutant then meets the
quickest of those, in a copy of the checkout, so the score is a lower bound.
"""

import ast
import os
import random
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from coverage import CoverageData

ROOT = Path(__file__).parents[1]
WORK = ROOT / "build" / "mutants"
FOLDERS = ("linreg_gui/core", "linreg_gui/files/exports")
COPIED = ("linreg_gui", "tests", "tools", "docs", "resources", "README.md", "pyproject.toml")
FIRST_ROUND = 1.0  # seconds of tests that are tried first, since most mutants die at once
ENVIRONMENT = os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": "1"}

OPERATORS: dict[type, type] = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Div}
OPERATORS |= {ast.Div: ast.Mult, ast.And: ast.Or, ast.Or: ast.And}
COMPARISONS: dict[type, type] = {ast.Lt: ast.GtE, ast.LtE: ast.Gt, ast.Gt: ast.LtE, ast.GtE: ast.Lt}
COMPARISONS |= {ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.In: ast.NotIn, ast.NotIn: ast.In}
CALLS = {"any": "all", "min": "max", "minimum": "maximum", "argmin": "argmax", "sum": "mean"}
CALLS |= {other: one for one, other in CALLS.items() if one != "sum"}


class Mutant(NamedTuple):
    path: str
    node: ast.expr
    text: str  # that takes the node's place

    def __str__(self) -> str:
        before = ast.unparse(self.node)
        return f"{self.path}:{self.node.lineno}  {before[:90]}  →  {self.text[:90]}"

    def source(self) -> bytes:
        lines, node = (ROOT / self.path).read_bytes().splitlines(keepends=True), self.node
        start = sum(map(len, lines[: node.lineno - 1])) + node.col_offset
        end = sum(map(len, lines[: (node.end_lineno or 0) - 1])) + (node.end_col_offset or 0)
        whole = b"".join(lines)
        return whole[:start] + f"({self.text})".encode() + whole[end:]


def changed(node: ast.expr) -> ast.expr | None:
    """One small slip, such as a swapped sign or an index that is off by one."""
    twin = deepcopy(node)
    if isinstance(twin, ast.BinOp | ast.BoolOp) and type(twin.op) in OPERATORS:
        twin.op = OPERATORS[type(twin.op)]()
    elif isinstance(twin, ast.Compare) and type(twin.ops[0]) in COMPARISONS:
        twin.ops[0] = COMPARISONS[type(twin.ops[0])]()
    elif isinstance(twin, ast.UnaryOp) and isinstance(twin.op, ast.Not | ast.Invert):
        return twin.operand
    elif isinstance(twin, ast.Constant) and type(twin.value) is int and twin.value in (0, 1, 2):
        twin.value += 1
    elif isinstance(twin, ast.Call) and getattr(twin.func, "attr", "") in CALLS:
        twin.func.attr = CALLS[twin.func.attr]
    elif isinstance(twin, ast.Call) and getattr(twin.func, "id", "sum") in CALLS.keys() - {"sum"}:
        twin.func.id = CALLS[twin.func.id]
    else:
        return None
    return twin


def expressions(node: ast.AST, in_function: bool = False) -> Iterator[ast.expr]:
    """Those in functions. Python 3.11 gives no true positions inside an f-string."""
    if isinstance(node, ast.JoinedStr | ast.Assert | ast.arguments):
        return
    if in_function and isinstance(node, ast.expr):
        yield node
    for child in ast.iter_child_nodes(node):
        yield from expressions(child, in_function or isinstance(node, ast.FunctionDef))


def mutants(folders: list[str]) -> Iterator[Mutant]:
    places = (ROOT / folder for folder in folders)
    for path in sorted(p for place in places for p in [place, *place.rglob("*")]):
        for node in expressions(ast.parse(path.read_bytes())) if path.suffix == ".py" else ():
            if (twin := changed(node)) is not None:
                yield Mutant(path.relative_to(ROOT).as_posix(), node, ast.unparse(twin))


def learn_what_tests_reach() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    flags = [*(f"--cov={folder}" for folder in FOLDERS), "--cov-context=test", "--cov-report="]
    command = [sys.executable, "-m", "pytest", "-nauto", *flags, f"--junitxml={WORK / 'times.xml'}"]
    subprocess.run(command, cwd=ROOT, env=ENVIRONMENT | {"COVERAGE_FILE": str(WORK / "reach")})


class Tests:
    def __init__(self) -> None:
        self._reach = CoverageData(WORK / "reach")
        self._reach.read()
        self._seconds = {
            f"{case.get('classname', '').replace('.', '/')}.py::{case.get('name')}": float(
                case.get("time", 0)
            )
            for case in ElementTree.parse(WORK / "times.xml").iter("testcase")
            if not len(case)  # it passed
        }

    def rounds(self, mutant: Mutant, budget: float) -> list[list[str]]:
        """Those that reach it, quickest first, with one case of each test before any second."""
        by_line = self._reach.contexts_by_lineno(str(ROOT / mutant.path))
        lines = [line for line in by_line if line <= mutant.node.lineno]
        contexts = by_line[max(lines)] if lines else []
        names = {context.rpartition("|")[0] for context in contexts} & self._seconds.keys()
        seen, turns = defaultdict[str, int](int), {}
        for name in sorted(names, key=lambda name: (self._seconds[name], name)):
            seen[name.partition("[")[0]] += 1
            turns[name] = seen[name.partition("[")[0]] * (self._seconds[name] + 0.02)
        first, second, spent = [], [], 0.0
        for name in sorted(turns, key=turns.__getitem__):
            is_near = Path(mutant.path).parent.name in name and "gui/" not in name
            if spent < budget:
                (first if spent < FIRST_ROUND or is_near else second).append(name)
            spent += self._seconds[name]
        return [names for names in (first, second) if names]


def survives(mutant: Mutant, rounds: list[list[str]], budget: float) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        for name in COPIED:
            copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
            copy(ROOT / name, Path(folder, name))
        Path(folder, mutant.path).write_bytes(mutant.source())
        for names in rounds:
            Path(folder, "chosen").write_text("\n".join(names), "utf-8")
            command = [sys.executable, "-m", "pytest", "-x", "-pno:cov", "-pno:xdist", "@chosen"]
            try:
                done = subprocess.run(
                    command,
                    cwd=folder,
                    env=ENVIRONMENT,
                    capture_output=True,
                    timeout=3 * budget + 20,
                )
            except subprocess.TimeoutExpired:
                return False
            said = done.stdout + done.stderr
            broke_an_import = b"ERROR collecting" in said or b"while loading conftest" in said
            if done.returncode > 2 and not broke_an_import:  # pytest failed, which is no verdict
                raise RuntimeError(said.decode())
            if done.returncode:
                return False
    return True


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", default=FOLDERS)
    parser.add_argument("--sample", type=int, default=100, help="how many mutants to try")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=20, help="of tests, for each mutant")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--again", action="store_true", help="skip the first run of all the tests")
    options = parser.parse_args()
    if not options.again:
        learn_what_tests_reach()
    every, tests = list(mutants(options.folders)), Tests()
    chosen = random.Random(options.seed).sample(every, min(options.sample, len(every)))
    rounds = [tests.rounds(mutant, options.seconds) for mutant in chosen]
    killed = 0
    with ThreadPoolExecutor(options.workers) as pool:
        verdicts = pool.map(survives, chosen, rounds, [options.seconds] * len(chosen))
        for mutant, survived in zip(chosen, verdicts, strict=True):
            killed += not survived
            print("survived" if survived else "killed  ", mutant, flush=True)
    print(f"The tests noticed {killed} of {len(chosen)} mutants, out of {len(every)} possible.")


if __name__ == "__main__":
    main()
