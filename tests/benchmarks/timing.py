"""Timing a job beside its peer."""

import os
import subprocess
import sys
from time import perf_counter

import numpy as np

# With bytecode, as in any installed copy.
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}


def data(rows, features, noise=1.5):
    random = np.random.default_rng(0)
    X = random.uniform(-5, 5, (rows, features))
    return X, X @ random.normal(size=features) + 5 + noise * random.normal(size=rows)


def seconds(work):
    began = perf_counter()
    work()
    return perf_counter() - began


def race(name, ours, peers, rounds=5, note=""):
    """In turns, so that a slow spell of the machine falls on both. Each gets its best time."""
    jobs, times = [ours, *peers.values()], []
    while len(times) < rounds and np.sum(times) < 8:
        times.append([seconds(job) for job in jobs])
    own, *others = np.min(times, axis=0)
    beside = "; ".join(
        f"{peer} {1000 * t:,.1f} ms, {t / own:.2f}×" for peer, t in zip(peers, others, strict=True)
    )
    print(f"{name:52} {1000 * own:9,.1f} ms   {beside}  {note}", flush=True)


def process(*arguments):
    child = subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=ENVIRONMENT,
    )
    assert child.wait() == 0, arguments


def peak_mb(*arguments):
    """Of a command, as its own process sees it. Linux only."""
    program = (
        "import sys; from linreg_gui.cli import main; main(sys.argv[1:]); "
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, *map(str, arguments)], capture_output=True
    )
    return int(done.stdout.split()[-1]) / 1000
