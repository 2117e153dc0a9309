import numpy as np

from grader.values import Array


def rnn_step(x, h, Wx, Wh):
    return np.tanh(x @ Wx + h @ Wh)


def rnn_forward(xs: Array, h0: Array, Wx: Array, Wh: Array) -> Array:
    states = [h0]
    for x in xs:
        previous = states[-1]
        states.append(rnn_step(x, previous, Wx, Wh))
    return np.array(states[1:])
