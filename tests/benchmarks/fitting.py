"""LinearRegression.fit against the plain loop and scikit-learn."""

import timeit
import tracemalloc
import warnings
from functools import partial

import numpy as np
from sklearn import linear_model

from linreg_gui import LinearRegression
from tests.reference import run_of

RATE, EPOCHS = 0.01, 500


def data(rows, features):
    random = np.random.default_rng(0)
    X = random.uniform(-5, 5, (rows, features))
    return X, X @ random.normal(size=features) + 5 + 1.5 * random.normal(size=rows)


def plain_loop(X, y):
    W, b, n, losses = np.zeros(X.shape[1]), 0.0, len(y), []
    for _ in range(EPOCHS):
        error = X @ W + b - y
        losses.append(np.mean(error**2))
        dW, db = 2 / n * (X.T @ error), 2 / n * np.sum(error)
        W, b = W - RATE * dW, b - RATE * db
    return np.append(W, b)


def ours(X, y):
    model = LinearRegression(learning_rate=RATE, epochs=EPOCHS, standardize=False).fit(X, y)
    return np.append(model.coef_, model.intercept_)


def best_ms(work, *arguments, repeat=5):
    return 1000 * min(timeit.repeat(partial(work, *arguments), number=1, repeat=repeat))


def compare_defaults():
    """Default settings, on data that plain descent cannot manage and on data with outliers."""
    for rows in (200, 100_000):
        X, y = data(rows, 20)
        alike, wild = X[:, :1] + 1e-4 * X, y + 50 * (np.arange(rows) % 20 == 0)
        jobs = {
            "nearly collinear": (alike, y, LinearRegression(), linear_model.LinearRegression()),
            "Huber": (X, wild, LinearRegression(loss="huber"), linear_model.HuberRegressor()),
        }
        for name, (inputs, targets, model, peer) in jobs.items():
            fit, theirs = (best_ms(each.fit, inputs, targets, repeat=3) for each in (model, peer))
            print(
                f"{name}, {rows:,} × 20: {fit:.1f} ms by {model.optimizer_}; peer {theirs:.1f} ms"
            )


def main():
    X, y = data(10**6, 20)
    fit = best_ms(ours, X, y)
    print(f"1,000,000 × 20, {EPOCHS} epochs: {fit:.1f} ms")
    warnings.simplefilter("ignore")
    baselines = {
        "plain loop": (plain_loop, 1),
        "scikit-learn LinearRegression": (linear_model.LinearRegression().fit, 3),
        "scikit-learn SGDRegressor": (linear_model.SGDRegressor(random_state=0).fit, 1),
        "one bare pass, X.sum()": (lambda X, _: X.sum(), 5),
    }
    for name, (work, repeat) in baselines.items():
        theirs = best_ms(work, X, y, repeat=repeat)
        print(f"  {name}: {theirs:.1f} ms, {theirs / fit:.2f} times ours")
    print(f"  largest difference from the loop: {np.abs(ours(X, y) - plain_loop(X, y)).max():.1e}")
    print(f"  noise-free, so by Householder: {best_ms(ours, X, X.sum(axis=1)):.1f} ms")
    tracemalloc.start()
    ours(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    print(f"  extra memory: {peak / 1e6:.1f} MB; X is {X.nbytes / 1e6:.0f} MB")
    tracemalloc.stop()

    small = data(200, 2)
    fit, loop = np.min(
        [[best_ms(work, *small) for work in (ours, plain_loop)] for _ in range(20)], 0
    )
    print(f"200 × 2: {fit:.2f} ms; plain loop {loop:.2f} ms")
    for rows in (100, 10**6):
        run = run_of(X[:rows], y[:rows], epochs=20_000)
        spent = best_ms(lambda start: start.train(), run)
        print(f"one epoch of {rows:,} × 20: {spent / 20:.2f} µs")
    compare_defaults()


if __name__ == "__main__":
    main()
