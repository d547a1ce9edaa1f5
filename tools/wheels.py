"""Check that every dependency resolves from wheels alone on each platform: ./run tool wheels

uv resolves, because it knows other platforms' markers. It ignores a package's highest Python, so
pip is then asked for the same versions.
"""

import os
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

PROJECT = Path(__file__).parents[1] / "pyproject.toml"
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
# PySide6 dropped these systems in the release that added Python 3.14.
IMPOSSIBLE = {
    (platform, "3.14") for platform in ("macOS 12, x86_64", "macOS 12, arm64", "Linux, glibc 2.28")
}
# uv's name, the oldest macOS, and pip's tags.
PLATFORMS = {
    "Windows": ("x86_64-pc-windows-msvc", "", ["win_amd64"]),
    **{
        f"macOS {version}, {chip}": (
            f"{cpu}-apple-darwin",
            f"{version}.0",
            [f"macosx_{version}_0_{chip}"],
        )
        for version in (12, 13)
        for cpu, chip in (("x86_64", "x86_64"), ("aarch64", "arm64"))
    },
    **{
        f"Linux, glibc 2.{newest}": (
            f"x86_64-manylinux_2_{newest}",
            "",
            [
                "manylinux2014_x86_64",
                *(f"manylinux_2_{minor}_x86_64" for minor in range(17, newest + 1)),
            ],
        )
        for newest in (28, 34)
    },
}


def problem_with(platform: str, python: str, folder: str) -> str:
    """Empty if it resolves."""
    target, macos, tags = PLATFORMS[platform]
    common = ["--quiet", "--only-binary", ":all:", "--python-version", python]
    resolve = [
        "uv",
        "pip",
        "compile",
        str(PROJECT),
        "--python-platform",
        target,
        "--no-header",
        "--no-annotate",
    ]
    found = _run([*resolve, *common], MACOSX_DEPLOYMENT_TARGET=macos or "13.0")
    if found.returncode == 0:
        check = ["pip", "download", "--no-deps", "--dest", folder, *common]
        found = _run([*check, *(f"--platform={tag}" for tag in tags), *found.stdout.split()])
    return " ".join(found.stderr.strip().split("\n")[-1].split()) if found.returncode else ""


def _run(arguments: list[str], **environment: str) -> "subprocess.CompletedProcess[str]":
    environment = os.environ | environment | {"PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    return subprocess.run(
        [sys.executable, "-m", *arguments], env=environment, capture_output=True, text=True
    )


def main() -> int:
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        for case in product(PLATFORMS, PYTHONS):
            problem = problem_with(*case, folder)
            known = " (known)" if problem and case in IMPOSSIBLE else ""
            print("{}, Python {}:".format(*case), (problem or "ok") + known, flush=True)
            failures += bool(problem) and not known
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
