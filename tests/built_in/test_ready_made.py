"""The built-in exercises cannot be passed with the library function that they ask for."""

import pytest
from support import NUMPY, grader, result_of, write

TORCH = "import torch\nfrom torch import tensor as T\nimport torch.nn.functional as F\n"
READY_MADE = {
    "sigmoid": "from scipy.special import expit as sigmoid",
    "softmax": "import scipy\ndef softmax(z): return scipy.special.softmax(z, axis=-1)",
    "log_softmax": TORCH + "def log_softmax(z): return torch.special.log_softmax(T(z), -1)",
    "relu": TORCH + "def relu(x): return T(x).relu()",
    "tanh": TORCH + "def tanh(x): return torch.nn.Tanh()(T(x))",
    "leaky_relu": TORCH + "def leaky_relu(x, a): return torch.nn.LeakyReLU(a)(T(x))",
    "dense": TORCH + "def dense(x, W, b): return F.linear(T(x), T(W), T(b))",
    "one_hot": TORCH + "def one_hot(labels, n): return F.one_hot(T(labels), n)",
    "mse": "from sklearn.metrics import mean_squared_error as mse",
    "accuracy": (
        "from sklearn import metrics\n"
        "def accuracy(scores, labels): return metrics.accuracy_score(labels, scores.argmax(1))"
    ),
    "standardize": (
        "from sklearn.preprocessing import *\n"
        "def standardize(a, b):\n"
        "    scaler = StandardScaler().fit(a)\n"
        "    return scaler.transform(a), scaler.transform(b)"
    ),
    "he_init": TORCH + "def he_init(n, m, rng): return torch.nn.init.kaiming_normal_(T([[0.]]))",
    "sgd_step": TORCH + "def sgd_step(w, grad, lr): return torch.optim.SGD([T(w)], lr)",
    "tanh_derivative": (
        TORCH + "def tanh_derivative(x):\n"
        "    x = T(x, requires_grad=True)\n"
        "    return torch.autograd.grad(x.tanh().sum(), x)[0]"
    ),
    "mlp_backward": (
        TORCH + "def mlp_backward(x, y, weights, biases):\n"
        "    Ws, bs = ([T(p, requires_grad=True) for p in ps] for ps in (weights, biases))\n"
        "    a = T(x)\n"
        "    for W, b in zip(Ws, bs):\n"
        "        a = (W @ a + b).sigmoid()\n"
        "    ((a - T(y)) ** 2).mean().backward()\n"
        "    return [W.grad for W in Ws], [b.grad for b in bs]"
    ),
}
HONEST = {
    "sigmoid": TORCH + "def sigmoid(x): return 1 / (1 + torch.exp(-T(x)))",
    "sigmoid_derivative": (
        "from scipy.special import expit\ndef sigmoid_derivative(x): return expit(x) * expit(-x)"
    ),
    "log_softmax": (
        "from scipy.special import logsumexp\n"
        "def log_softmax(z): return z - logsumexp(z, axis=-1, keepdims=True)"
    ),
    "mlp_backward": """
        import numpy as np
        from scipy.special import expit
        def mlp_backward(x, y, weights, biases):
            a = [np.float32(x)]
            for W, b in zip(weights, biases):
                a.append(expit(np.float32(W) @ a[-1] + np.float32(b)))
            da, dWs, dbs = 2 * (a[-1] - np.float32(y)) / len(y), [], []
            for W in weights[::-1]:
                out = a.pop()
                dbs.insert(0, da * out * (1 - out))
                dWs.insert(0, np.outer(dbs[0], a[-1]))
                da = np.float32(W).T @ dbs[0]
            return dWs, dbs
        """,
}
DIFFERENCES = """
def mlp_backward(x, y, weights, biases):
    def loss():
        a = x
        for W, b in zip(weights, biases):
            a = 1 / (1 + np.exp(-(W @ a + b)))
        return np.mean((a - y) ** 2)
    def gradient(p):
        grad = np.zeros_like(p)
        for i in np.ndindex(p.shape):
            kept = p[i]
            h = {step}
            p[i] = kept + h
            up = loss()
            p[i] = kept - h
            grad[i] = (up - loss()) / (2 * h)
            p[i] = kept
        return grad
    return [gradient(W) for W in weights], [gradient(b) for b in biases]
"""
STEPS = ["1e-4", "1e-5", "1e-6", "1e-7", "1e-10", "1e-5 * (abs(kept) or 1)"]


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    pytest.importorskip("torch")
    pytest.importorskip("sklearn")
    work = {f"ready/{id}.py": code for id, code in READY_MADE.items()}
    work |= {f"honest/{id}.py": code for id, code in HONEST.items()}
    for place, step in enumerate(STEPS):
        work[f"s{place}/mlp_backward.py"] = NUMPY + DIFFERENCES.format(step=step)
    folder = tmp_path_factory.mktemp("ready")
    run = grader("grade", write(folder / "work", work), *READY_MADE | HONEST, "--out", folder / "o")
    assert run.returncode == 0, run.stderr
    return lambda student, id: result_of(folder / "o", student)["problems"][id]


@pytest.mark.parametrize("id", READY_MADE)
def test_the_librarys_version_earns_nothing(graded, id):
    mark = graded("ready", id)
    assert (mark["score"], mark["mistakes"]) == (0, ["forbidden"]), mark["feedback"]


@pytest.mark.parametrize("id", HONEST)
def test_a_librarys_other_functions_may_be_used(graded, id):
    assert graded("honest", id)["status"] == "correct", graded("honest", id)["feedback"]


@pytest.mark.parametrize("place", range(len(STEPS)))
def test_central_differences_are_not_backpropagation(graded, place):
    assert graded(f"s{place}", "mlp_backward")["score"] <= 1 / 3


def test_the_usual_steps_are_named(graded):
    for step in ("1e-5", "1e-6"):
        assert graded(f"s{STEPS.index(step)}", "mlp_backward")["mistakes"] == ["finite-differences"]
