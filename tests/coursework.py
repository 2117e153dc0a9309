"""A tiny course with one exercise of each shape, and work on it."""

from support import write

POINTS = [(n / 8, n * 37 % 101 / 4, int(n >= 150)) for n in range(300)]

PLAIN = {
    "solutions/net/Momentum.py": '''
        class Momentum:
            """Descent with momentum."""

            def __init__(self, lr, beta):
                self.lr = lr
                self.beta = beta
                self.v = 0

            def step(self, w, grad):
                """Return the new weights."""
                self.v = self.beta * self.v + grad
                return w - self.lr * self.v
        ''',
    "exercises/net/Momentum.yaml": """
        cases:
          two steps:
            given:
              w: normal(3)
              g: normal(2, 3)
            steps:
              _opt: Momentum(0.1, 0.9)
              first: _opt.step(w, g[0])
              second: _opt.step(first, g[1])
        mistakes:
          forgetful:
            step.self.v: grad
            say: You forget the velocity.
        """,
    "solutions/net/affine.py": '''
        """A layer and its gradients."""


        def affine_forward(x, W):
            """Return x @ W, and a cache."""
            out = x @ W
            cache = (x, W)
            return out, cache


        def affine_backward(dout, cache):
            """Return dx and dW."""
            x, W = cache
            dx = dout @ W.T
            dW = x.T @ dout
            return dx, dW
        ''',
    "exercises/net/affine.yaml": """
        defines: [affine_forward, affine_backward]
        cases:
          there and back:
            given:
              x: normal(4, 3)
              W: normal(3, 2)
              dout: normal(4, 2)
            steps:
              _both: affine_forward(x, W)
              out: _both[0]
              grads: affine_backward(dout, _both[1])
        mistakes:
          averaged:
            affine_backward.dW: x.T @ dout / len(x)
            say: You averaged over the batch.
        """,
    "solutions/net/descend.py": '''
        def descend(params, grads, *, lr):
            """Move each parameter against its gradient, in place."""
            for name in params:
                change = lr * grads[name]
                params[name] -= change
        ''',
    "exercises/net/descend.yaml": """
        cases:
          two parameters: >-
            descend({'W': normal(2, 2), 'b': normal(2)},
            {'W': normal(2, 2), 'b': normal(2)}, lr=0.1)
        mistakes:
          no-rate:
            change: grads[name]
            say: You left out the rate.
        """,
    "solutions/net/glide.py": '''
        def glide(opt, w, grad):
            """Take two steps with the same gradient."""
            return opt.step(opt.step(w, grad), grad)
        ''',
    "exercises/net/glide.yaml": """
        cases:
          with momentum:
            given:
              w: normal(3)
              grad: normal(3)
            steps:
              end: glide(Momentum(0.1, 0.9), w, grad)
        """,
    "solutions/net/classify.py": '''
        def classify(X, y, new):
            """Learn from X and y, and return a label for each row of `new`."""
            return y[abs(new[:, None, 0] - X[:, 0]).argmin(axis=1)]
        ''',
    "exercises/net/points.csv": "a,b,label\n" + "".join(f"{a},{b},{c}\n" for a, b, c in POINTS),
    "exercises/net/classify.yaml": """
        cases:
          unseen points:
            given:
              data: shuffled(load('points.csv'))
              X: data[:200, :2]
              y: data[:200, 2]
              new: data[200:, :2]
              labels: data[200:, 2]
            steps:
              guesses: classify(X, y, new)
        properties:
          accurate:
            holds: np.mean(guesses == labels) >= 0.9
            say: Fewer than 90% of your labels are right.
        """,
}
TORCH = {
    "solutions/deep/attend.py": '''
        import torch


        def attend(scores: torch.Tensor, values: torch.Tensor) -> torch.Tensor:
            """Average the values, with the softmax of each row of scores as weights."""
            weights = torch.softmax(scores, dim=1)
            return weights @ values
        ''',
    "exercises/deep/attend.yaml": """
        cases:
          three queries: attend(normal(3, 4), normal(4, 2))
        mistakes:
          down-columns:
            weights: torch.softmax(scores, dim=0)
            say: Your weights sum to 1 down each column.
        """,
    "solutions/deep/fit.py": '''
        import torch


        def fit(model, x, y, steps):
            """Train the model on the mean squared error, with Adam at its usual settings."""
            optimiser = torch.optim.Adam(model.parameters())
            for _ in range(steps):
                optimiser.zero_grad()
                torch.nn.functional.mse_loss(model(x), y).backward()
                optimiser.step()
        ''',
    "exercises/deep/fit.yaml": """
        cases:
          a line:
            given:
              W: torch.tensor(normal(1, 3)).float()
              x: torch.tensor(normal(8, 3)).float()
              y: torch.tensor(normal(8, 1)).float()
            steps:
              _model: torch.nn.Linear(3, 1, bias=False)
              _start: _model.weight.data.copy_(W)
              _train: fit(_model, x, y, 5)
              weight: _model.weight
        """,
}
_SLIPS = {
    "Momentum": ("self.beta * self.v + grad", "grad"),
    "affine": ("x.T @ dout", "x.T @ dout / len(x)"),
    "descend": ("lr * grads[name]", "grads[name]"),
    "classify": ("argmin", "argmax"),
    "attend": ("dim=1", "dim=0"),
}
MISTAKES = {
    "Momentum": "forgetful",
    "affine": "averaged",
    "descend": "no-rate",
    "attend": "down-columns",
}


def right_work(course):
    """With a cache of its own design."""
    return {
        name.rpartition("/")[2]: code.replace("(x, W)\n", "[W, x]\n").replace("x, W = ", "W, x = ")
        for name, code in course.items()
        if name.startswith("solutions/")
    }


def wrong_work(course):
    return {
        name: code.replace(*_SLIPS.get(name.removesuffix(".py"), ("", "")))
        for name, code in right_work(course).items()
    }


def write_class(folder, course):
    write(folder / "s1", right_work(course))
    write(folder / "s2", wrong_work(course))
    return folder
