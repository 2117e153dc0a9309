import numpy as np


def classify(x_train, y_train, x_test):
    distances = np.linalg.norm(x_test[:, None] - x_train, axis=2)
    nearest = distances.argmin(axis=1)
    return y_train[nearest]
