import numpy as np


def softmax(z):
    exp = np.exp(z - z.max())
    return exp / exp.sum()
