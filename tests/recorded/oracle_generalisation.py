"""Polynomial fits from scikit-learn, and bias and variance from PyTorch."""

import numpy as np
import torch
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures


def records():
    rng = np.random.default_rng(8)
    for degree in (1, 2, 4):
        x, y, x_val, y_val = (rng.uniform(-1, 1, size) for size in (9, 9, 5, 5))
        model = make_pipeline(PolynomialFeatures(degree), LinearRegression()).fit(x[:, None], y)
        errors = tuple(
            mean_squared_error(targets, model.predict(inputs[:, None]))
            for inputs, targets in ((x, y), (x_val, y_val))
        )
        yield "polynomial_errors", (x, y, x_val, y_val, degree), errors, "sklearn LinearRegression"
    for fits, points in ((3, 5), (6, 2)):
        preds, truth = rng.normal(size=(fits, points)), rng.normal(size=points)
        variances, means = torch.var_mean(torch.tensor(preds), dim=0, correction=0)
        parts = torch.nn.functional.mse_loss(means, torch.tensor(truth)), variances.mean()
        yield "bias_variance", (preds, truth), parts, "torch.var_mean"
