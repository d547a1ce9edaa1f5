"""The five stages' formulas. [a|b] is a fraction, _i a subscript, ^2 or ^{−1} a power."""

from linreg_gui.core.problem.problem import Problem

DATA, PREDICTION, LOSS, GRADIENT, UPDATE = STAGES = range(5)


def formulas(stage: int, problem: Problem) -> list[str]:
    settings = problem.settings
    loss = problem.loss
    intercept = problem.settings.fit_intercept
    if stage == DATA:
        if not settings.standardize:
            return ["X,  y"]
        return ["x ← [x − μ|σ]" if intercept else "x ← [x|σ]"]
    if stage == PREDICTION:
        return ["ŷ = X W + b" if intercept else "ŷ = X W"]
    if stage == LOSS:
        ridge = " + λ_2 Σ w_j^2" if settings.l2 else ""
        lasso = " + λ_1 Σ ∣w_j∣" if settings.l1 else ""
        divisor = f"{loss.divisor}n" if loss.divisor > 1 else "n"
        mean = f"L = [1|{divisor}] Σ {loss.summand}{ridge}{lasso}"
        return ["e = ŷ − y", mean, *loss.value_formulas]
    if stage == GRADIENT:
        factor = f"[{loss.multiplier}|n]"
        ridge = " + 2 λ_2 W" if settings.l2 else ""
        slopes = f"[∂L|∂W] = {factor} X^T {loss.slope.replace('_i', '')}{ridge}"
        bias = [f"[∂L|∂b] = {factor} Σ {loss.slope}"] if intercept else []
        return [slopes, *bias, *loss.derivative_formulas]
    rule = [line for line in problem.optimizer.formulas if intercept or not line.startswith("b ")]
    if problem.uses_hessian:
        bend = f"{loss.multiplier}|n] Σ" + ("" if problem.objective.quadratic else f" {loss.bend}")
        rule.insert(0, f"H = [{bend} x_i x_i^T{' + 2 λ_2 I' if settings.l2 else ''}")
    return [*rule, problem.optimizer.shrink_formula] if settings.l1 else rule


def plain_formula(formula: str) -> str:
    """A summand or a slope, as the heading of a column."""
    return formula.replace("_i", "").replace("^2", "²")
