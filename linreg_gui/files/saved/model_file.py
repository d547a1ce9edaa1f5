"""The model as JSON."""

import json
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

import msgspec

from linreg_gui.core.analysis.model import MODEL_FORMAT, Fit, Model
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.files.saved import migrations
from linreg_gui.files.saved.versions import known_version, require_size, unreadable

MAX_BYTES = 128 * 2**20
UPGRADES = (migrations.model_1_to_2, migrations.model_2_to_3, migrations.model_3_to_4)


@dataclass
class _Outcome:
    status: str


def model_json(model: Model) -> bytes:
    """Strict JSON: a number that overflowed is written as null."""
    return msgspec.json.format(msgspec.json.encode(model), indent=2) + b"\n"


def read_model(path: Path) -> Model:
    try:
        require_size(path.stat().st_size, MAX_BYTES, path.name)
        raw = path.read_bytes()
    except OSError as error:
        raise unreadable(path.name, error) from error
    try:
        # json accepts what a shell's ">" makes of it on Windows: UTF-16, or a byte-order mark.
        document = json.dumps(json.loads(raw)).encode()
        version = known_version(document, MODEL_FORMAT, path.name)
        for upgrade in UPGRADES[version - 1 :]:
            document = json.dumps(upgrade(json.loads(document))).encode()
        if msgspec.json.decode(document, type=_Outcome).status == "diverged":
            raise InputError(
                say("“{name}” holds weights that diverged. They cannot predict.", name=path.name)
            )
        return _checked(msgspec.json.decode(document, type=Model))
    except InputError:
        raise
    except (json.JSONDecodeError, UnicodeDecodeError):
        raise InputError(
            say(
                "“{name}” is damaged or not a model file, which is the .json export.",
                name=path.name,
            )
        ) from None
    except (msgspec.MsgspecError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise InputError(
            say("“{name}” is damaged or not a model file ({reason}).", name=path.name, reason=error)
        ) from error


def _checked(model: Model) -> Model:
    """With its weights in term order, even if another program has sorted the keys."""
    formula = model.formula
    formula.require_sound()
    for feature in model.features:
        if feature.kind != "category" and feature.name not in model.ranges:
            raise ValueError(f"range of {feature.name}")
        low, high = model.ranges.get(feature.name, (0.0, 0.0))
        if low > high:
            raise ValueError(say("the range of “{name}” ends below its start", name=feature.name))
        if feature.kind == "date":
            date.fromisoformat(feature.origin or "")
    terms = formula.plain_names
    if formula.shifted != bool(model.shifted):
        raise ValueError("the coefficients do not match the features")
    if spread := model.uncertainty:
        rows = [*(spread.root or [[]]), *spread.flat, spread.weights]
        shapes = (len(spread.centre), len(spread.scale), *(len(row) - 1 for row in rows))
        if set(shapes) != {len(terms)} or spread.degrees_of_freedom < 1:
            raise ValueError("uncertainty")
    plain = _in_order(model.plain, terms)
    shifted = model.shifted and _in_order(model.shifted, formula.names("-"))
    return replace(model, **vars(plain), shifted=shifted)


def _in_order(fit: Fit, terms: tuple[str, ...]) -> Fit:
    exact = fit.least_squares
    if not sorted(fit.coefficients) == sorted(exact.coefficients) == sorted(terms):
        raise ValueError("the coefficients do not match the features")
    exact = replace(exact, coefficients={term: exact.coefficients[term] for term in terms})
    coefficients = {term: fit.coefficients[term] for term in terms}
    return replace(fit, coefficients=coefficients, least_squares=exact)
