"""A model's prediction as operations of ONNX, from the columns of its plain terms."""

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.data.coding import with_powers
from linreg_gui.core.data.expansion import Block, Expansion
from linreg_gui.core.data.formula import Formula
from linreg_gui.core.data.terms import Factor


class Steps:
    """Each method gives the name of its result, which has a number for each row of X."""

    def __init__(self) -> None:
        self.operations: list[tuple[str, list[str], str]] = []  # kind, inputs, output
        self.constants: dict[str, Floats] = {}

    def do(self, kind: str, *inputs: str) -> str:
        name = f"{kind.lower()}{len(self.operations)}"
        self.operations.append((kind, list(inputs), name))
        return name

    def constant(self, value: Floats | float, name: str = "") -> str:
        name = name or f"constant{len(self.constants)}"
        self.constants[name] = np.asarray(value, float)
        return name

    def weighted_sum(self, weights: Floats, names: tuple[str, str] = ("", "")) -> str:
        slopes = self.constant(weights[:-1, None], names[0])
        return self.do("Gemm", "X", slopes, self.constant(weights[-1:], names[1]))


def prediction_steps(formula: Formula, weights: Floats, logged: bool) -> Steps:
    """The last operation gives the prediction. Shifted terms are rebuilt, to keep the digits."""
    steps = Steps()
    unshifted = weights.copy()
    shifted = [block for block in formula.expansion.blocks if block.shifted]
    for block in shifted:
        unshifted[[place for place, _ in block.columns()]] = 0.0
    total = steps.weighted_sum(unshifted, ("W", "b"))
    for block in shifted:
        if any(block.columns()):
            total = steps.do("Add", total, _share_of(block, formula.expansion, weights, steps))
    if logged:
        steps.do("Exp", total)
    return steps


def _share_of(block: Block, expansion: Expansion, weights: Floats, steps: Steps) -> str:
    """The term's unshifted part under its weights, times each of its factors x − s."""
    pairs = list(zip(block.term, block.codings, strict=True))
    shifts = [np.trim_zeros(coding.shifts, "f") for _, coding in pairs]
    lowest = [factor.power - len(own) for (factor, _), own in zip(pairs, shifts, strict=True)]
    unshifted = with_powers(block.term, lowest)
    parts = [
        weights[place] * expansion.plain_weights_of(unshifted, levels)
        for place, levels in block.columns()
    ]
    share = steps.weighted_sum(np.sum(parts, axis=0))
    for place, own in enumerate(shifts):
        if own:
            x = _feature_of(block, place, lowest, expansion, steps)
            for shift in own:
                share = steps.do("Mul", share, steps.do("Sub", x, steps.constant(shift)))
    return share


def _feature_of(
    block: Block, place: int, lowest: list[int], expansion: Expansion, steps: Steps
) -> str:
    """The values of one of the term's features. X may hold them only within products."""
    alone = (Factor(block.term[place].name),)
    if expansion.spans(alone):
        return steps.weighted_sum(expansion.plain_weights_of(alone, {}))
    powers = [
        0 if factor in block.levels else low for factor, low in zip(block.term, lowest, strict=True)
    ]
    below = steps.weighted_sum(expansion.plain_weights_of(with_powers(block.term, powers), {}))
    powers[place] += 1
    above = steps.weighted_sum(expansion.plain_weights_of(with_powers(block.term, powers), {}))
    # Where the lower product is 0, so is the term. Dividing by 1 there keeps it so.
    is_zero = steps.do("Sub", steps.constant(1.0), steps.do("Abs", steps.do("Sign", below)))
    return steps.do("Div", above, steps.do("Add", below, is_zero))
