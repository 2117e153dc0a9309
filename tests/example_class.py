"""Generated work on examples/deep-learning: right but unlike the references, and wrong."""

NUMPY = "import numpy as np\n"
TORCH = "import torch\nimport torch.nn as nn\nimport torch.nn.functional as F\n"

RIGHT = {
    "pad_sequences": """
def pad_sequences(sequences, pad=0):
    if sequences == []:
        return []
    longest = max(map(len, sequences))
    return [list(row) + [pad] * (longest - len(row)) for row in sequences]
""",
    "affine": """
def affine_forward(x, W, b):
    return np.dot(x, W) + b, {"input": x.astype(np.float32), "back": lambda d: d.dot(W.T)}

def affine_backward(dout, cache):
    return [cache["back"](dout), np.einsum("nd,nm->dm", cache["input"], dout), np.sum(dout, 0)]
""",
    "BatchNorm": """
class BatchNorm:
    def __init__(self, gamma, beta, momentum=0.1, eps=1e-5):
        self.g, self.b, self.m, self.e = gamma, beta, momentum, eps
        self.running_mean = np.zeros_like(gamma, dtype=np.float32)
        self.running_var = np.ones_like(gamma, dtype=np.float32)

    def forward(self, x, training):
        mu, var = self.running_mean, self.running_var
        if training:
            mu = np.mean(x, axis=0)
            var = np.mean((x - mu) ** 2, axis=0)
            self.running_mean = (1 - self.m) * self.running_mean + self.m * mu
            self.running_var = (1 - self.m) * self.running_var + self.m * var
        return (x - mu) * (var + self.e) ** -0.5 * self.g + self.b
""",
    "conv2d": """
def conv2d(x, kernels, stride=1, padding=0):
    x = np.pad(x, ((0, 0), (padding,) * 2, (padding,) * 2))
    windows = np.lib.stride_tricks.sliding_window_view(x, kernels.shape[2:], axis=(1, 2))
    return np.einsum("cijhw,fchw->fij", windows[:, ::stride, ::stride], kernels)
""",
    "rnn_forward": """
def rnn_step(x, h, Wx, Wh):
    return np.tanh(x @ Wx + h @ Wh)

def rnn_forward(xs, h0, Wx, Wh):
    out, h = np.empty((len(xs), len(h0))), h0
    for t in range(len(xs)):
        out[t] = h = rnn_step(xs[t], h, Wx, Wh)
    return out
""",
    "Linear": """
class Linear:
    def __init__(self, W, b):
        self.params = dict(b=b.copy(), W=W.copy())
        self.grads = {name: np.zeros_like(value) for name, value in self.params.items()}

    def forward(self, x):
        self._input = x
        return x.dot(self.params["W"]) + self.params["b"]

    def backward(self, dout):
        self.grads["b"][:] = dout.sum(0)
        self.grads["W"][:] = self._input.T.dot(dout)
        return dout.dot(self.params["W"].T)
""",
    "Tanh": """
class Tanh:
    params = {}
    grads = {}

    def forward(self, x):
        self.x = x
        return np.tanh(x)

    def backward(self, dout):
        return dout / np.cosh(self.x) ** 2
""",
    "Sequential": """
class Sequential:
    def __init__(self, layers):
        self.chain = tuple(layers)

    def forward(self, x):
        for layer in self.chain:
            x = layer.forward(x)
        return x

    def backward(self, dout):
        for layer in reversed(self.chain):
            dout = layer.backward(dout)
        return dout
""",
    "Momentum": """
class Momentum:
    def __init__(self, layers, lr, beta):
        self.lr, self.beta = lr, beta
        self.state = [(layer, dict.fromkeys(layer.params, 0)) for layer in layers]

    def step(self):
        for layer, v in self.state:
            for name in v:
                v[name] = self.beta * v[name] + layer.grads[name]
                layer.params[name] = layer.params[name] - self.lr * v[name]
""",
    "update_parameters": """
def update_parameters(params, grads, lr, *, weight_decay=0.0):
    for name, grad in grads.items():
        shrink = 1 - lr * weight_decay if name[0] == "W" else 1
        params[name] = shrink * params[name] - lr * grad
""",
    "softmax_loss": """
def softmax_loss(scores, y):
    shifted = scores - scores.max(axis=1, keepdims=True)
    log_p = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    targets = np.eye(scores.shape[1])[y]
    return -(targets * log_p).sum() / len(y), (np.exp(log_p) - targets) / len(scores)
""",
    "classify": """
def classify(x_train, y_train, x_test):
    def features(x):
        return np.exp(-8 * ((x[:, None] - x_train) ** 2).sum(axis=2))

    seen, w = features(x_train), np.zeros(len(x_train))
    for _ in range(200):
        w -= seen.T @ (1 / (1 + np.exp(-seen @ w)) - y_train) / len(w)
    return features(x_test) @ w > 0
""",
    "SelfAttention": """
class SelfAttention(nn.Module):
    def __init__(self, width, head_width):
        super().__init__()
        self.value, self.key, self.query = (nn.Linear(width, head_width, False) for _ in range(3))
        self.scale = head_width ** -0.5

    def forward(self, x, causal=False):
        scores = torch.einsum("btd,bsd->bts", self.query(x), self.key(x)) * self.scale
        if causal:
            scores = scores - 1e9 * (1 - torch.tril(torch.ones(x.size(1), x.size(1))))
        return torch.bmm(F.softmax(scores, dim=2), self.value(x))
""",
    "StraightThrough": """
class StraightThrough(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.blocked = (x > 1) | (x < -1)
        return x.sign()

    @staticmethod
    def backward(ctx, dout):
        return dout.masked_fill(ctx.blocked, 0)
""",
    "train": """
def train(model, optimiser, batches, epochs):
    criterion, history = nn.CrossEntropyLoss(), []
    for epoch in range(epochs):
        model.train()
        total = 0
        for x, y in batches:
            loss = criterion(model(x), y)
            model.zero_grad()
            loss.backward()
            optimiser.step()
            total += loss.detach()
        history.append(total / len(batches))
    return history
""",
}
NEEDS_TORCH = ("SelfAttention", "StraightThrough", "train")

