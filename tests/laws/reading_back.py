"""What each export predicts, worked out from its own text as a reader would."""

import html
import json
import re
import runpy

import numpy as np
import onnxruntime
import pandas as pd

from linreg_gui.core.data.terms import FUNCTIONS
from tests.laws.combinations import LEVELS

SUPERSCRIPTS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")


def column(name, values):
    """Of a term such as (t - 300)^2:g=q. `values` are the features', with their gaps filled."""
    found = 1.0
    for factor in name.split(":"):
        if "=" in factor:
            category, level = factor.split("=")
            levels = LEVELS[category]
            codes = values[category]
            found = found * (codes == levels.index(level) if level in levels else np.isnan(codes))
        else:
            found = found * eval(factor.replace("^", "**"), FUNCTIONS | values)
    return found


def design(names, values):
    return np.column_stack([column(name, values) for name in names]).astype(float)


def by_json(path, values):
    model = json.loads(path.read_bytes())
    fit = model["shifted"] or model
    weights = fit["coefficients"]
    return design(weights, values) @ list(weights.values()) + fit["intercept"]


def by_csv(path, values):
    table = pd.read_csv(path)
    prefix = "shifted_" if "shifted_term" in table else ""
    *weights, intercept = table[f"{prefix}coefficient"]
    return design(table[f"{prefix}term"][:-1], values) @ weights + intercept


def by_npz(path, values):
    with np.load(path) as saved:
        prefix = "shifted_" if "shifted_terms" in saved else ""
        X = design(saved[f"{prefix}terms"], values)
        return X @ saved[f"{prefix}coefficients"] + saved[f"{prefix}intercept"]


def by_onnx(path, values):
    session = onnxruntime.InferenceSession(path, providers=["CPUExecutionProvider"])
    terms = json.loads(session.get_modelmeta().custom_metadata_map["terms"])
    return session.run(None, {"X": design(terms, values)})[0][:, 0]


def by_script(path, values):
    script = runpy.run_path(str(path))
    data = np.loadtxt(script["DATA"].split(), delimiter=",", ndmin=2)
    W, b = script["train"](data[:, :-1], data[:, -1])
    return design(script["TERMS"], values) @ W + b


def by_report(path, values):
    found = re.search(r'class="equation".*?ŷ = (.*?)</p>', path.read_text("utf-8"))
    return _evaluated(html.unescape(found[1]), values)


def by_latex(path, values):
    text = re.search(r"\\hat\{y\}\} = \n(.*?)\n\n", path.read_text(), re.DOTALL)[1]
    text = re.sub(r"\\ensuremath\{(.*?)\}", r"\1", text)
    text = re.sub(r"(\\textsuperscript\{.*?\})+", lambda at: f"^{_digits(at[0])}", text)
    text = re.sub(r"\\mbox|[{}]", "", text).replace(r"\times", "×").replace(r"\cdot", "·")
    return _evaluated(text.replace("\n", " "), values)


def _digits(text):
    return re.sub(r"[^-\d]", "", text)


def _evaluated(text, values):
    text = re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda at: "^" + at[0].translate(SUPERSCRIPTS), text)
    text = re.sub(r"\b(\w=(?:\w+|\(missing\)))", r'column("\1", values)', text)
    text = text.translate({ord(mark): "*" for mark in "·×:"}).replace("−", "-")
    names = FUNCTIONS | values | {"column": column, "values": values}
    return eval(text.replace("^", "**"), names)


READERS = {
    "json": by_json,
    "csv": by_csv,
    "npz": by_npz,
    "onnx": by_onnx,
    "script": by_script,
    "report": by_report,
    "latex": by_latex,
}
