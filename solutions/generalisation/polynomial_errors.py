import numpy as np

from grader.values import Array


def polynomial_errors(
    x_train: Array, y_train: Array, x_val: Array, y_val: Array, degree: int
) -> tuple[float, float]:
    """Fit a polynomial to the training points, and give its MSE on each set."""
    coefficients = np.polyfit(x_train, y_train, degree)
    train_errors = np.polyval(coefficients, x_train) - y_train
    val_errors = np.polyval(coefficients, x_val) - y_val
    train_mse = np.mean(train_errors**2)
    val_mse = np.mean(val_errors**2)
    return train_mse, val_mse