# For each exercise, an edit of the right work, and the mistake that it makes.
EDITS = {
    "pad_sequences": (
        "list(row) + [pad] * (longest - len(row))",
        "[pad] * (longest - len(row)) + row",
        "on-the-left",
    ),
    "affine": ("np.sum(dout, 0)", "np.sum(dout, 1)", "bias-wrong-axis"),
    "BatchNorm": ("            self.running_", "            running_", "never-updated"),
    "conv2d": ("::stride], kernels)", "::stride], np.flip(kernels, (2, 3)))", "flipped"),
    "rnn_forward": ("out[t] = h = ", "out[t] = ", "no-memory"),
    "Linear": ("[:] = ", " += ", "accumulated"),
    "Tanh": ("dout / np", "1 / np", "slope-only"),
    "Sequential": ("reversed(self.chain)", "self.chain", "same-order"),
    "Momentum": ("self.beta * v[name] + ", "", "forgetful"),
    "update_parameters": (' if name[0] == "W" else 1', "", "biases-decayed"),
    "softmax_loss": (" / len(scores)", "", "summed"),
    "classify": ("np.exp(-8 * ((x[:, None] - x_train) ** 2).sum(axis=2))", "x @ x_train.T", None),
    "SelfAttention": ("head_width ** -0.5", "width ** -0.5", "scaled-by-width"),
    "StraightThrough": ("(x > 1) | (x < -1)", "x > 1", "one-sided"),
    "train": ("model.zero_grad()", "pass", "never-zeroed"),
}
WRONG = {id: RIGHT[id].replace(old, new) for id, (old, new, _mistake) in EDITS.items()}


def files(work):
    return {f"{id}.py": (TORCH if id in NEEDS_TORCH else NUMPY) + code for id, code in work.items()}
