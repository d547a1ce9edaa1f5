"""Works out mathematics as it is written for people: √s, ∣w∣, Σ e_i^2, X^T e."""

import re

import numpy as np

FUNCTIONS = {"sign": np.sign, "max": np.maximum, "min": np.minimum, "clip": np.clip}
TOKEN = re.compile(rf"\d+(?:\.\d+)?(?:e−?\d+)?|{'|'.join(FUNCTIONS)}|∂L/∂\w|\w_\d|\S")


def plain(text):
    """With derivatives as single names, and without the indices that Σ runs over."""
    return re.sub(r"_[ij]", "", re.sub(r"\(\(∂L\)/\((∂\w)\)\)", r"∂L/\1", text))


def evaluate(text, names):
    tokens = ["end", *TOKEN.findall(plain(text))[::-1]]

    def take(*wanted):
        return tokens.pop() if tokens[-1] in wanted else None

    def total(bar=False):
        value = product(bar)
        while sign := take("+", "−"):
            value = value + product(bar) * (1 if sign == "+" else -1)
        return value

    def product(bar=False):
        value = power()
        while tokens[-1] not in ("+", "−", ")", ",", "end", "∣" * bar):
            if take("·", "/") == "/":
                value = value / power()
            else:
                other = power()
                value = value @ other if np.ndim(value) == 2 and np.ndim(other) else value * other
        return value

    def power():
        value = atom()
        if not take("^"):
            return value
        if take("T"):
            return value.T
        return (
            np.linalg.matrix_power(value, int(atom())) if np.ndim(value) == 2 else value ** atom()
        )

    def inside(closing):
        values = [total(closing == "∣")]
        while take(","):
            values.append(total())
        assert take(closing), text
        return values

    def atom():
        match token := tokens.pop():
            case "(":
                (value,) = inside(")")
                return value
            case "∣":
                return np.abs(*inside("∣"))
            case "−":
                return -power()
            case "√":
                return np.sqrt(atom())
            case "Σ":
                return np.sum(product())
        if token in FUNCTIONS and take("("):
            return FUNCTIONS[token](*inside(")"))
        return float(token.replace("−", "-")) if token[0].isdigit() else names[token]

    value = total()
    assert tokens == ["end"], text
    return value
