"""Rules that turn a gradient into a change of the weights.

Each is pure: what it remembers between updates goes in and comes out as `memory`, which starts
at zero. `move` returns (change, gain, memory); the caller subtracts the change. The gain is the
change that one unit of steady gradient would cause, which the lasso needs.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import Message, say

Memory = tuple[Floats, ...]
Move = tuple[Floats, Floats | float, Memory]

RMSPROP_DECAY = 0.9
ADAM_DECAY = 0.999
TINY = 1e-8  # keeps the adaptive rules from dividing by zero


def plain(gradient: Floats, memory: Memory, rate: float, beta: float, count: int) -> Move:
    """θ ← θ − η g"""
    return rate * gradient, rate, memory


def momentum(gradient: Floats, memory: Memory, rate: float, beta: float, count: int) -> Move:
    """v ← β v + g;  θ ← θ − η v  (Polyak 1964)"""
    velocity = beta * memory[0] + gradient
    return rate * velocity, rate / (1 - beta), (velocity,)


def nesterov(gradient: Floats, memory: Memory, rate: float, beta: float, count: int) -> Move:
    """v ← β v + g;  θ ← θ − η (g + β v)  (Sutskever et al. 2013, θ at the look-ahead point)"""
    velocity = beta * memory[0] + gradient
    return rate * (gradient + beta * velocity), rate / (1 - beta), (velocity,)


def rmsprop(gradient: Floats, memory: Memory, rate: float, beta: float, count: int) -> Move:
    """s ← 0.9 s + 0.1 g²;  θ ← θ − η g / (√s + ε)  (Tieleman and Hinton 2012)"""
    square = RMSPROP_DECAY * memory[0] + (1 - RMSPROP_DECAY) * gradient**2
    gain = rate / (np.sqrt(square) + TINY)
    return gain * gradient, gain, (square,)


def adam(gradient: Floats, memory: Memory, rate: float, beta: float, count: int) -> Move:
    """m ← β m + (1 − β) g;  s ← 0.999 s + 0.001 g²;  θ ← θ − η m̂ / (√ŝ + ε)  (Kingma, Ba 2015)"""
    mean = beta * memory[0] + (1 - beta) * gradient
    square = ADAM_DECAY * memory[1] + (1 - ADAM_DECAY) * gradient**2
    gain = rate / (np.sqrt(square / (1 - ADAM_DECAY**count)) + TINY)
    return gain * mean / (1 - beta**count), gain, (mean, square)


@dataclass(frozen=True)
class Optimizer:
    label: Message
    move: Callable[[Floats, Memory, float, float, int], Move]
    memory: tuple[str, ...]  # a letter for each array that it remembers
    # The same rule as NumPy statements that leave `change`, for the lesson and the script.
    code: tuple[str, ...]
    gain_code: str
    # From β, the largest stable rate × curvature; None where the rule scales its own steps.
    stable_below: Callable[[float], float] | None

    @property
    def adaptive(self) -> bool:
        return self.stable_below is None

    @property
    def uses_beta(self) -> bool:
        return any("beta" in line for line in self.code)


OPTIMIZERS = {
    "gd": Optimizer(
        label=say("Gradient descent"),
        move=plain,
        memory=(),
        code=("change = rate * g",),
        gain_code="rate",
        stable_below=lambda beta: 2.0,
    ),
    "momentum": Optimizer(
        label=say("Momentum"),
        move=momentum,
        memory=("v",),
        code=("v = beta * v + g", "change = rate * v"),
        gain_code="rate / (1 - beta)",
        stable_below=lambda beta: 2 * (1 + beta),
    ),
    "nesterov": Optimizer(
        label=say("Nesterov"),
        move=nesterov,
        memory=("v",),
        code=("v = beta * v + g", "change = rate * (g + beta * v)"),
        gain_code="rate / (1 - beta)",
        stable_below=lambda beta: 2 * (1 + beta) / (1 + 2 * beta),
    ),
    "rmsprop": Optimizer(
        label=say("RMSProp"),
        move=rmsprop,
        memory=("s",),
        code=("s = 0.9 * s + 0.1 * g**2", "gain = rate / (np.sqrt(s) + 1e-8)", "change = gain * g"),
        gain_code="gain",
        stable_below=None,
    ),
    "adam": Optimizer(
        label=say("Adam"),
        move=adam,
        memory=("m", "s"),
        code=(
            "m = beta * m + (1 - beta) * g",
            "s = 0.999 * s + 0.001 * g**2",
            "gain = rate / (np.sqrt(s / (1 - 0.999**t)) + 1e-8)",
            "change = gain * m / (1 - beta**t)",
        ),
        gain_code="gain",
        stable_below=None,
    ),
}
