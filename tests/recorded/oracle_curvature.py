"""Taylor estimates and minimum ratios from PyTorch's autograd and eigenvalues."""

import torch
from torch.autograd.functional import hessian, jacobian


def records():
    torch.manual_seed(5)
    for size in (2, 3, 5):
        A = torch.randn(size, size, dtype=torch.float64)
        b, w0, w = torch.randn(3, size, dtype=torch.float64)

        def quadratic(w, A=A, b=b):
            return w @ A @ w + b @ w + 1

        H = hessian(quadratic, w0)
        known = quadratic(w0), jacobian(quadratic, w0), H
        yield "taylor_estimate", (*known, w0, w), quadratic(w), "autograd, exact on a quadratic"
        share = (torch.linalg.eigvalsh(H) > 1e-6).double().mean()
        yield "minimum_ratio", (H, 1e-6), share, "torch.linalg.eigvalsh"
