"""Folds from scikit-learn."""

import numpy as np
from sklearn.model_selection import KFold


def records():
    for n, k in ((6, 3), (11, 4), (5, 5)):
        yield "kfold", (n, k), list(KFold(k).split(np.arange(n))), "sklearn KFold"
