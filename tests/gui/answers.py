"""What the views should show, from the raw rows in plain NumPy. The bias is the last weight."""

import numpy as np

RATE, EPOCHS = 0.02, 30


def design(X):
    return np.column_stack([X, np.ones(len(X))])


def predict(X, weights):
    return weights @ design(X).T


def mse(X, y, weights):
    """For one set of weights, or one set a row."""
    return ((predict(X, weights) - y) ** 2).mean(axis=-1)


def gradient(X, y, weights):
    return 2 / len(y) * (predict(X, weights) - y) @ design(X)


def optimum(X, y, l2=0.0):
    ridge = np.sqrt(l2 * len(y)) * np.eye(design(X).shape[1])[:-1]
    return np.linalg.lstsq(np.vstack([design(X), ridge]), np.append(y, np.zeros(len(ridge))))[0]


def descend(X, y, rates=RATE):
    """The weights at each epoch, from zero. `rates` is one rate, or one for each epoch."""
    path = [np.zeros(design(X).shape[1])]
    for rate in np.broadcast_to(rates, EPOCHS):
        path.append(path[-1] - rate * gradient(X, y, path[-1]))
    return np.array(path)


def standardized(X):
    return (X - X.mean(axis=0)) / X.std(axis=0)


def split(rows, share):
    """The training rows and the test rows, for seed 0."""
    test, train = np.split(np.random.RandomState(0).permutation(rows), [round(rows * share)])
    return np.sort(train), np.sort(test)


def batches(rows, size, epoch):
    """Of the update that leaves `epoch`, for seed 0."""
    order = rows[np.random.RandomState([0, epoch]).permutation(len(rows))]
    return np.split(order, range(size, len(rows), size))
