"""The Python API beside the plain loop and scikit-learn. Above 1×, ours is the faster."""

import os
import tracemalloc
import warnings
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn import linear_model as peers
from sklearn.model_selection import KFold
from sklearn.preprocessing import StandardScaler

from linreg_gui import LinearRegression
from tests.benchmarks.timing import data, race

RATE = 0.01


def plain_loop(X, y, epochs, adam=False, l1=0.0):
    X, w, history = np.c_[X, np.ones(len(y))], np.zeros(X.shape[1] + 1), []
    m = s = 0
    for t in range(1, epochs + 1):
        error = X @ w - y
        history.append((np.mean(error**2), w))
        g = 2 / len(y) * (error @ X)
        if adam:
            m, s = 0.9 * m + 0.1 * g, 0.999 * s + 0.001 * g**2
            g = m / (1 - 0.9**t) / (np.sqrt(s / (1 - 0.999**t)) + 1e-8)
        w = w - RATE * g
        if l1:
            w[:-1] = np.sign(w[:-1]) * np.maximum(abs(w[:-1]) - RATE * l1, 0)
    return w


def by_hand(X, y, epochs, **settings):
    settings = {"learning_rate": RATE, "epochs": epochs, "standardize": False} | settings
    return partial(LinearRegression(**settings).fit, X, y)


def fit(model, X, y):
    return partial(model.fit, X, y)


def full_batch():
    X, y = data(10**6, 20)
    others = {
        "plain loop": partial(plain_loop, X, y, 500),
        "scikit-learn": fit(peers.LinearRegression(), X, y),
    }
    race("1,000,000 × 20, 500 epochs", by_hand(X, y, 500), others)
    tracemalloc.start()
    model = by_hand(X, y, 500)()
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    apart = np.abs(np.append(model.coef_, model.intercept_) - plain_loop(X, y, 500)).max()
    print(f"  extra memory {peak:.1f} MB; largest difference from the loop {apart:.1e}")
    race(
        "  predict",
        partial(model.predict, X),
        {"scikit-learn": partial(others["scikit-learn"]().predict, X)},
    )
    for name, (rows, target) in {
        "1,000,000 × 20, noise-free": data(10**6, 20, 0),
        "10,000,000 × 20": data(10**7, 20),
        "200 × 2": data(200, 2),
        "5,000 × 1,000": data(5000, 1000),
    }.items():
        race(
            f"{name}, 500 epochs",
            by_hand(rows, target, 500),
            {"scikit-learn": fit(peers.LinearRegression(), rows, target)},
        )
    X, y = data(200, 2)
    race(
        "200 × 2, 1,000,000 epochs",
        by_hand(X, y, 10**6),
        {"plain loop": partial(plain_loop, X, y, 10**6)},
    )
    for name, ours, theirs in (
        ("Adam", {"optimizer": "adam"}, {"adam": True}),
        ("lasso", *[{"l1": 0.1}] * 2),
    ):
        race(
            f"200 × 2, 100,000 epochs, {name}",
            by_hand(X, y, 10**5, **ours),
            {"plain loop": partial(plain_loop, X, y, 10**5, **theirs)},
        )


def stochastic():
    peer = peers.SGDRegressor(
        penalty=None, learning_rate="constant", eta0=2e-4, max_iter=3, tol=None
    )
    for rows, features in ((250_000, 20), (20_000, 3)):
        X, y = data(rows, features)
        for size in (1, 32):
            ours = by_hand(X, y, 3, batch_size=size, learning_rate=1e-4)
            race(
                f"{rows:,} × {features}, 3 epochs, batch size {size}",
                ours,
                {"SGDRegressor": fit(peer, X, y)},
            )


def defaults():
    for rows in (200, 20_000):
        X, y = data(rows, 20)
        alike, wild = X[:, :1] + 1e-4 * X, y + 50 * (np.arange(rows) % 20 == 0)
        jobs = {
            "nearly collinear": (alike, y, {}, peers.LinearRegression()),
            "Huber": (X, wild, {"loss": "huber"}, peers.HuberRegressor()),
            "MAE": (X, wild, {"loss": "mae"}, peers.QuantileRegressor(alpha=0, solver="highs-ipm")),
        }
        for name, (inputs, targets, settings, peer) in jobs.items():
            theirs = {type(peer).__name__: fit(peer, inputs, targets)}
            race(
                f"{rows:,} × 20, {name}, by default",
                fit(LinearRegression(**settings), inputs, targets),
                theirs,
                3,
            )


def paths():
    tables = {"100,000 × 20": data(100_000, 20)}
    folder = Path(os.environ.get("LINREG_DATA", Path(__file__).parents[3] / "shared" / "data"))
    if (path := folder / "course" / "AmesHousing.csv").exists():
        frame = pd.read_csv(path).drop(columns=["Order", "PID"])
        y = np.log(frame.pop("SalePrice").to_numpy(float))
        X = pd.get_dummies(frame.fillna(frame.median(numeric_only=True)), drop_first=True)
        tables[f"Ames, {X.shape[1]} terms"] = X.to_numpy(float), y
    folds = KFold(10, shuffle=True, random_state=0)
    for name, (X, y) in tables.items():
        X = StandardScaler().fit_transform(X)  # so that both solve the same problems
        for vary in ("l1", "l2"):
            ours = partial(LinearRegression(folds=10, standardize=False).study, X, y, vary)
            found = ours()
            if vary == "l1":
                peer = peers.LassoCV(
                    alphas=np.array(found.values) / 2, cv=folds, tol=1e-6, max_iter=10**4
                )
                error = peer.fit(X, y).mse_path_.mean(axis=1).min()
            else:
                peer = peers.RidgeCV(
                    0.9 * len(y) * np.array(found.values),
                    cv=folds,
                    scoring="neg_mean_squared_error",
                )
                error = -peer.fit(X, y).best_score_
            note = f"best errors differ by {abs(error / found.validation_mse.min() - 1):.0e}"
            race(
                f"{name}, 100 values of {vary}, 10 folds",
                ours,
                {type(peer).__name__: fit(peer, X, y)},
                3,
                note,
            )


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for part in (full_batch, stochastic, defaults, paths):
        part()
