import math


def softmax(z):
    if z.ndim == 2:
        return [softmax(row) for row in z]
    exps = [math.exp(logit - max(z)) for logit in z]
    return [each / sum(exps) for each in exps]


def bce(y, p):
    total = 0
    for label, guess in zip(y, p, strict=True):
        total -= math.log(guess if label == 1 else 1 - guess)
    return total / len(y)
