"""The exact solvers, as an exported script holds them. It may import nothing but NumPy."""

LASSO = '''\
def lasso(A, target, l1):
    """The W and b that minimise |A [W b] - target|^2 / 2 + l1 * sum |W|, by trying signs."""
    ones = A[:, -1] / (np.linalg.norm(A[:, -1]) or 1)
    size = np.linalg.norm(A[:, :-1], axis=0) + ~A[:, :-1].any(axis=0)
    X = (A[:, :-1] - np.outer(ones, ones @ A[:, :-1])) / size
    y, W, signs = target - ones * (ones @ target), np.zeros(len(size)), np.zeros(len(size))
    for _ in range(20 * len(W)):
        on, goal = signs != 0, np.zeros(len(W))
        Q, R = np.linalg.qr(np.vstack([X[:, on], 1e-14 * np.eye(on.sum())]))
        pull = np.linalg.solve(R.T, (l1 * signs / size)[on])
        goal[on] = np.linalg.solve(R, y @ Q[: len(y)] - pull)
        if (crossing := np.flatnonzero(goal * signs < 0)).size:  # stop where a weight reaches 0
            shares = W[crossing] / (W - goal)[crossing]
            W, first = W + shares.min() * (goal - W), crossing[shares.argmin()]
            W[first] = signs[first] = 0
            continue
        W, rest = goal, (y - X @ goal) @ X
        excess = np.where(on, 0, abs(rest) - l1 / size)
        if excess.max() <= 4e-15 * (np.linalg.norm(y) + abs(W).sum()):
            break
        signs[excess.argmax()] = np.sign(rest[excess.argmax()])
    return W / size, ones @ (target - A[:, :-1] @ (W / size)) / (np.linalg.norm(A[:, -1]) or 1)
'''

LEAST_ABSOLUTE = '''\
def least_absolute(X, y, l1, l2):
    """The weights with the lowest mean |error| and penalty, by an interior-point method."""
    n, slopes = len(y), np.eye(X.shape[1])[:-1]
    if l1:  # each |w| is one more absolute error
        X, y = np.vstack([X, n * l1 * slopes]), np.append(y, np.zeros(len(slopes)))
    both = np.vstack([X, np.sqrt(n * l2 / (y.std() or 1)) * slopes])
    size = np.linalg.norm(both, axis=0) + ~both.any(axis=0)
    _, s, V = np.linalg.svd(both / size, full_matrices=False)
    basis = (V / s[:, None].clip(1e-300))[s > 1e-13 * s[0]] / size  # uncorrelated columns
    A, ridge = X @ basis.T, 2 * n * l2 * basis[:, :-1] @ basis[:, :-1].T
    w, sides = y @ A, np.array([[1.0], [-1.0]])
    error = A @ w - y
    first = gap = abs(error).mean() + 1e-300
    parts = (gap + np.hypot(gap, error) + sides * error) / 2  # of each error, above and below 0
    room = gap / parts  # from the slope of each |error| to +1 and to -1
    for _ in range(150):
        gap, usual = np.mean(parts * room), np.quantile(abs(error), 0.75, method="lower")
        if gap <= 1e-12 * usual + 2e-18 * (abs(y).mean() + 1e-6 * first) + 1e-290:
            break
        ease, wanted = 1 / (parts / room).sum(axis=0), np.zeros_like(parts)
        H, pull = (A.T * ease) @ A + ridge, ridge @ w + (room[1] - room[0]) / 2 @ A
        scales = np.outer(np.diag(H) ** 0.5, np.diag(H) ** 0.5)
        inverse = np.linalg.pinv(H / scales + 2e-15 * np.eye(len(H)), 1e-16) / scales
        for _ in ("predict", "correct"):
            aim = (wanted[0] / room[0] - wanted[1] / room[1] - error) * ease
            step = inverse @ (aim @ A - pull)
            room_step = sides * (aim - ease * (A @ step))
            parts_step = (wanted - parts * room_step) / room - parts
            share = 1 / max(1.0, -(room_step / room).min(), -(parts_step / parts).min())
            reached = np.mean((parts + share * parts_step) * (room + share * room_step))
            wanted = gap * (reached / gap) ** 3 - parts_step * room_step
        share *= 0.9995
        w, parts, room = w + share * step, parts + share * parts_step, room + share * room_step
        error = A @ w - y
    weights = w @ basis
    return weights[:-1], weights[-1]
'''

SOLVERS = {"lasso": LASSO, "least_absolute": LEAST_ABSOLUTE}
