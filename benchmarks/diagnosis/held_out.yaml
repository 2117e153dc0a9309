# Generated and model-labelled: written from the statements alone, and not used to write the mistakes.
dense:
  right:
  - |
    import math

    def dense(x, W, b):
        out = []
        for sample in x:
            out.append([math.fsum(wi * xi for wi, xi in zip(row, sample)) + bias
                        for row, bias in zip(W, b)])
        return out
  - |
    import numpy as np

    def dense(x, W, b):
        z = np.einsum("si,ni->sn", x, W)
        z += b
        return z
  wrong:
  - mistake: reshapes W instead of transposing it
    code: |
      def dense(x, W, b):
          W = W.reshape(x.shape[1], -1)
          return x @ W + b
  - mistake: transposes W only when the shapes do not fit, so square W is used the wrong way
    code: |
      import numpy as np

      def dense(x, W, b):
          if x.shape[1] != W.shape[0]:
              W = W.T
          return np.dot(x, W) + b
  - mistake: bias is added once per input, inside the inner loop
    code: |
      import numpy as np

      def dense(x, W, b):
          z = np.zeros((len(x), len(W)))
          for s in range(len(x)):
              for n in range(len(W)):
                  for i in range(len(W[n])):
                      z[s][n] += W[n][i] * x[s][i] + b[n]
          return z
  - mistake: all output rows are the same list object
    code: |
      import numpy as np

      def dense(x: np.ndarray, W: np.ndarray, b: np.ndarray) -> np.ndarray:
          z = [[0] * len(W)] * len(x)
          for i, sample in enumerate(x):
              for j, neuron in enumerate(W):
                  z[i][j] = np.dot(neuron, sample) + b[j]
          return np.array(z)
mlp_forward:
  right:
  - |
    import math

    def neuron(row, bias, inputs):
        z = bias + sum(w * v for w, v in zip(row, inputs))
        if z < 0:
            return math.exp(z) / (1 + math.exp(z))
        return 1 / (1 + math.exp(-z))

    def mlp_forward(x, weights, biases):
        a = list(x)
        for W, b in zip(weights, biases):
            a = [neuron(row, bias, a) for row, bias in zip(W, b)]
        return a
  - |
    import numpy as np

    def mlp_forward(x, weights, biases):
        if not weights:
            return x
        a = 0.5 * (1 + np.tanh((weights[0] @ x + biases[0]) / 2))
        print("layer output", a.shape)
        return mlp_forward(a, weights[1:], biases[1:])
  wrong:
  - mistake: feeds the original x to every layer
    code: |
      import numpy as np

      def mlp_forward(x, weights, biases):
          for W, b in zip(weights, biases):
              z = W @ x + b
              a = 1 / (1 + np.exp(-z))
          return a
  - mistake: sigmoid is outside the loop, so only the last layer has it
    code: |
      import numpy as np

      def mlp_forward(x, weights, biases):
          z = x
          for i in range(len(weights)):
              z = np.dot(weights[i], z) + biases[i]
          a = 1 / (1 + np.exp(-z))
          return a
  - mistake: hard-codes two layers
    code: |
      import numpy as np

      def sig(z):
          return 1 / (1 + np.exp(-z))

      def mlp_forward(x: np.ndarray, weights: list[np.ndarray], biases: list[np.ndarray]) -> np.ndarray:
          hidden = sig(weights[0].dot(x) + biases[0])
          output = sig(weights[1].dot(hidden) + biases[1])
          return output
  - mistake: the minus in the exponent does not reach the bias
    code: |
      import numpy as np

      def mlp_forward(x, weights, biases):
          for W, b in zip(weights, biases):
              x = 1 / (1 + np.exp(-W @ x + b))
          return x
relu_network:
  right:
  - |
    import numpy as np

    def relu_network(x, weights, biases):
        a = x
        for W, b in zip(weights[:-1], biases[:-1]):
            a = np.maximum(a @ W.T + b, 0)
        return a @ weights[-1].T + biases[-1]
  - |
    def relu_network(x, weights, biases):
        scores = []
        for sample in x.tolist():
            a = sample
            for k in range(len(weights)):
                if k > 0:
                    a = [max(v, 0.0) for v in a]
                a = [sum(w * v for w, v in zip(row, a)) + c for row, c in zip(weights[k], biases[k])]
            scores.append(a)
        return scores
  wrong:
  - mistake: off-by-one test applies ReLU to the last layer too
    code: |
      import numpy as np

      def relu_network(x, weights, biases):
          for i, (W, b) in enumerate(zip(weights, biases)):
              x = x @ W.T + b
              if i < len(weights):
                  x = np.maximum(0, x)
          return x
  - mistake: last layer uses the bias left over from the loop
    code: |
      import numpy as np

      def relu_network(x, weights, biases):
          a = x
          for W, b in zip(weights[:-1], biases[:-1]):
              a = np.maximum(0, a @ W.T + b)
          W = weights[-1]
          return a @ W.T + b
  - mistake: applies ReLU at the top of the loop, so the inputs are clipped too
    code: |
      import numpy as np

      def relu_network(x: np.ndarray, weights: list[np.ndarray], biases: list[np.ndarray]) -> np.ndarray:
          z = x
          for k in range(len(weights)):
              a = np.where(z > 0, z, 0)
              z = np.matmul(a, weights[k].T) + biases[k]
          return z
  - mistake: ReLU only after the first layer, and result left as outputs x samples
    code: |
      def relu_network(x, weights, biases):
          a = x.T
          for i in range(len(weights)):
              a = weights[i] @ a + biases[i][:, None]
              if i == 0:
                  a[a < 0] = 0
          return a
count_parameters:
  right:
  - |
    def count_parameters(sizes):
        return sum((n_in + 1) * n_out for n_in, n_out in zip(sizes, sizes[1:]))
  - |
    import numpy as np

    def count_parameters(sizes):
        s = np.array(sizes)
        return s[:-1] @ s[1:] + s[1:].sum()
  wrong:
  - mistake: gives the inputs biases too
    code: |
      def count_parameters(sizes):
          weights = 0
          for i in range(1, len(sizes)):
              weights += sizes[i - 1] * sizes[i]
          return weights + sum(sizes)
  - mistake: multiplies all the sizes together for the weights
    code: |
      import numpy as np

      def count_parameters(sizes):
          return int(np.prod(sizes) + np.sum(sizes[1:]))
  - mistake: never updates the previous layer's size
    code: |
      def count_parameters(sizes):
          prev = sizes[0]
          total = 0
          for n in sizes[1:]:
              total += prev * n + n
          return total
  - mistake: one bias per layer, and the loop misses the last layer
    code: |
      def count_parameters(sizes):
          count = 0
          for i in range(1, len(sizes) - 1):
              count += sizes[i] * sizes[i - 1] + 1
          return count
collapse_layers:
  right:
  - |
    def collapse_layers(weights, biases):
        W, b = weights[0], biases[0]
        for Wk, bk in zip(weights[1:], biases[1:]):
            W, b = Wk @ W, Wk @ b + bk
        return W, b
  - |
    def collapse_layers(weights, biases):
        def run(v):
            for M, c in zip(weights, biases):
                v = [sum(m * t for m, t in zip(row, v)) + ci for row, ci in zip(M, c)]
            return v

        n = len(weights[0][0])
        b = run([0.0] * n)
        cols = [run([float(i == j) for j in range(n)]) for i in range(n)]
        W = [[cols[i][o] - b[o] for i in range(n)] for o in range(len(b))]
        return W, b
  wrong:
  - mistake: bias uses the previous layer's own bias instead of the accumulated one
    code: |
      def collapse_layers(weights, biases):
          W = weights[0]
          b = biases[0]
          for k in range(1, len(weights)):
              W = weights[k] @ W
              b = weights[k] @ biases[k - 1] + biases[k]
          return W, b
  - mistake: pushes the bias through the combined matrix instead of the layer's
    code: |
      import numpy as np

      def collapse_layers(weights: list[np.ndarray], biases: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
          W = np.eye(weights[0].shape[1])
          b = np.zeros(weights[0].shape[1])
          for Wk, bk in zip(weights, biases):
              W = Wk.dot(W)
              b = W.dot(b) + bk
          return (W, b)
  - mistake: keeps only the last bias
    code: |
      import numpy as np

      from functools import reduce

      def collapse_layers(weights, biases):
          W = reduce(np.matmul, weights[::-1])
          return W, biases[-1]
  - mistake: multiplies in the wrong order and just adds the biases
    code: |
      def collapse_layers(weights, biases):
          total_W = weights[0]
          total_b = biases[0]
          for i in range(1, len(weights)):
              total_W = total_W @ weights[i]
              total_b = total_b + biases[i]
          return total_W, total_b
sigmoid:
  right:
  - |
    import numpy as np

    def sigmoid(x):
        return np.exp(-np.logaddexp(0, -x))
  - |
    import math
    import numpy as np

    def one(v):
        try:
            return 1 / (1 + math.exp(-v))
        except OverflowError:
            return 0.0

    def sigmoid(x):
        if np.ndim(x) == 0:
            return one(float(x))
        return [sigmoid(item) for item in x]
  wrong:
  - mistake: e^x / (1 + e^x) gives NaN for large x
    code: |
      import numpy as np

      def sigmoid(x):
          e = np.exp(x)
          return e / (e + 1)
  - mistake: math.exp raises OverflowError at -1000
    code: |
      import math
      import numpy as np

      def sigmoid(x: np.ndarray) -> np.ndarray:
          f = np.vectorize(lambda v: 1 / (1 + math.exp(-v)))
          return f(x)
  - mistake: stable form has the wrong numerator on the negative side
    code: |
      import numpy as np

      def sigmoid(x):
          e = np.exp(-np.abs(x))
          return np.where(x >= 0, 1 / (1 + e), -e / (1 + e))
  - mistake: subtracts the maximum, as for softmax
    code: |
      import numpy as np

      def sigmoid(x):
          x = x - np.max(x)  # avoid overflow
          return 1.0 / (1.0 + np.exp(-x))
sigmoid_derivative:
  right:
  - |
    import numpy as np

    def sigmoid_derivative(x):
        s = 1 / (1 + np.exp(-x))
        return s * (1 - s)
  - |
    import numpy as np

    def sigmoid_derivative(x):
        half = x.astype(np.float32) / 2
        return 0.25 / np.cosh(half) ** 2
  wrong:
  - mistake: quotient form is inf/inf at -1000
    code: |
      import numpy as np

      def sigmoid_derivative(x: np.ndarray) -> np.ndarray:
          return np.exp(-x) / (1 + np.exp(-x)) ** 2
  - mistake: treats x as the sigmoid's output
    code: |
      import numpy as np

      def sigmoid_derivative(x):
          return np.multiply(x, 1 - x)
  - mistake: second factor uses x instead of the sigmoid
    code: |
      import numpy as np

      def sigmoid(x):
          return 1 / (1 + np.exp(-x))

      def sigmoid_derivative(x):
          return sigmoid(x) * (1 - x)
  - mistake: loses the chain rule's minus sign, and overflows to NaN
    code: |
      import numpy as np

      def sigmoid_derivative(x):
          u = 1 + np.e ** (-x)
          du = np.e ** (-x)
          return -du / u ** 2
tanh:
  right:
  - |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def tanh(x):
        return sigmoid(2 * x) - sigmoid(-2 * x)
  - |
    import math
    import numpy as np

    def tanh(x):
        out = np.empty(x.shape)
        for idx in np.ndindex(*x.shape):
            e = math.exp(-2 * abs(x[idx]))
            out[idx] = math.copysign((1 - e) / (1 + e), x[idx])
        return out.tolist()
  wrong:
  - mistake: direct formula is NaN for large entries
    code: |
      import numpy as np

      def tanh(x):
          a, b = np.exp(x), np.exp(-x)
          return (a - b) / (a + b)
  - mistake: forgets to double x
    code: |
      import numpy as np

      def tanh(x: np.ndarray) -> np.ndarray:
          s = 1 / (1 + np.exp(-x))
          return 2 * s - 1
  - mistake: simplified quotient is NaN for very negative entries
    code: |
      import numpy as np

      def tanh(x):
          t = np.exp(-2 * x)
          return (1 - t) / (1 + t)
  - mistake: clips to 500, but the doubled exponent still overflows
    code: |
      import numpy as np

      def tanh(x):
          x = np.clip(x, -500, 500)
          return (np.exp(2 * x) - 1) / (np.exp(2 * x) + 1)
tanh_derivative:
  right:
  - |
    import numpy as np

    def tanh_derivative(x: np.ndarray) -> np.ndarray:
        return 1 - np.tanh(x) ** 2
  - |
    import numpy as np

    def tanh_derivative(x):
        t = np.tanh(x)
        out = 1 - t
        out *= 1 + t
        return out
  wrong:
  - mistake: squares the whole bracket
    code: |
      import numpy as np

      def tanh_derivative(x: np.ndarray) -> np.ndarray:
          return (1 - np.tanh(x)) ** 2
  - mistake: squares the argument instead of tanh
    code: |
      import numpy as np

      def tanh_derivative(x):
          return 1.0 - np.tanh(np.square(x))
  - mistake: via the sigmoid, misses the inner factor 2
    code: |
      import numpy as np

      def tanh_derivative(x):
          s = 1 / (1 + np.exp(-2 * x))
          return 2 * s * (1 - s)
  - mistake: treats x as outputs, and loops over a vector only
    code: |
      import math

      def tanh_derivative(x):
          result = []
          for v in x:
              result.append(1 - math.pow(v, 2))
          return result
relu:
  right:
  - |
    def relu(x):
        x[x < 0] = 0
        return x
  - |
    def relu(x):
        return (x + abs(x)) / 2
  wrong:
  - mistake: np.max takes 0 as the axis
    code: |
      import numpy as np

      def relu(x: np.ndarray) -> np.ndarray:
          return np.max(x, 0)
  - mistake: works only on vectors
    code: |
      import numpy as np

      def relu(x):
          return np.array([max(0, v) for v in x])
  - mistake: vectorize takes an integer dtype when the first entry is negative
    code: |
      import numpy as np

      def relu(x):
          return np.vectorize(lambda v: v if v > 0 else 0)(x)
  - mistake: clips at 1 as well
    code: |
      import numpy as np

      def relu(x: np.ndarray) -> np.ndarray:
          return np.clip(x, 0, 1)
relu_derivative:
  right:
  - |
    def relu_derivative(x):
        return (x > 0).astype(int)
  - |
    def relu_derivative(x):
        def go(item):
            if isinstance(item, list):
                return [go(v) for v in item]
            return 1.0 if item > 0 else 0.0
        return go(x.tolist())
  wrong:
  - mistake: sign gives -1 on the negative side
    code: |
      import numpy as np

      def relu_derivative(x: np.ndarray) -> np.ndarray:
          return np.sign(x)
  - mistake: clipping leaves entries between 0 and 1 unchanged
    code: |
      def relu_derivative(x):
          return x.clip(0, 1)
  - mistake: only sets the positives; negatives are left as they were
    code: |
      def relu_derivative(x):
          d = x.copy()
          d[d > 0] = 1
          return d
  - mistake: returns from inside the loop, at the first entry
    code: |
      def relu_derivative(x):
          for value in x.flatten():
              if value > 0:
                  return 1
              else:
                  return 0
leaky_relu:
  right:
  - |
    import numpy as np

    def leaky_relu(x, a):
        return np.maximum(x, a * x)
  - |
    import numpy as np

    def leaky_relu(x: np.ndarray, a: float) -> np.ndarray:
        np.multiply(x, a, out=x, where=x <= 0)
        return x
  wrong:
  - mistake: ignores a and uses 0.01
    code: |
      import numpy as np

      def leaky_relu(x, a=0.01):
          return np.where(x > 0, x, 0.01 * x)
  - mistake: subtracts the negative part, flipping its sign
    code: |
      import numpy as np

      def leaky_relu(x: np.ndarray, a: float) -> np.ndarray:
          return np.maximum(0, x) - a * np.minimum(0, x)
  - mistake: assigns to the loop variable, so nothing changes
    code: |
      def leaky_relu(x, a):
          out = x.copy()
          for v in out.flat:
              if v <= 0:
                  v = a * v
          return out
  - mistake: adds ax everywhere, also on the positive side
    code: |
      def leaky_relu(x, a):
          return x * (x > 0) + a * x
leaky_relu_derivative:
  right:
  - |
    import numpy as np

    def leaky_relu_derivative(x, a):
        return np.where(x > 0, 1.0, a)
  - |
    import numpy as np

    def leaky_relu_derivative(x, a):
        flat = [a if v < 0 else 1 for v in x.ravel()]
        return np.array(flat, dtype=np.float32).reshape(x.shape)
  wrong:
  - mistake: second mask sees the slopes just written, so everything is 1
    code: |
      import numpy as np

      def leaky_relu_derivative(x, a):
          d = np.copy(x)
          d[d < 0] = a
          d[d > 0] = 1
          return d
  - mistake: integer array truncates a to 0
    code: |
      import numpy as np

      def leaky_relu_derivative(x: np.ndarray, a: float) -> np.ndarray:
          grad = np.full(x.shape, 1)
          grad[x < 0] = a
          return grad
  - mistake: negative slope on the negative side
    code: |
      import numpy as np

      def leaky_relu_derivative(x: np.ndarray, a: float) -> np.ndarray:
          return np.where(x < 0, -a, 1)
  - mistake: keeps ax on the negative side, and handles vectors only
    code: |
      def leaky_relu_derivative(x, a):
          return [1 if v > 0 else a * v for v in x]
elu:
  right:
  - |
    import numpy as np

    def elu(x, a):
        return np.maximum(x, 0) + a * np.expm1(np.minimum(x, 0))
  - |
    import math
    import numpy as np

    def elu(x, a):
        if np.ndim(x) > 0:
            return [elu(v, a) for v in x]
        return float(x) if x > 0 else a * (math.exp(x) - 1)
  wrong:
  - mistake: mask multiplication gives 0 * inf for large x
    code: |
      import numpy as np

      def elu(x: np.ndarray, a: float) -> np.ndarray:
          return (x > 0) * x + (x <= 0) * a * (np.exp(x) - 1)
  - mistake: 'missing brackets: a e^x - 1'
    code: |
      import numpy as np

      def elu(x, a):
          y = x.copy()
          neg = x <= 0
          y[neg] = a * np.exp(x[neg]) - 1
          return y
  - mistake: takes the maximum of the pieces, wrong for a above 1
    code: |
      import numpy as np

      def elu(x, a):
          negative_part = a * (np.exp(np.minimum(x, 0)) - 1)
          return np.maximum(x, negative_part)
  - mistake: clips x against overflow, which also caps the positive outputs
    code: |
      import numpy as np

      def elu(x, a):
          x = np.clip(x, -500, 500)
          return np.where(x > 0, x, a * (np.exp(x) - 1))
elu_derivative:
  right:
  - |
    import numpy as np

    def elu_derivative(x, a):
        d = np.ones_like(x)
        d[x < 0] = a * np.exp(x[x < 0])
        return d
  - |
    import numpy as np

    def elu(x, a):
        return np.where(x > 0, x, a * (np.exp(np.minimum(x, 0)) - 1))

    def elu_derivative(x, a):
        return np.where(x > 0, 1, elu(x, a) + a)
  wrong:
  - mistake: drops a
    code: |
      import numpy as np

      def elu_derivative(x, a):
          return np.exp(np.minimum(x, 0))
  - mistake: uses elu + 1 rather than elu + a
    code: |
      import numpy as np

      def elu_derivative(x, a):
          out = a * (np.exp(x) - 1)
          return np.where(x > 0, 1.0, out + 1)
  - mistake: caps at 1 instead of testing the sign of x
    code: |
      import numpy as np

      def elu_derivative(x, a):
          return np.minimum(1, a * np.exp(x))
  - mistake: power rule on e^x, and x on the positive side
    code: |
      import numpy as np

      def elu_derivative(x, a):
          return np.where(x > 0, x, a * x * np.exp(x - 1))
count_dead_relus:
  right:
  - |
    import numpy as np

    def count_dead_relus(z):
        return np.sum(z.max(axis=0) <= 0)
  - |
    def count_dead_relus(z):
        alive = set()
        for row in z:
            for j, value in enumerate(row):
                if value > 0:
                    alive.add(j)
        return len(z[0]) - len(alive)
  wrong:
  - mistake: strict comparison misses exact zeros
    code: |
      def count_dead_relus(z):
          return int((z < 0).all(axis=0).sum())
  - mistake: sums the column before ReLU
    code: |
      def count_dead_relus(z):
          dead = 0
          for column in z.T:
              if max(0, column.sum()) == 0:
                  dead += 1
          return dead
  - mistake: flag is not reset between neurons
    code: |
      def count_dead_relus(z):
          count = 0
          dead = True
          for j in range(z.shape[1]):
              for i in range(z.shape[0]):
                  if z[i, j] > 0:
                      dead = False
              if dead:
                  count += 1
          return count
  - mistake: .all() == 0 means any zero, and it loops over samples
    code: |
      import numpy as np

      def count_dead_relus(z: np.ndarray) -> int:
          a = np.maximum(z, 0)
          return len([n for n in a if n.all() == 0])
maxout:
  right:
  - |
    import numpy as np

    def maxout(x, W1, b1, W2, b2):
        pieces = np.einsum("si,pni->psn", x, np.stack([W1, W2])) + np.stack([b1, b2])[:, None, :]
        return pieces.max(axis=0)
  - |
    def dot(u, v):
        return sum(p * q for p, q in zip(u, v))

    def maxout(x, W1, b1, W2, b2):
        return [[max(dot(W1[n], s) + b1[n], dot(W2[n], s) + b2[n]) for n in range(len(b1))] for s in x]
  wrong:
  - mistake: copy and paste leaves b1 in the second piece
    code: |
      import numpy as np

      def maxout(x: np.ndarray, W1: np.ndarray, b1: np.ndarray, W2: np.ndarray, b2: np.ndarray) -> np.ndarray:
          z1 = x @ W1.T + b1
          z2 = x @ W2.T + b1
          return np.maximum(z1, z2)
  - mistake: passes 0 to max as well, adding a ReLU
    code: |
      import numpy as np

      def maxout(x: np.ndarray, W1: np.ndarray, b1: np.ndarray, W2: np.ndarray, b2: np.ndarray) -> np.ndarray:
          out = np.zeros((x.shape[0], W1.shape[0]))
          for i in range(out.shape[0]):
              for j in range(out.shape[1]):
                  out[i, j] = max(0, W1[j] @ x[i] + b1[j], W2[j] @ x[i] + b2[j])
          return out
  - mistake: compares whole rows as lists
    code: |
      import numpy as np

      def maxout(x: np.ndarray, W1: np.ndarray, b1: np.ndarray, W2: np.ndarray, b2: np.ndarray) -> np.ndarray:
          first = (x.dot(W1.T) + b1).tolist()
          second = (x.dot(W2.T) + b2).tolist()
          return np.array([max(p, q) for p, q in zip(first, second)])
  - mistake: no transposes, and np.max reduces to one number
    code: |
      import numpy as np

      def maxout(x, W1, b1, W2, b2):
          return np.max([np.dot(x, W1) + b1, np.dot(x, W2) + b2])
maxout_backward:
  right:
  - |
    def maxout_backward(z1, z2, upstream):
        grad1 = upstream * (z1 > z2)
        return grad1, upstream - grad1
  - |
    import numpy as np

    def maxout_backward(z1, z2, upstream):
        grads = [np.zeros(z1.shape), np.zeros(z1.shape)]
        for idx, u in np.ndenumerate(upstream):
            winner = 0 if z1[idx] > z2[idx] else 1
            grads[winner][idx] = u
        return grads
  wrong:
  - mistake: both gradients are the same zeros array
    code: |
      import numpy as np

      def maxout_backward(z1, z2, upstream):
          grad1 = grad2 = np.zeros_like(upstream)
          grad1[z1 > z2] = upstream[z1 > z2]
          grad2[z2 > z1] = upstream[z2 > z1]
          return grad1, grad2
  - mistake: returns the masks without upstream
    code: |
      def maxout_backward(z1, z2, upstream):
          m = (z1 > z2).astype(float)
          return m, 1 - m
  - mistake: multiplies by the winning value
    code: |
      import numpy as np

      def maxout_backward(z1: np.ndarray, z2: np.ndarray, upstream: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
          g1 = np.where(z1 > z2, z1, 0) * upstream
          g2 = np.where(z2 > z1, z2, 0) * upstream
          return (g1, g2)
  - mistake: second gradient is 1 - grad1 rather than upstream - grad1
    code: |
      import numpy as np

      def maxout_backward(z1, z2, upstream):
          grad1 = np.where(z1 > z2, upstream, 0)
          grad2 = 1 - grad1
          return grad1, grad2
softmax:
  right:
  - |
    import numpy as np

    def softmax(z):
        z -= z.max(axis=-1, keepdims=True)
        np.exp(z, out=z)
        z /= z.sum(axis=-1, keepdims=True) + 1e-12
        return z
  - |
    import math

    def softmax(z):
        if z.ndim == 2:
            return [softmax(row) for row in z]
        top = max(z)
        exps = [math.exp(v - top) for v in z]
        total = sum(exps)
        return [e / total for e in exps]
  wrong:
  - mistake: subtracts the global maximum, so far lower rows give NaN
    code: |
      import numpy as np

      def softmax(z):
          e = np.exp(z - np.max(z))
          return e / e.sum(axis=-1, keepdims=True)
  - mistake: clips the logits instead of shifting them
    code: |
      import numpy as np

      def softmax(z):
          e = np.exp(np.clip(z, -700, 700))
          return e / np.sum(e, axis=-1, keepdims=True)
  - mistake: row sums lack keepdims
    code: |
      import numpy as np

      def softmax(z):
          shifted = z - z.max(axis=-1, keepdims=True)
          top = np.exp(shifted)
          bottom = top.sum(axis=-1)
          return top / bottom
  - mistake: no shift, and sums over the whole matrix
    code: |
      import numpy as np

      def softmax(z):
          return np.exp(z) / np.sum(np.exp(z))
softmax_with_temperature:
  right:
  - |
    import numpy as np

    def softmax_with_temperature(z, temperature):
        s = (z - z.max(axis=-1, keepdims=True)) / temperature
        return np.exp(s) / np.exp(s).sum(axis=-1, keepdims=True)
  - |
    import math
    import numpy as np

    def _row(v, T):
        m = max(v)
        e = [math.exp((t - m) / T) for t in v]
        return [t / math.fsum(e) for t in e]

    def softmax_with_temperature(z: np.ndarray, temperature: float) -> np.ndarray:
        return np.apply_along_axis(_row, -1, z, temperature)
  wrong:
  - mistake: subtracts the unscaled maximum from the scaled logits
    code: |
      import numpy as np

      def softmax_with_temperature(z, temperature):
          e = np.exp(z / temperature - np.max(z, axis=-1, keepdims=True))
          return e / np.sum(e, axis=-1, keepdims=True)
  - mistake: divides by T after exponentiating, so it cancels
    code: |
      import numpy as np

      def softmax_with_temperature(z: np.ndarray, temperature: float) -> np.ndarray:
          z = z - z.max(-1, keepdims=True)
          e = np.exp(z) / temperature
          return e / e.sum(-1, keepdims=True)
  - mistake: a vector comes back as a 1 x n matrix
    code: |
      import numpy as np

      def softmax_with_temperature(z, temperature):
          scaled = np.atleast_2d(z) / temperature
          scaled -= scaled.max(axis=1, keepdims=True)
          p = np.exp(scaled)
          return p / p.sum(axis=1, keepdims=True)
  - mistake: multiplies by T and normalises down the columns
    code: |
      import numpy as np

      def softmax_with_temperature(z, temperature):
          t = z * temperature
          e = np.exp(t - t.max(axis=0))
          return e / e.sum(axis=0)
log_softmax:
  right:
  - |
    import numpy as np

    def log_softmax(z):
        return z - np.logaddexp.reduce(z, axis=-1, keepdims=True)
  - |
    import math

    def one_sample(row):
        m = max(row)
        log_total = math.log(sum(math.exp(v - m) for v in row))
        return [v - m - log_total for v in row]

    def log_softmax(z):
        if len(z.shape) == 1:
            return one_sample(z)
        return [one_sample(row) for row in z]
  wrong:
  - mistake: takes the log of a guarded softmax
    code: |
      import numpy as np

      def log_softmax(z):
          e = np.exp(z - z.max(axis=-1, keepdims=True))
          p = e / e.sum(axis=-1, keepdims=True)
          return np.log(p + 1e-15)
  - mistake: does not add the maximum back
    code: |
      import numpy as np

      def log_softmax(z):
          m = np.max(z, axis=-1, keepdims=True)
          lse = np.log(np.sum(np.exp(z - m), axis=-1, keepdims=True))
          return z - lse
  - mistake: axis=1 fails on a vector
    code: |
      import numpy as np

      def log_softmax(z):
          s = z - z.max(axis=1, keepdims=True)
          return s - np.log(np.exp(s).sum(axis=1, keepdims=True))
  - mistake: shifts by the row mean, which still overflows
    code: |
      import numpy as np

      def log_softmax(z):
          centred = z - z.mean(axis=-1, keepdims=True)
          total = np.exp(centred).sum(axis=-1, keepdims=True)
          return centred - np.log(total)
softmax_backward:
  right:
  - |
    import numpy as np

    def softmax_backward(p, upstream):
        return p * (upstream - np.einsum("sk,sk->s", p, upstream)[:, None])
  - |
    def softmax_backward(p, upstream):
        result = []
        for ps, us in zip(p, upstream):
            k = len(ps)
            result.append([sum(us[i] * ps[i] * ((i == j) - ps[j]) for i in range(k)) for j in range(k)])
        return result
  wrong:
  - mistake: only the diagonal of the Jacobian
    code: |
      def softmax_backward(p, upstream):
          return upstream * p * (1 - p)
  - mistake: dot product summed over the whole batch
    code: |
      import numpy as np

      def softmax_backward(p, upstream):
          dot = np.sum(p * upstream)
          return p * (upstream - dot)
  - mistake: uses upstream j instead of upstream i in the sum
    code: |
      import numpy as np

      def softmax_backward(p, upstream):
          dz = np.zeros_like(p)
          for s in range(len(p)):
              for j in range(p.shape[1]):
                  for i in range(p.shape[1]):
                      if i == j:
                          dz[s, j] += upstream[s, j] * p[s, i] * (1 - p[s, i])
                      else:
                          dz[s, j] -= upstream[s, j] * p[s, i] * p[s, j]
          return dz
  - mistake: row @ row.T is a scalar, not the outer product
    code: |
      import numpy as np

      def softmax_backward(p, upstream):
          rows = []
          for row, u in zip(p, upstream):
              J = np.diag(row) - row @ row.T
              rows.append(J @ u)
          return np.array(rows)
standardize:
  right:
  - |
    def standardize(train, test):
        mu = train.mean(axis=0)
        sd = train.std(axis=0) + 1e-7
        return (train - mu) / sd, (test - mu) / sd
  - |
    import math

    def standardize(train, test):
        stats = []
        for col in zip(*train.tolist()):
            mean = math.fsum(col) / len(col)
            if min(col) == max(col):
                stats.append((col[0], 1.0))
            else:
                stats.append((mean, math.sqrt(sum((v - mean) ** 2 for v in col) / len(col))))

        def convert(rows):
            return [[(v - m) / s for v, (m, s) in zip(row, stats)] for row in rows]

        return convert(train), convert(test)
  wrong:
  - mistake: overwrites train before using its statistics for test
    code: |
      def standardize(train, test):
          train = (train - train.mean(0)) / (train.std(0) + 1e-8)
          test = (test - train.mean(0)) / (train.std(0) + 1e-8)
          return train, test
  - mistake: guard is added after the division
    code: |
      import numpy as np

      def standardize(train: np.ndarray, test: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
          mean = np.mean(train, axis=0)
          std = np.std(train, axis=0)
          eps = 1e-8
          return (train - mean) / std + eps, (test - mean) / std + eps
  - mistake: constant columns are skipped and keep their values
    code: |
      def standardize(train, test):
          new_train, new_test = train.copy(), test.copy()
          for j in range(train.shape[1]):
              mu, sigma = train[:, j].mean(), train[:, j].std()
              if sigma < 1e-12:
                  continue
              new_train[:, j] = (train[:, j] - mu) / sigma
              new_test[:, j] = (test[:, j] - mu) / sigma
          return new_train, new_test
  - mistake: each set uses its own statistics, and the sample deviation
    code: |
      def scale(m):
          s = m.std(axis=0, ddof=1)
          s[s == 0] = 1
          return (m - m.mean(axis=0)) / s

      def standardize(train, test):
          return scale(train), scale(test)
min_max_scale:
  right:
  - |
    import numpy as np

    def min_max_scale(train, test):
        low, span = train.min(axis=0), np.ptp(train, axis=0)
        for m in (train, test):
            m -= low
            m /= span + 1e-12
        return train, test
  - |
    def min_max_scale(train, test):
        lo = [min(c) for c in zip(*train)]
        hi = [max(c) for c in zip(*train)]
        scale = lambda rows: [[(v - a) / (b - a) for v, a, b in zip(r, lo, hi)] for r in rows]
        return scale(train), scale(test)
  wrong:
  - mistake: one minimum and maximum for all columns
    code: |
      import numpy as np

      def min_max_scale(train, test):
          a = np.min(train)
          b = np.max(train)
          return (train - a) / (b - a), (test - a) / (b - a)
  - mistake: np.interp clamps test values to [0, 1]
    code: |
      import numpy as np

      def min_max_scale(train, test):
          new_train, new_test = np.empty_like(train), np.empty_like(test)
          for j, col in enumerate(train.T):
              ends = [col.min(), col.max()]
              new_train[:, j] = np.interp(col, ends, [0, 1])
              new_test[:, j] = np.interp(test[:, j], ends, [0, 1])
          return new_train, new_test
  - mistake: running maximum starts at 0, wrong for all-negative columns
    code: |
      import numpy as np

      def min_max_scale(train, test):
          a = np.full(train.shape[1], np.inf)
          b = np.zeros(train.shape[1])
          for row in train:
              a = np.minimum(a, row)
              b = np.maximum(b, row)
          return (train - a) / (b - a), (test - a) / (b - a)
  - mistake: statistics from both sets, and divides by the maximum alone
    code: |
      import numpy as np

      def min_max_scale(train: np.ndarray, test: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
          data = np.vstack([train, test])
          data = (data - data.min(axis=0)) / data.max(axis=0)
          return data[:len(train)], data[len(train):]
one_hot:
  right:
  - |
    import numpy as np

    def one_hot(labels, classes):
        return np.eye(classes, dtype=np.float32)[labels]
  - |
    def one_hot(labels, classes):
        return [[1 if c == label else 0 for c in range(classes)] for label in labels]
  wrong:
  - mistake: slice instead of row indices sets whole columns
    code: |
      import numpy as np

      def one_hot(labels: np.ndarray, classes: int) -> np.ndarray:
          out = np.zeros((len(labels), classes))
          out[:, labels] = 1
          return out
  - mistake: width comes from the largest label
    code: |
      import numpy as np

      def one_hot(labels: np.ndarray, classes: int) -> np.ndarray:
          m = np.zeros((labels.size, labels.max() + 1), dtype=int)
          m[np.arange(labels.size), labels] = 1
          return m
  - mistake: treats the labels as counted from 1
    code: |
      import numpy as np

      def one_hot(labels, classes):
          rows = []
          for label in labels:
              row = [0] * classes
              row[label - 1] = 1
              rows.append(row)
          return np.array(rows)
  - mistake: reuses one row without clearing it
    code: |
      import numpy as np

      def one_hot(labels: np.ndarray, classes: int) -> np.ndarray:
          row = np.zeros(classes)
          result = []
          for k in labels:
              row[k] = 1
              result.append(row.copy())
          return np.array(result)
accuracy:
  right:
  - |
    import numpy as np

    def accuracy(scores, labels):
        return np.mean(scores.argmax(axis=1) == labels)
  - |
    def accuracy(scores, labels):
        hits = 0
        for row, label in zip(scores.tolist(), labels):
            if row[label] == max(row):
                hits += 1
        print(f"{hits}/{len(labels)} correct")
        return hits / len(labels)
  wrong:
  - mistake: best score starts at 0, wrong for all-negative logits
    code: |
      def accuracy(scores, labels):
          correct = 0
          for i in range(len(scores)):
              best, best_class = 0, 0
              for c, s in enumerate(scores[i]):
                  if s > best:
                      best, best_class = s, c
              correct += best_class == labels[i]
          return correct / len(scores)
  - mistake: thresholds the true class's score at 0.5
    code: |
      import numpy as np

      def accuracy(scores: np.ndarray, labels: np.ndarray) -> float:
          true_scores = scores[np.arange(len(labels)), labels]
          return float((true_scores > 0.5).mean())
  - mistake: len of the np.where tuple is always 1
    code: |
      import numpy as np

      def accuracy(scores: np.ndarray, labels: np.ndarray) -> float:
          pred = np.argmax(scores, axis=1)
          right = np.where(pred == labels)
          return len(right) / len(labels)
  - mistake: rounds to two decimals
    code: |
      import numpy as np

      def accuracy(scores, labels):
          predictions = [np.argmax(s) for s in scores]
          return round(sum(predictions == labels) / len(labels), 2)
mse:
  right:
  - |
    def mse(y, pred):
        d = (pred - y).ravel()
        return d @ d / d.size
  - |
    import math

    def mse(y, pred):
        errors = [math.pow(p - t, 2) for t, p in zip(y.flat, pred.flat)]
        return sum(errors) / len(errors)
  wrong:
  - mistake: divides by the rows, not the entries
    code: |
      import numpy as np

      def mse(y: np.ndarray, pred: np.ndarray) -> float:
          return np.sum((pred - y) ** 2) / len(y)
  - mistake: squares the mean error
    code: |
      import numpy as np

      def mse(y, pred):
          return np.mean(pred - y) ** 2
  - mistake: forgets to square the norm
    code: |
      import numpy as np

      def mse(y, pred):
          return float(np.linalg.norm(y - pred) / y.size)
  - mistake: loop over rows returns a vector for matrices
    code: |
      def mse(y, pred):
          total = 0
          for target, guess in zip(y, pred):
              total += (guess - target) ** 2
          return total / len(y)
bce:
  right:
  - |
    import numpy as np

    def bce(y, p):
        p = np.clip(p, 1e-7, 1 - 1e-7)
        return float(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))
  - |
    import math

    def bce(y, p):
        total = 0.0
        for label, prob in zip(y, p):
            total -= math.log(max(prob if label == 1 else 1 - prob, 1e-300))
        return total / len(y)
  wrong:
  - mistake: only the lower end is guarded
    code: |
      import numpy as np

      def bce(y, p):
          p = np.clip(p, 1e-9, 1)
          return -(y * np.log(p) + (1 - y) * np.log(1 - p)).mean()
  - mistake: nanmean drops perfect predictions from the count
    code: |
      import numpy as np

      def bce(y: np.ndarray, p: np.ndarray) -> float:
          losses = -(y * np.log(p) + (1 - y) * np.log(1 - p))
          return np.nanmean(losses)
  - mistake: minus sign only on the first term
    code: |
      import numpy as np

      EPS = 1e-12

      def bce(y, p):
          return np.mean(-y * np.log(p + EPS) + (1 - y) * np.log(1 - p + EPS))
  - mistake: result of clip is thrown away, and sums instead of averaging
    code: |
      import numpy as np

      def bce(y, p):
          np.clip(p, 1e-8, 1 - 1e-8)
          loss = y * np.log(p) + (1 - y) * np.log(1 - p)
          return -np.sum(loss)
cross_entropy:
  right:
  - |
    import numpy as np

    def cross_entropy(probs, labels):
        target = np.eye(probs.shape[1])[labels]
        return -np.einsum("ij,ij->", target, np.log(probs + 1e-9)) / len(labels)
  - |
    import math

    def cross_entropy(probs, labels):
        return sum(-math.log(row[k]) for row, k in zip(probs, labels)) / len(labels)
  wrong:
  - mistake: one-hot times log 0 gives NaN
    code: |
      import numpy as np

      def cross_entropy(probs: np.ndarray, labels: np.ndarray) -> float:
          y = np.zeros_like(probs)
          y[range(len(labels)), labels] = 1
          return -(y * np.log(probs)).sum(axis=1).mean()
  - mistake: averages over all entries rather than samples
    code: |
      import numpy as np

      def cross_entropy(probs: np.ndarray, labels: np.ndarray) -> float:
          onehot = np.eye(probs.shape[1])[labels]
          return -np.mean(onehot * np.log(np.clip(probs, 1e-12, 1)))
  - mistake: picks every label's column for every row
    code: |
      import numpy as np

      def cross_entropy(probs, labels):
          picked = probs[:, labels]
          return float(np.mean(-np.log(picked + 1e-10)))
  - mistake: log of the mean probability
    code: |
      import math

      def cross_entropy(probs, labels):
          p = [probs[i][labels[i]] for i in range(len(labels))]
          return -math.log(sum(p) / len(p))
cross_entropy_from_logits:
  right:
  - |
    import numpy as np

    def cross_entropy_from_logits(logits: np.ndarray, labels: np.ndarray) -> float:
        true = np.take_along_axis(logits, labels[:, None], axis=1)
        return np.logaddexp.reduce(logits - true, axis=1).mean()
  - |
    import math

    def cross_entropy_from_logits(logits, labels):
        losses = []
        for row, k in zip(logits, labels):
            m = max(row)
            losses.append(m - row[k] + math.log(sum(math.exp(v - m) for v in row)))
        return sum(losses) / len(losses)
  wrong:
  - mistake: stable softmax and then log, infinite when p underflows
    code: |
      import numpy as np

      def cross_entropy_from_logits(logits: np.ndarray, labels: np.ndarray) -> float:
          e = np.exp(logits - logits.max(axis=1, keepdims=True))
          p = e / e.sum(axis=1, keepdims=True)
          return -np.log(p[np.arange(len(p)), labels]).mean()
  - mistake: true logit is taken from the unshifted array
    code: |
      import numpy as np

      def cross_entropy_from_logits(logits, labels):
          shifted = logits - np.max(logits, axis=1, keepdims=True)
          lse = np.log(np.exp(shifted).sum(axis=1))
          return np.mean(lse - logits[np.arange(len(labels)), labels])
  - mistake: shifts by the global maximum
    code: |
      import numpy as np

      def cross_entropy_from_logits(logits: np.ndarray, labels: np.ndarray) -> float:
          z = logits - logits.max()
          total = 0
          for i, k in enumerate(labels):
              total += np.log(np.sum(np.exp(z[i]))) - z[i, k]
          return total / len(labels)
  - mistake: column minus vector broadcasts to n x n, which is then summed over n
    code: |
      import numpy as np

      def cross_entropy_from_logits(logits: np.ndarray, labels: np.ndarray) -> float:
          n = logits.shape[0]
          m = logits.max(axis=1, keepdims=True)
          lse = m + np.log(np.exp(logits - m).sum(axis=1, keepdims=True))
          correct = logits[np.arange(n), labels]
          return np.sum(lse - correct) / n
bce_from_logits:
  right:
  - |
    import numpy as np

    def bce_from_logits(y: np.ndarray, logits: np.ndarray) -> float:
        return np.logaddexp(0, (1 - 2 * y) * logits).mean()
  - |
    import math

    def bce_from_logits(y, logits):
        total, count = 0.0, 0
        for ys, zs in zip(y, logits):
            for t, z in zip(ys, zs):
                total += max(z, 0) - z * t + math.log1p(math.exp(-abs(z)))
                count += 1
        return total / count
  wrong:
  - mistake: softplus overflows for large logits
    code: |
      import numpy as np

      def bce_from_logits(y, logits):
          return np.mean(np.log1p(np.exp(logits)) - y * logits)
  - mistake: sums each row before averaging
    code: |
      import numpy as np

      def bce_from_logits(y, logits):
          loss = np.maximum(logits, 0) - logits * y + np.log(1 + np.exp(-np.abs(logits)))
          return loss.sum(axis=1).mean()
  - mistake: the two softplus terms are swapped
    code: |
      import numpy as np

      def softplus(t):
          return np.logaddexp(0, t)

      def bce_from_logits(y: np.ndarray, logits: np.ndarray) -> float:
          return float(np.mean(y * softplus(logits) + (1 - y) * softplus(-logits)))
  - mistake: clips the probability, and keeps only the positive labels' term
    code: |
      import numpy as np

      def bce_from_logits(y, logits):
          p = 1 / (1 + np.exp(-logits))
          p = np.clip(p, 1e-15, 1 - 1e-15)
          return -np.mean(y * np.log(p))
mse_gradient:
  right:
  - |
    def mse_gradient(y, pred):
        return 2 * (pred - y) / pred.size
  - |
    import math

    def mse_gradient(y, pred):
        n = math.prod(y.shape)
        if y.ndim == 1:
            return [2 * (p - t) / n for t, p in zip(y, pred)]
        return [[2 * (p - t) / n for t, p in zip(tr, pr)] for tr, pr in zip(y, pred)]
  wrong:
  - mistake: divides by the rows only
    code: |
      def mse_gradient(y, pred):
          n = y.shape[0]
          return (2 / n) * (pred - y)
  - mistake: sign reversed
    code: |
      def mse_gradient(y, pred):
          error = y - pred
          return 2 * error / error.size
  - mistake: averages the gradient into one number
    code: |
      import numpy as np

      def mse_gradient(y: np.ndarray, pred: np.ndarray) -> np.ndarray:
          return np.mean(2 * (pred - y))
  - mistake: no factor 2, and divides by len
    code: |
      import numpy as np

      def mse_gradient(y: np.ndarray, pred: np.ndarray) -> np.ndarray:
          grad = np.zeros_like(pred)
          for i in range(len(pred)):
              grad[i] = (pred[i] - y[i]) / len(pred)
          return grad
sgd_step:
  right:
  - |
    def sgd_step(w, grad, lr):
        w -= lr * grad
        return w
  - |
    import numpy as np

    def sgd_step(w: np.ndarray, grad: np.ndarray, lr: float) -> np.ndarray:
        if np.ndim(w) == 2:
            return [sgd_step(r, g, lr) for r, g in zip(w, grad)]
        return [wi - lr * gi for wi, gi in zip(w, grad)]
  wrong:
  - mistake: updates in place but returns nothing
    code: |
      def sgd_step(w, grad, lr):
          w -= grad * lr
  - mistake: subtracts a step that is already negated
    code: |
      def sgd_step(w, grad, lr):
          step = -lr * grad
          return w - step
  - mistake: averages the gradient over its first axis
    code: |
      import numpy as np

      def sgd_step(w, grad, lr):
          return w - lr * np.mean(grad, axis=0)
  - mistake: rounds the new weights to match the example
    code: |
      import numpy as np

      def sgd_step(w: np.ndarray, grad: np.ndarray, lr: float) -> np.ndarray:
          new_w = w - lr * grad
          return np.round(new_w, 3)
descent_path:
  right:
  - |
    from typing import Callable
    import numpy as np

    def descent_path(gradient: Callable[[np.ndarray], np.ndarray], w: np.ndarray, lr: float, steps: int) -> np.ndarray:
        path = np.tile(w, (steps + 1, 1))
        for t in range(steps):
            path[t + 1] = path[t] - lr * gradient(path[t])
        return path
  - |
    import numpy as np

    def descent_path(gradient, w, lr, steps):
        visited = [w.tolist()]
        while len(visited) <= steps:
            w -= lr * np.asarray(gradient(w))
            visited.append(w.tolist())
        return visited
  wrong:
  - mistake: in-place update changes the points already stored, apart from the start
    code: |
      from typing import Callable
      import numpy as np

      def descent_path(gradient: Callable[[np.ndarray], np.ndarray], w: np.ndarray, lr: float, steps: int) -> np.ndarray:
          path = [w.copy()]
          for _ in range(steps):
              w -= lr * gradient(w)
              path.append(w)
          return np.array(path)
  - mistake: gradient is always taken at the start
    code: |
      def descent_path(gradient, w, lr, steps):
          current = w
          points = [current]
          for i in range(steps):
              current = current - lr * gradient(w)
              points.append(current)
          return points
  - mistake: stores before stepping, so the last point is missing
    code: |
      from typing import Callable
      import numpy as np

      def descent_path(gradient: Callable[[np.ndarray], np.ndarray], w: np.ndarray, lr: float, steps: int) -> np.ndarray:
          history = []
          for step in range(steps):
              history.append(w)
              w = w - lr * gradient(w)
          return np.vstack(history)
  - mistake: np.append flattens the path, and the start is missing
    code: |
      import numpy as np

      def descent_path(gradient, w, lr, steps):
          path = np.array([])
          for _ in range(steps):
              w = w - gradient(w) * lr
              path = np.append(path, w)
          return path
numerical_gradient:
  right:
  - |
    from typing import Callable
    import numpy as np

    def numerical_gradient(f: Callable[[np.ndarray], float], w: np.ndarray, h: float) -> np.ndarray:
        return np.array([(f(w + e) - f(w - e)) / (2 * h) for e in h * np.eye(len(w))])
  - |
    def numerical_gradient(f, w, h):
        grad = []
        for i in range(len(w)):
            old = w[i]
            w[i] = old + h
            up = f(w)
            w[i] = old - h
            down = f(w)
            w[i] = old
            grad.append((up - down) / 2 / h)
        return grad
  wrong:
  - mistake: divides by 2 and multiplies by h
    code: |
      from typing import Callable
      import numpy as np

      def numerical_gradient(f: Callable[[np.ndarray], float], w: np.ndarray, h: float) -> np.ndarray:
          I = np.identity(w.size)
          return np.array([(f(w + h * I[i]) - f(w - h * I[i])) / 2 * h for i in range(w.size)])
  - mistake: unit vector is not reset between entries
    code: |
      import numpy as np

      def numerical_gradient(f, w, h):
          e = np.zeros(len(w))
          g = np.zeros(len(w))
          for i in range(len(w)):
              e[i] = 1
              g[i] = (f(w + h * e) - f(w - h * e)) / (2 * h)
          return g
  - mistake: w is not restored after each entry
    code: |
      import numpy as np

      def numerical_gradient(f, w, h):
          w = w.copy()
          grad = np.empty_like(w)
          for i in range(len(w)):
              w[i] += h
              right = f(w)
              w[i] -= 2 * h
              left = f(w)
              grad[i] = (right - left) / (2 * h)
          return grad
  - mistake: slicing makes views, not copies
    code: |
      import numpy as np

      def numerical_gradient(f, w, h):
          result = []
          for i in range(len(w)):
              plus = w[:]
              minus = w[:]
              plus[i] += h
              minus[i] -= h
              result.append((f(plus) - f(minus)) / (2 * h))
          return np.array(result)
logistic_gradient:
  right:
  - |
    import numpy as np

    def logistic_gradient(x: np.ndarray, y: np.ndarray, w: np.ndarray, b: float) -> tuple[np.ndarray, float]:
        X = np.column_stack([x, np.ones(len(x))])
        p = 1 / (1 + np.exp(-X @ np.append(w, b)))
        g = X.T @ (p - y) / len(y)
        return g[:-1], g[-1]
  - |
    import math

    def logistic_gradient(x, y, w, b):
        n = len(x)
        dw, db = [0.0] * len(w), 0.0
        for row, label in zip(x, y):
            z = b + sum(wi * xi for wi, xi in zip(w, row))
            err = 0.5 + 0.5 * math.tanh(z / 2) - label
            db += err / n
            for j, xi in enumerate(row):
                dw[j] += err * xi / n
        return dw, db
  wrong:
  - mistake: dw is summed while db is averaged
    code: |
      import numpy as np

      def logistic_gradient(x, y, w, b):
          err = 1 / (1 + np.exp(-(x @ w + b))) - y
          return x.T @ err, err.mean()
  - mistake: extra sigmoid derivative
    code: |
      import numpy as np

      def logistic_gradient(x, y, w, b):
          a = 1 / (1 + np.exp(-(np.dot(x, w) + b)))
          dz = (a - y) * a * (1 - a)
          dw = np.dot(dz, x) / len(y)
          db = np.sum(dz) / len(y)
          return dw, db
  - mistake: divides by the number of features
    code: |
      import numpy as np

      def sigmoid(z):
          return 1 / (1 + np.exp(-z))

      def logistic_gradient(x: np.ndarray, y: np.ndarray, w: np.ndarray, b: float) -> tuple[np.ndarray, float]:
          m = x.shape[1]
          diff = sigmoid(x.dot(w) + b) - y
          return (1 / m) * diff.dot(x), (1 / m) * diff.sum()
  - mistake: leaves the bias out of the prediction, and reverses the sign
    code: |
      import numpy as np

      def logistic_gradient(x, y, w, b):
          y_hat = 1 / (1 + np.exp(-x @ w))
          error = y - y_hat
          return np.mean(error[:, None] * x, axis=0), float(np.mean(error))
softmax_ce_gradient:
  right:
  - |
    import numpy as np

    def softmax_ce_gradient(z, labels):
        g = np.exp(z)
        g /= g.sum(axis=1, keepdims=True)
        np.subtract.at(g, (np.arange(len(z)), labels), 1)
        return g / len(z)
  - |
    import math

    def softmax_ce_gradient(z, labels):
        out = []
        for row, k in zip(z, labels):
            total = sum(math.exp(v) for v in row)
            out.append([(math.exp(v) / total - (1 if j == k else 0)) / len(z) for j, v in enumerate(row)])
        return out
  wrong:
  - mistake: not divided by the number of samples
    code: |
      import numpy as np

      def softmax_ce_gradient(z: np.ndarray, labels: np.ndarray) -> np.ndarray:
          p = np.exp(z) / np.exp(z).sum(axis=1, keepdims=True)
          return p - np.eye(z.shape[1])[labels]
  - mistake: subtracts 1 from every label's column in every row
    code: |
      import numpy as np

      def softmax_ce_gradient(z: np.ndarray, labels: np.ndarray) -> np.ndarray:
          e = np.exp(z)
          grad = e / e.sum(axis=1)[:, np.newaxis]
          grad[:, labels] -= 1
          return grad / z.shape[0]
  - mistake: only the one-hot term is divided by n
    code: |
      import numpy as np

      def softmax_ce_gradient(z, labels):
          n, k = z.shape
          y = np.zeros((n, k))
          for i in range(n):
              y[i, labels[i]] = 1
          probs = np.exp(z) / np.sum(np.exp(z), axis=1, keepdims=True)
          return probs - y / n
  - mistake: softmax over the whole matrix, and divides by all entries
    code: |
      import numpy as np

      def softmax_ce_gradient(z, labels):
          p = np.exp(z - z.max())
          p = p / p.sum()
          p[range(len(labels)), labels] -= 1
          return p / p.size
dense_backward:
  right:
  - |
    import numpy as np

    def dense_backward(x: np.ndarray, W: np.ndarray, dz: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        return np.einsum("sn,ni->si", dz, W), np.einsum("sn,si->ni", dz, x), np.einsum("sn->n", dz)
  - |
    def dense_backward(x, W, dz):
        S, N, I = len(x), len(W), len(W[0])
        dx = [[sum(dz[s][n] * W[n][i] for n in range(N)) for i in range(I)] for s in range(S)]
        dW = [[sum(dz[s][n] * x[s][i] for s in range(S)) for i in range(I)] for n in range(N)]
        db = [sum(dz[s][n] for s in range(S)) for n in range(N)]
        return dx, dW, db
  wrong:
  - mistake: db is a mean
    code: |
      def dense_backward(x, W, dz):
          dx = dz @ W
          dW = dz.T @ x
          db = dz.mean(axis=0)
          return dx, dW, db
  - mistake: dW is reshaped rather than transposed
    code: |
      import numpy as np

      def dense_backward(x, W, dz):
          dW = np.dot(x.T, dz).reshape(W.shape)
          return np.dot(dz, W), dW, np.sum(dz, axis=0)
  - mistake: dW is overwritten by each sample
    code: |
      import numpy as np

      def dense_backward(x, W, dz):
          dx = np.zeros_like(x)
          db = np.zeros(len(W))
          for s in range(len(x)):
              dx[s] = W.T @ dz[s]
              dW = np.outer(dz[s], x[s])
              db += dz[s]
          return dx, dW, db
  - mistake: averages again over the batch, and db keeps its extra axis
    code: |
      import numpy as np

      def dense_backward(x, W, dz):
          m = x.shape[0]
          dW = dz.T.dot(x) / m
          db = np.sum(dz, axis=0, keepdims=True) / m
          dx = dz.dot(W)
          return (dx, dW, db)
mlp_backward:
  right:
  - |
    import numpy as np

    def mlp_backward(x, y, weights, biases):
        acts = [x]
        for W, b in zip(weights, biases):
            acts.append(1 / (1 + np.exp(-(W @ acts[-1] + b))))
        da = 2 * (acts[-1] - y) / y.size
        dWs, dbs = [], []
        for k in reversed(range(len(weights))):
            dz = da * acts[k + 1] * (1 - acts[k + 1])
            dWs.insert(0, np.outer(dz, acts[k]))
            dbs.insert(0, dz)
            da = weights[k].T @ dz
        return dWs, dbs
  - |
    import math

    def mlp_backward(x, y, weights, biases):
        def visit(k, inp):
            if k == len(weights):
                return [2 * (a - t) / len(y) for a, t in zip(inp, y)], [], []
            W = weights[k]
            zs = [sum(w * v for w, v in zip(row, inp)) + b for row, b in zip(W, biases[k])]
            out = [0.5 * (1 + math.tanh(z / 2)) for z in zs]
            up, gw, gb = visit(k + 1, out)
            delta = [u * a * (1 - a) for u, a in zip(up, out)]
            down = [sum(d * row[i] for d, row in zip(delta, W)) for i in range(len(inp))]
            return down, [[[d * v for v in inp] for d in delta]] + gw, [delta] + gb

        _, gw, gb = visit(0, list(x))
        return gw, gb
  wrong:
  - mistake: loss is summed over the outputs, not averaged
    code: |
      import numpy as np

      def mlp_backward(x: np.ndarray, y: np.ndarray, weights: list[np.ndarray], biases: list[np.ndarray]) -> tuple[list[np.ndarray], list[np.ndarray]]:
          a = [x]
          for W, b in zip(weights, biases):
              a.append(1 / (1 + np.exp(-(W @ a[-1] + b))))
          delta = 2 * (a[-1] - y) * a[-1] * (1 - a[-1])
          gw, gb = [], []
          for l in range(len(weights) - 1, -1, -1):
              gw.append(np.outer(delta, a[l]))
              gb.append(delta)
              delta = (weights[l].T @ delta) * a[l] * (1 - a[l])
          return gw[::-1], gb[::-1]
  - mistake: applies the sigmoid derivative to activations, taking the sigmoid twice
    code: |
      import numpy as np

      def sigmoid(z):
          return 1 / (1 + np.exp(-z))

      def sigmoid_prime(z):
          return sigmoid(z) * (1 - sigmoid(z))

      def mlp_backward(x: np.ndarray, y: np.ndarray, weights: list[np.ndarray], biases: list[np.ndarray]) -> tuple[list[np.ndarray], list[np.ndarray]]:
          outs = [x]
          L = len(weights)
          for i in range(L):
              outs.append(sigmoid(np.dot(weights[i], outs[i]) + biases[i]))
          weight_grads, bias_grads = [None] * L, [None] * L
          grad = 2 * (outs[L] - y) / len(y)
          for i in reversed(range(L)):
              grad = grad * sigmoid_prime(outs[i + 1])
              weight_grads[i] = np.outer(grad, outs[i])
              bias_grads[i] = grad
              grad = np.dot(grad, weights[i])
          return weight_grads, bias_grads
  - mistake: passes back the gradient from before the sigmoid derivative
    code: |
      import numpy as np

      def mlp_backward(x, y, weights, biases):
          cache = []
          a = x
          for W, b in zip(weights, biases):
              out = 1 / (1 + np.exp(-W @ a - b))
              cache.append((W, a, out))
              a = out
          da = 2 / len(y) * (a - y)
          dW, db = [], []
          for W, a_in, out in cache[::-1]:
              dz = da * out * (1 - out)
              dW = [dz[:, None] * a_in] + dW
              db = [dz] + db
              da = W.T @ da
          return dW, db
  - mistake: lists are left in reverse order, and the factor 2 is missing
    code: |
      import numpy as np

      def mlp_backward(x: np.ndarray, y: np.ndarray, weights: list[np.ndarray], biases: list[np.ndarray]) -> tuple[list[np.ndarray], list[np.ndarray]]:
          acts = [x]
          for i in range(len(weights)):
              z = weights[i].dot(acts[i]) + biases[i]
              acts.append(1 / (1 + np.exp(-z)))
          error = (acts[-1] - y) / len(y)
          w_grads, b_grads = [], []
          for i in range(1, len(weights) + 1):
              delta = error * acts[-i] * (1 - acts[-i])
              w_grads.append(np.outer(delta, acts[-i - 1]))
              b_grads.append(delta)
              error = weights[-i].T.dot(delta)
          return w_grads, b_grads
updates_per_epoch:
  right:
  - |
    def updates_per_epoch(n, batch_size):
        return len(range(0, n, batch_size))
  - |
    import numpy as np

    def updates_per_epoch(n, batch_size):
        return np.ceil(n / batch_size).astype(int)
  wrong:
  - mistake: always adds one
    code: |
      def updates_per_epoch(n, batch_size):
          return n // batch_size + 1
  - mistake: rounds to the nearest
    code: |
      def updates_per_epoch(n, batch_size):
          return max(1, round(n / batch_size))
  - mistake: each leftover sample counts as an update
    code: |
      def updates_per_epoch(n, batch_size):
          full, rest = divmod(n, batch_size)
          return full + rest
  - mistake: ceil of a floor division
    code: |
      import math

      def updates_per_epoch(n, batch_size):
          return math.ceil(n // batch_size)
minibatches:
  right:
  - |
    import numpy as np

    def minibatches(n: int, batch_size: int, rng: np.random.Generator) -> list[np.ndarray]:
        return np.split(rng.permutation(n), np.arange(batch_size, n, batch_size))
  - |
    def minibatches(n, batch_size, rng):
        pool = list(range(n))
        batches = []
        while pool:
            batch = []
            while pool and len(batch) < batch_size:
                batch.append(pool.pop(rng.integers(len(pool))))
            batches.append(batch)
        return batches
  wrong:
  - mistake: array_split evens out the batch sizes
    code: |
      import math
      import numpy as np

      def minibatches(n, batch_size, rng):
          order = rng.permutation(n)
          return np.array_split(order, math.ceil(n / batch_size))
  - mistake: the permutation is thrown away
    code: |
      import numpy as np

      def minibatches(n: int, batch_size: int, rng: np.random.Generator) -> list[np.ndarray]:
          idx = np.arange(n)
          rng.permutation(idx)
          return [idx[i:i + batch_size] for i in range(0, n, batch_size)]
  - mistake: choice samples with replacement
    code: |
      def minibatches(n, batch_size, rng):
          shuffled = rng.choice(n, size=n)
          batches = []
          for start in range(0, n, batch_size):
              batches.append(shuffled[start:start + batch_size])
          return batches
  - mistake: reseeds on every call, and adds an empty batch when n divides evenly
    code: |
      import numpy as np

      def minibatches(n: int, batch_size: int, rng: np.random.Generator) -> list[np.ndarray]:
          rng = np.random.default_rng(42)
          indices = np.arange(n)
          rng.shuffle(indices)
          return [indices[k * batch_size:(k + 1) * batch_size] for k in range(n // batch_size + 1)]
sgd_epoch:
  right:
  - |
    import numpy as np

    def sgd_epoch(x: np.ndarray, y: np.ndarray, w: np.ndarray, batches: list[np.ndarray], lr: float) -> np.ndarray:
        for k, idx in enumerate(batches):
            err = x[idx] @ w - y[idx]
            print("batch", k, "loss", np.mean(err ** 2))
            w -= lr * 2 * err @ x[idx] / len(idx)
        return w
  - |
    def sgd_epoch(x, y, w, batches, lr):
        w = [float(v) for v in w]
        for batch in batches:
            grad = [0.0] * len(w)
            for i in batch:
                err = sum(a * b for a, b in zip(w, x[i])) - y[i]
                for j in range(len(w)):
                    grad[j] += 2 * err * x[i][j]
            w = [wj - lr * g / len(batch) for wj, g in zip(w, grad)]
        return w
  wrong:
  - mistake: divides the short batch by the full batch size
    code: |
      def sgd_epoch(x, y, w, batches, lr):
          size = len(batches[0])
          for b in batches:
              grad = 2 / size * x[b].T @ (x[b] @ w - y[b])
              w = w - lr * grad
          return w
  - mistake: predictions are computed once, before the loop
    code: |
      import numpy as np

      def sgd_epoch(x: np.ndarray, y: np.ndarray, w: np.ndarray, batches: list[np.ndarray], lr: float) -> np.ndarray:
          errors = np.dot(x, w) - y
          for batch in batches:
              w = w - lr * 2 * np.mean(errors[batch, None] * x[batch], axis=0)
          return w
  - mistake: gradient is not zeroed between batches
    code: |
      import numpy as np

      def sgd_epoch(x, y, w, batches, lr):
          grad = np.zeros_like(w)
          for batch in batches:
              for i in batch:
                  grad += 2 * (w @ x[i] - y[i]) * x[i] / len(batch)
              w = w - lr * grad
          return w
  - mistake: no factor 2, and divides by the size of the whole set
    code: |
      def sgd_epoch(x, y, w, batches, lr):
          weights = w.copy()
          for ids in batches:
              xb, yb = x[ids], y[ids]
              weights -= lr * xb.T.dot(xb.dot(weights) - yb) / len(x)
          return weights
numerical_hessian:
  right:
  - |
    from typing import Callable
    import numpy as np

    def numerical_hessian(f: Callable[[np.ndarray], float], w: np.ndarray, h: float) -> np.ndarray:
        E = h * np.eye(len(w))
        return [[(f(w + a + b) - f(w + a - b) - f(w - a + b) + f(w - a - b)) / (4 * h * h) for b in E] for a in E]
  - |
    from typing import Callable
    import numpy as np

    def numerical_hessian(f: Callable[[np.ndarray], float], w: np.ndarray, h: float) -> np.ndarray:
        def at(i, si, j, sj):
            v = w.copy()
            v[i] += si * h
            v[j] += sj * h
            return f(v)

        H = np.zeros((w.size, w.size))
        for i, j in zip(*np.triu_indices(w.size)):
            H[i, j] = H[j, i] = sum(s * t * at(i, s, j, t) for s in (1, -1) for t in (1, -1))
        H /= (2 * h) ** 2
        return H
  wrong:
  - mistake: squares the 4 as well
    code: |
      from typing import Callable
      import numpy as np

      def numerical_hessian(f: Callable[[np.ndarray], float], w: np.ndarray, h: float) -> np.ndarray:
          n = len(w)
          H = np.zeros((n, n))
          for i in range(n):
              for j in range(n):
                  a, b = np.eye(n)[i] * h, np.eye(n)[j] * h
                  H[i][j] = (f(w + a + b) - f(w + a - b) - f(w - a + b) + f(w - a - b)) / (4 * h) ** 2
          return H
  - mistake: second assignment overwrites the first on the diagonal
    code: |
      import numpy as np

      def numerical_hessian(f, w, h):
          def moved(i, di, j, dj):
              v = np.array(w)
              v[i] = w[i] + di
              v[j] = w[j] + dj
              return f(v)

          n = len(w)
          return np.array([[(moved(i, h, j, h) - moved(i, h, j, -h) - moved(i, -h, j, h) + moved(i, -h, j, -h)) / (4 * h ** 2)
                            for j in range(n)] for i in range(n)])
  - mistake: mirroring with H + H.T doubles the diagonal
    code: |
      import numpy as np

      def numerical_hessian(f, w, h):
          steps = np.diag([h] * len(w))
          H = np.zeros(steps.shape)
          for i, a in enumerate(steps):
              for j in range(i, len(w)):
                  b = steps[j]
                  H[i, j] = f(w + a + b) - f(w + a - b) - f(w - a + b) + f(w - a - b)
          return (H + H.T) / (4 * h * h)
  - mistake: b is not reset in the inner loop, and the denominator lacks brackets
    code: |
      import numpy as np

      def numerical_hessian(f, w, h):
          n = w.shape[0]
          hess = np.empty((n, n))
          for i in range(n):
              a = np.zeros(n)
              b = np.zeros(n)
              a[i] = h
              for j in range(n):
                  b[j] = h
                  top = f(w + a + b) - f(w + a - b) - f(w - a + b) + f(w - a - b)
                  hess[i, j] = top / 4 * h ** 2
          return hess
taylor_estimate:
  right:
  - |
    def taylor_estimate(loss, grad, H, w0, w):
        v = w - w0
        return loss + v @ (grad + H @ v / 2)
  - |
    def taylor_estimate(loss, grad, H, w0, w):
        v = [b - a for a, b in zip(w0, w)]
        total = loss
        for i in range(len(v)):
            total += v[i] * grad[i]
            for j in range(len(v)):
                total += 0.5 * v[i] * H[i][j] * v[j]
        return float(total)
  wrong:
  - mistake: step points the wrong way
    code: |
      import numpy as np

      def taylor_estimate(loss, grad, H, w0, w):
          v = w0 - w
          return loss + np.dot(v, grad) + 0.5 * np.dot(v, np.dot(H, v))
  - mistake: elementwise products instead of the quadratic form
    code: |
      import numpy as np

      def taylor_estimate(loss: float, grad: np.ndarray, H: np.ndarray, w0: np.ndarray, w: np.ndarray) -> float:
          v = w - w0
          return loss + np.sum(v * grad) + 0.5 * np.sum(v.T * H * v)
  - mistake: 1 // 2 is zero
    code: |
      def taylor_estimate(loss, grad, H, w0, w):
          step = w - w0
          linear = step.T @ grad
          quadratic = 1 // 2 * (step.T @ H @ step)
          return float(loss + linear + quadratic)
  - mistake: quadratic term uses w, and has no half
    code: |
      import numpy as np

      def taylor_estimate(loss, grad, H, w0, w):
          v = np.subtract(w, w0)
          return loss + grad.dot(v) + w.dot(H).dot(w)
classify_critical_point:
  right:
  - |
    import numpy as np

    def classify_critical_point(H, tol):
        ev = np.linalg.eigvalsh(H)
        lo, hi = ev[0], ev[-1]
        if lo > tol:
            return "minimum"
        if hi < -tol:
            return "maximum"
        return "saddle" if lo < -tol and hi > tol else "undecided"
  - |
    import math
    import numpy as np

    def classify_critical_point(H: np.ndarray, tol: float) -> str:
        signs = set()
        for value in np.linalg.eigvals(H).real:
            signs.add(0 if abs(value) <= tol else int(math.copysign(1, value)))
        if {1, -1} <= signs:
            return "saddle"
        if 0 in signs:
            return "undecided"
        return "minimum" if 1 in signs else "maximum"
  wrong:
  - mistake: any zero eigenvalue gives undecided, even at a saddle
    code: |
      import numpy as np

      def classify_critical_point(H: np.ndarray, tol: float) -> str:
          e = np.linalg.eigvalsh(H)
          if np.any(np.abs(e) <= tol):
              return "undecided"
          elif np.all(e > 0):
              return "minimum"
          elif np.all(e < 0):
              return "maximum"
          else:
              return "saddle"
  - mistake: compares with tol rather than -tol for negatives
    code: |
      import numpy as np

      def classify_critical_point(H: np.ndarray, tol: float) -> str:
          vals, _ = np.linalg.eigh(H)
          pos = vals > tol
          neg = vals < tol
          if pos.all():
              return 'minimum'
          if neg.all():
              return 'maximum'
          if pos.any() and neg.any():
              return 'saddle'
          return 'undecided'
  - mistake: drops the zero eigenvalues before testing
    code: |
      import numpy as np

      def classify_critical_point(H: np.ndarray, tol: float) -> str:
          eigs = [v for v in np.linalg.eigvalsh(H) if abs(v) > tol]
          if not eigs:
              return "undecided"
          if all(v > 0 for v in eigs):
              return "minimum"
          if all(v < 0 for v in eigs):
              return "maximum"
          return "saddle"
  - mistake: uses the 2 x 2 determinant test for any size
    code: |
      import numpy as np

      def classify_critical_point(H, tol):
          det = np.linalg.det(H)
          if abs(det) <= tol:
              return "undecided"
          if det < 0:
              return "saddle"
          return "minimum" if H[0, 0] > 0 else "maximum"
escape_direction:
  right:
  - |
    import numpy as np

    def escape_direction(H: np.ndarray) -> np.ndarray:
        values, vectors = np.linalg.eigh(H)
        if values[0] < -1e-10:
            return vectors[:, 0]
        return np.zeros(len(H))
  - |
    import math
    import numpy as np

    def escape_direction(H):
        values, vectors = np.linalg.eigh(H)
        u = [0.0] * len(H)
        # any mix of the downhill eigenvectors is downhill too
        for lam, vec in zip(values, vectors.T):
            if lam < -1e-9:
                u = [a - b for a, b in zip(u, vec)]
        length = math.sqrt(sum(a * a for a in u))
        return [a / length for a in u] if length else u
  wrong:
  - mistake: takes a row of the eigenvector matrix
    code: |
      import numpy as np

      def escape_direction(H):
          vals, vecs = np.linalg.eig(H)
          for val, vec in zip(vals, vecs):
              if val < 0:
                  return vec / np.linalg.norm(vec)
          return np.zeros(H.shape[0])
  - mistake: assumes that eig sorts the eigenvalues
    code: |
      import numpy as np

      def escape_direction(H):
          w, v = np.linalg.eig(H)
          return v[:, 0] if w[0] < -1e-12 else np.zeros(len(w))
  - mistake: only tries the coordinate axes
    code: |
      import numpy as np

      def escape_direction(H):
          for u in np.eye(len(H)):
              if u @ H @ u < 0:
                  return u
          return np.zeros(len(H))
  - mistake: a zero eigenvalue counts as downhill, and the fallback is a matrix
    code: |
      import numpy as np

      def escape_direction(H):
          eigenvalues, eigenvectors = np.linalg.eigh(H)
          k = np.argmin(eigenvalues)
          if eigenvalues[k] > 0:
              return np.zeros_like(H)
          return eigenvectors[:, k]
minimum_ratio:
  right:
  - |
    import numpy as np

    def minimum_ratio(H: np.ndarray, tol: float) -> float:
        return np.mean(np.linalg.eigvalsh(H) > tol)
  - |
    import numpy as np

    def minimum_ratio(H, tol):
        values, vectors = np.linalg.eig(H)
        print("eigenvalues:", values)
        positive = 0
        for value in values:
            if value.real > tol:
                positive += 1
        return positive / len(values)
  wrong:
  - mistake: compares the eigenvalues with 0 and ignores tol
    code: |
      import numpy as np

      def minimum_ratio(H, tol):
          eig = np.linalg.eigvalsh(H)
          return float((eig > 0).sum() / eig.size)
  - mistake: divides by H.size, the number of matrix entries
    code: |
      import numpy as np

      def minimum_ratio(H: np.ndarray, tol: float) -> float:
          lam, _ = np.linalg.eigh(H)
          n_pos = np.count_nonzero(lam > tol)
          return n_pos / H.size
  - mistake: leaves near-zero eigenvalues out of the denominator
    code: |
      import numpy as np

      def minimum_ratio(H, tol):
          pos = 0
          neg = 0
          for e in np.linalg.eigvalsh(H):
              if e > tol:
                  pos += 1
              elif e < -tol:
                  neg += 1
          if pos + neg == 0:
              return 0.0
          return pos / (pos + neg)
  - mistake: takes len of the tuple from np.where, which is always 1
    code: |
      import numpy as np

      def minimum_ratio(H, tol):
          eigenvalues = np.linalg.eigvals(H).real
          positive = np.where(eigenvalues > tol)
          return len(positive) / len(eigenvalues)
momentum_step:
  right:
  - |
    def momentum_step(w, v, grad, lr, beta):
        v *= beta
        v -= lr * grad
        w += v
        return w, v
  - |
    def momentum_step(w, v, grad, lr, beta):
        def step(wi, vi, gi):
            if isinstance(wi, list):
                pairs = [step(a, b, c) for a, b, c in zip(wi, vi, gi)]
                return [p[0] for p in pairs], [p[1] for p in pairs]
            velocity = beta * vi - lr * gi
            return wi + velocity, velocity
        return step(w.tolist(), v.tolist(), grad.tolist())
  wrong:
  - mistake: simultaneous assignment moves w by the old velocity
    code: |
      import numpy as np

      def momentum_step(w: np.ndarray, v: np.ndarray, grad: np.ndarray, lr: float, beta: float) -> tuple[np.ndarray, np.ndarray]:
          v, w = beta * v - lr * grad, w + v
          return w, v
  - mistake: uses the PyTorch convention, so the velocity has another sign and scale
    code: |
      import numpy as np

      def momentum_step(w: np.ndarray, v: np.ndarray, grad: np.ndarray, lr: float, beta: float) -> tuple[np.ndarray, np.ndarray]:
          v = beta * v + grad
          w = w - lr * v
          return w, v
  - mistake: subtracts a velocity that already points downhill
    code: |
      def momentum_step(w, v, grad, lr, beta):
          new_v = beta * v - lr * grad
          # gradient descent: go against the gradient
          new_w = w - new_v
          return (new_w, new_v)
  - mistake: returns the old velocity
    code: |
      def momentum_step(w, v, grad, lr, beta):
          velocity = beta*v - lr*grad
          w = w + velocity
          return w, v
nesterov_step:
  right:
  - |
    def nesterov_step(grad_fn, w, v, lr, beta):
        v_new = beta * v - lr * grad_fn(w + beta * v)
        return w + v_new, v_new
  - |
    from typing import Callable
    import numpy as np

    def nesterov_step(grad_fn: Callable[[np.ndarray], np.ndarray], w: np.ndarray, v: np.ndarray, lr: float, beta: float) -> tuple[np.ndarray, np.ndarray]:
        # jump first, then correct
        v *= beta
        w += v
        correction = lr * np.array(grad_fn(w))
        w -= correction
        v -= correction
        return [w, v]
  wrong:
  - mistake: look-ahead point leaves out beta
    code: |
      def nesterov_step(grad_fn, w, v, lr, beta):
          ahead = w + v
          v = beta * v - lr * grad_fn(ahead)
          return w + v, v
  - mistake: the look-ahead aliases w, so the momentum is added twice
    code: |
      def nesterov_step(grad_fn, w, v, lr, beta):
          lookahead = w
          lookahead += beta * v
          g = grad_fn(lookahead)
          v = beta * v - lr * g
          w = w + v
          return w, v
  - mistake: computes the look-ahead but takes the gradient at w
    code: |
      from typing import Callable
      import numpy as np

      def nesterov_step(grad_fn: Callable[[np.ndarray], np.ndarray], w: np.ndarray, v: np.ndarray, lr: float, beta: float) -> tuple[np.ndarray, np.ndarray]:
          w_look = w + beta * v
          gradient = grad_fn(w)
          v_next = beta * v - lr * gradient
          w_next = w + v_next
          return w_next, v_next
  - mistake: looks ahead with a minus sign, and returns (v, w)
    code: |
      def nesterov_step(grad_fn, w, v, lr, beta):
          v = beta*v - lr*grad_fn(w - beta*v)
          w = w + v
          return v, w
adagrad_step:
  right:
  - |
    import numpy as np

    def adagrad_step(w, s, grad, lr, eps):
        s += np.square(grad)
        w -= lr * grad / np.sqrt(s + eps)
        return w, s
  - |
    import math
    import numpy as np

    def adagrad_step(w: np.ndarray, s: np.ndarray, grad: np.ndarray, lr: float, eps: float) -> tuple[np.ndarray, np.ndarray]:
        new_w, new_s = [], []
        for wi, si, gi in zip(w.flat, s.flat, grad.flat):
            total = si + gi * gi
            new_s.append(total)
            new_w.append(wi - lr * gi / (math.sqrt(total) + eps))
        return np.reshape(new_w, w.shape).tolist(), np.reshape(new_s, w.shape).tolist()
  wrong:
  - mistake: adds the summed squared gradient to every entry
    code: |
      import numpy as np

      def adagrad_step(w: np.ndarray, s: np.ndarray, grad: np.ndarray, lr: float, eps: float) -> tuple[np.ndarray, np.ndarray]:
          s = s + np.sum(grad ** 2)
          return w - lr * grad / (np.sqrt(s) + eps), s
  - mistake: eps is outside the denominator through missing brackets
    code: |
      import numpy as np

      def adagrad_step(w, s, grad, lr, eps):
          s = s + grad ** 2
          w = w - lr * grad / np.sqrt(s) + eps
          return w, s
  - mistake: divides by the old sum
    code: |
      import numpy as np

      def adagrad_step(w, s, grad, lr, eps):
          s_new = s + grad * grad
          w_new = w - lr * grad / (np.sqrt(s) + eps)
          return w_new, s_new
  - mistake: writes grad*2 for the square
    code: |
      def adagrad_step(w, s, grad, lr, eps):
          s = s + grad*2
          rate = lr / (s**0.5 + eps)
          return (w - rate*grad, s)
adagrad_mean_step:
  right:
  - |
    import numpy as np

    def adagrad_mean_step(w: np.ndarray, s: np.ndarray, grad: np.ndarray, t: int, lr: float, eps: float) -> tuple[np.ndarray, np.ndarray]:
        s = s + grad ** 2
        sigma = np.sqrt(s / t)
        return w - lr * grad / (sigma + eps), s
  - |
    import math
    import numpy as np

    def adagrad_mean_step(w, s, grad, t, lr, eps):
        out_w = np.empty_like(w)
        out_s = np.empty_like(s)
        for i in np.ndindex(w.shape):
            out_s[i] = s[i] + math.pow(grad[i], 2)
            out_w[i] = w[i] - lr / math.sqrt(out_s[i] / t + eps) * grad[i]
        return out_w, out_s
  wrong:
  - mistake: returns the mean of the squares instead of the sum
    code: |
      import numpy as np

      def adagrad_mean_step(w: np.ndarray, s: np.ndarray, grad: np.ndarray, t: int, lr: float, eps: float) -> tuple[np.ndarray, np.ndarray]:
          s = (s + grad ** 2) / t
          w = w - lr * grad / (np.sqrt(s) + eps)
          return w, s
  - mistake: divides by t + 1, as on slides that count from 0
    code: |
      import numpy as np

      def adagrad_mean_step(w: np.ndarray, s: np.ndarray, grad: np.ndarray, t: int, lr: float, eps: float) -> tuple[np.ndarray, np.ndarray]:
          s += grad**2
          sigma = np.sqrt(s / (t + 1))
          w -= lr * grad / (sigma + eps)
          return w, s
  - mistake: divides by t outside the root
    code: |
      import numpy as np

      def adagrad_mean_step(w, s, grad, t, lr, eps):
          total = s + np.square(grad)
          rms = np.sqrt(total) / t
          return w - lr * grad / (rms + eps), total
  - mistake: takes np.mean over the weights rather than dividing by t, and drops eps
    code: |
      import numpy as np

      def adagrad_mean_step(w, s, grad, t, lr, eps):
          s = s + grad ** 2
          sigma = np.sqrt(np.mean(s))
          return w - lr * grad / sigma, s
rmsprop_step:
  right:
  - |
    import numpy as np

    def rmsprop_step(w: np.ndarray, s: np.ndarray, grad: np.ndarray, lr: float, rho: float, eps: float) -> tuple[np.ndarray, np.ndarray]:
        s = rho * s + (1 - rho) * grad ** 2
        return w - lr * grad / (np.sqrt(s) + eps), s
  - |
    import numpy as np

    def blend(old, new, keep):
        return old + (1.0 - keep) * (new - old)

    def rmsprop_step(w: np.ndarray, s: np.ndarray, grad: np.ndarray, lr: float, rho: float, eps: float) -> tuple[np.ndarray, np.ndarray]:
        g = grad.astype(np.float32)
        avg = blend(s.astype(np.float32), g * g, rho)
        step = lr * g * (avg + eps) ** -0.5
        return w.astype(np.float32) - step, avg
  wrong:
  - mistake: special-cases the first step to s = g squared
    code: |
      import numpy as np

      def rmsprop_step(w: np.ndarray, s: np.ndarray, grad: np.ndarray, lr: float, rho: float, eps: float) -> tuple[np.ndarray, np.ndarray]:
          if np.all(s == 0):
              s = grad ** 2
          else:
              s = rho * s + (1 - rho) * grad ** 2
          w = w - lr * grad / (np.sqrt(s) + eps)
          return w, s
  - mistake: accumulates the moving average with +=
    code: |
      import numpy as np

      def rmsprop_step(w, s, grad, lr, rho, eps):
          s += rho * s + (1 - rho) * grad * grad
          w -= lr * grad / (np.sqrt(s) + eps)
          return w, s
  - mistake: squares (1 - rho) along with the gradient
    code: |
      import numpy as np

      def rmsprop_step(w: np.ndarray, s: np.ndarray, grad: np.ndarray, lr: float, rho: float, eps: float) -> tuple[np.ndarray, np.ndarray]:
          s2 = rho * s + np.square((1 - rho) * grad)
          w2 = w - lr * grad / np.sqrt(s2 + eps)
          return w2, s2
  - mistake: swaps rho and 1 - rho, and hard-codes eps
    code: |
      import numpy as np

      def rmsprop_step(w: np.ndarray, s: np.ndarray, grad: np.ndarray, lr: float, rho: float, eps: float) -> tuple[np.ndarray, np.ndarray]:
          cache = (1 - rho) * s + rho * grad**2
          return w - lr * grad / (np.sqrt(cache) + 1e-8), cache
adam_step:
  right:
  - |
    import numpy as np

    def adam_step(w, m, v, grad, t, lr, beta1, beta2, eps):
        m = beta1 * m + (1 - beta1) * grad
        v = beta2 * v + (1 - beta2) * grad ** 2
        m_hat = m / (1 - beta1 ** t)
        v_hat = v / (1 - beta2 ** t)
        return w - lr * m_hat / (np.sqrt(v_hat) + eps), m, v
  - |
    import math
    import numpy as np

    def adam_step(w, m, v, grad, t, lr, beta1, beta2, eps):
        m += (1 - beta1) * (grad - m)
        v += (1 - beta2) * (grad * grad - v)
        rate = lr * math.sqrt(1 - beta2 ** t) / (1 - beta1 ** t)
        w -= rate * m / (np.sqrt(v) + eps)
        return w, m, v
  wrong:
  - mistake: overwrites m and v with their corrected values and returns those
    code: |
      import numpy as np

      def adam_step(w, m, v, grad, t, lr, beta1, beta2, eps):
          m = beta1 * m + (1 - beta1) * grad
          v = beta2 * v + (1 - beta2) * grad ** 2
          m /= 1 - beta1 ** t
          v /= 1 - beta2 ** t
          w = w - lr * m / (np.sqrt(v) + eps)
          return w, m, v
  - mistake: raises (1 - beta) to the power t
    code: |
      import numpy as np

      def adam_step(w: np.ndarray, m: np.ndarray, v: np.ndarray, grad: np.ndarray, t: int, lr: float, beta1: float, beta2: float, eps: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
          m1 = beta1*m + (1-beta1)*grad
          v1 = beta2*v + (1-beta2)*grad**2
          mh = m1 / (1-beta1)**t
          vh = v1 / (1-beta2)**t
          return w - lr*mh/(vh**0.5 + eps), m1, v1
  - mistake: copy-paste leaves beta1 in the correction of v
    code: |
      import numpy as np

      def adam_step(w, m, v, grad, t, lr, beta1, beta2, eps):
          m = beta1 * m + (1 - beta1) * grad
          v = beta2 * v + (1 - beta2) * np.square(grad)
          m_hat = m / (1 - np.power(beta1, t))
          v_hat = v / (1 - np.power(beta1, t))
          w = w - lr * m_hat / (np.sqrt(v_hat) + eps)
          return (w, m, v)
  - mistake: advances t itself, and uses the uncorrected v in the update
    code: |
      import numpy as np

      def adam_step(w, m, v, grad, t, lr, beta1, beta2, eps):
          t += 1
          m = beta1 * m + (1 - beta1) * grad
          v = beta2 * v + (1 - beta2) * grad * grad
          m_corr = m / (1 - beta1 ** t)
          v_corr = v / (1 - beta2 ** t)
          w -= lr * m_corr / (np.sqrt(v) + eps)
          return w, m, v
adam_descent:
  right:
  - |
    from typing import Callable
    import numpy as np

    def adam_descent(grad_fn: Callable[[np.ndarray], np.ndarray], w: np.ndarray, steps: int, lr: float, beta1: float, beta2: float, eps: float) -> np.ndarray:
        m = v = 0.0
        for t in range(1, steps + 1):
            g = grad_fn(w)
            m = beta1 * m + (1 - beta1) * g
            v = beta2 * v + (1 - beta2) * g ** 2
            w = w - lr * (m / (1 - beta1 ** t)) / (np.sqrt(v / (1 - beta2 ** t)) + eps)
        return w
  - |
    from typing import Callable
    import numpy as np

    class Average:
        def __init__(self, beta):
            self.beta = beta
            self.value = 0.0
            self.power = 1.0

        def add(self, x):
            self.value = self.beta * self.value + (1 - self.beta) * x
            self.power *= self.beta
            return self.value / (1 - self.power)

    def adam_descent(grad_fn: Callable[[np.ndarray], np.ndarray], w: np.ndarray, steps: int, lr: float, beta1: float, beta2: float, eps: float) -> np.ndarray:
        first, second = Average(beta1), Average(beta2)
        for _ in range(steps):
            g = np.asarray(grad_fn(w))
            w -= lr * first.add(g) / np.sqrt(second.add(g * g) + eps)
        return w.tolist()
  wrong:
  - mistake: range(1, steps) makes one update too few
    code: |
      import numpy as np

      def adam_descent(grad_fn, w, steps, lr, beta1, beta2, eps):
          m = np.zeros_like(w)
          v = np.zeros_like(w)
          for t in range(1, steps):
              g = grad_fn(w)
              m = beta1 * m + (1 - beta1) * g
              v = beta2 * v + (1 - beta2) * g ** 2
              mh = m / (1 - beta1 ** t)
              vh = v / (1 - beta2 ** t)
              w = w - lr * mh / (np.sqrt(vh) + eps)
          return w
  - mistake: m and v are one array, updated in place
    code: |
      import numpy as np

      def adam_descent(grad_fn, w, steps, lr, beta1, beta2, eps):
          m = v = np.zeros(w.shape)
          for i in range(steps):
              g = grad_fn(w)
              m *= beta1
              m += (1 - beta1) * g
              v *= beta2
              v += (1 - beta2) * g * g
              w = w - lr * (m / (1 - beta1 ** (i + 1))) / (np.sqrt(v / (1 - beta2 ** (i + 1))) + eps)
          return w
  - mistake: always takes the gradient at the starting weights
    code: |
      import numpy as np

      def adam_descent(grad_fn, w, steps, lr, beta1, beta2, eps):
          weights = w.copy()
          m, v = 0, 0
          t = 0
          while t < steps:
              t += 1
              g = grad_fn(w)
              m = beta1*m + (1-beta1)*g
              v = beta2*v + (1-beta2)*g**2
              m_hat = m/(1-beta1**t)
              v_hat = v/(1-beta2**t)
              weights = weights - lr*m_hat/(np.sqrt(v_hat)+eps)
          return weights
  - mistake: corrects with the power steps instead of t
    code: |
      import numpy as np

      def adam_descent(grad_fn, w, steps, lr, beta1, beta2, eps):
          m = np.zeros_like(w)
          v = np.zeros_like(w)
          for step in range(1, steps + 1):
              grad = grad_fn(w)
              m = beta1 * m + (1 - beta1) * grad
              v = beta2 * v + (1 - beta2) * grad ** 2
              m_hat = m / (1 - beta1 ** steps)
              v_hat = v / (1 - beta2 ** steps)
              w -= lr * m_hat / (np.sqrt(v_hat) + eps)
          return w
exponential_decay:
  right:
  - |
    def exponential_decay(lr, gamma, epoch):
        return lr * gamma ** (epoch - 1)
  - |
    def exponential_decay(lr, gamma, epoch):
        current = 1
        while current < epoch:
            lr *= gamma
            current += 1
        return lr
  wrong:
  - mistake: decays once too often
    code: |
      def exponential_decay(lr: float, gamma: float, epoch: int) -> float:
          for _ in range(epoch):
              lr = lr * gamma
          return lr
  - mistake: missing brackets round the exponent
    code: |
      def exponential_decay(lr, gamma, epoch):
          return lr * gamma ** epoch-1
  - mistake: uses exp(-gamma * t) because of the name
    code: |
      import math

      def exponential_decay(lr, gamma, epoch):
          return lr * math.exp(-gamma * (epoch - 1))
  - mistake: the loop restarts from lr each time, so it decays at most once
    code: |
      def exponential_decay(lr, gamma, epoch):
          rate = lr
          for e in range(1, epoch):
              rate = lr * gamma
          return rate
step_decay:
  right:
  - |
    import math

    def step_decay(lr, gamma, period, epoch):
        drops = math.ceil(epoch / period) - 1
        return lr * math.pow(gamma, drops)
  - |
    def step_decay(lr, gamma, period, epoch):
        rate = lr
        for finished in range(1, epoch):
            if finished % period == 0:
                rate *= gamma
        return rate
  wrong:
  - mistake: drops one epoch early, at multiples of the period
    code: |
      def step_decay(lr: float, gamma: float, period: int, epoch: int) -> float:
          return lr * gamma ** (epoch // period)
  - mistake: true division makes the decay smooth
    code: |
      import numpy as np

      def step_decay(lr: float, gamma: float, period: int, epoch: int) -> float:
          k = (epoch - 1) / period
          return lr * np.power(gamma, k)
  - mistake: floor division is applied after the power
    code: |
      def step_decay(lr, gamma, period, epoch):
          return lr * gamma ** (epoch - 1) // period
  - mistake: multiplies by the number of drops instead of raising to it, and drops an epoch early
    code: |
      def step_decay(lr, gamma, period, epoch):
          n = int(epoch / period)
          if n == 0:
              return lr
          return lr * gamma * n
cosine_decay:
  right:
  - |
    import math

    def cosine_decay(lr_max: float, lr_min: float, period: int, epoch: int) -> float:
        if epoch > period:
            return lr_min
        p = (epoch - 1) / period
        return lr_min + (lr_max - lr_min) * (1 + math.cos(math.pi * p)) / 2
  - |
    import numpy as np

    def cosine_decay(lr_max, lr_min, period, epoch):
        share = np.cos(np.pi / 2 * np.clip((epoch - 1) / period, 0, 1)) ** 2
        return share * lr_max + (1 - share) * lr_min
  wrong:
  - mistake: clamps the rate rather than p, so it rises again after the period
    code: |
      import numpy as np

      def cosine_decay(lr_max, lr_min, period, epoch):
          p = (epoch - 1) / period
          rate = lr_min + 0.5 * (1 + np.cos(np.pi * p)) * (lr_max - lr_min)
          return max(rate, lr_min)
  - mistake: reaches lr_min one epoch early
    code: |
      import math

      def cosine_decay(lr_max, lr_min, period, epoch):
          if epoch >= period:
              return lr_min
          angle = math.pi * (epoch - 1) / period
          return lr_min + (lr_max - lr_min) * (1 + math.cos(angle)) / 2
  - mistake: takes the share of lr_max instead of the gap
    code: |
      from math import cos, pi

      def cosine_decay(lr_max, lr_min, period, epoch):
          p = min((epoch - 1) / period, 1)
          share = (1 + cos(pi * p)) / 2
          return lr_min + share * lr_max
  - mistake: halves only the cosine, and has no clamp after the period
    code: |
      import numpy as np

      def cosine_decay(lr_max, lr_min, period, epoch):
          p = (epoch - 1) / period
          gap = lr_max - lr_min
          return lr_min + gap * (1 + np.cos(np.pi * p) / 2)
reduce_on_plateau:
  right:
  - |
    import math

    def reduce_on_plateau(val_losses, lr, factor, patience, min_lr):
        best = math.inf
        bad = 0
        rates = []
        for loss in val_losses:
            if loss < best:
                best, bad = loss, 0
            else:
                bad += 1
            if bad == patience:
                lr = max(lr * factor, min_lr)
                bad = 0
            rates.append(lr)
        return rates
  - |
    import numpy as np

    def reduce_on_plateau(val_losses, lr, factor, patience, min_lr):
        record = np.minimum.accumulate(val_losses)
        improved = np.r_[True, np.diff(record) < 0]
        idx = np.arange(len(val_losses))
        since = idx - np.maximum.accumulate(np.where(improved, idx, 0))
        cuts = np.cumsum((since > 0) & (since % patience == 0))
        return np.maximum(lr * factor ** cuts, min_lr).tolist()
  wrong:
  - mistake: does not reset the count on an improvement
    code: |
      def reduce_on_plateau(val_losses, lr, factor, patience, min_lr):
          best = float("inf")
          count = 0
          out = []
          for l in val_losses:
              if l < best:
                  best = l
              else:
                  count += 1
                  if count >= patience:
                      lr = max(min_lr, lr * factor)
                      count = 0
              out.append(lr)
          return out
  - mistake: skips a cut that would pass min_lr rather than clamping it
    code: |
      def reduce_on_plateau(val_losses, lr, factor, patience, min_lr):
          history = [lr]
          wait = 0
          for i in range(1, len(val_losses)):
              if val_losses[i] < val_losses[:i].min():
                  wait = 0
              else:
                  wait += 1
              if wait == patience:
                  wait = 0
                  if lr * factor >= min_lr:
                      lr *= factor
              history.append(lr)
          return history
  - mistake: does not restart the count after a cut
    code: |
      import numpy as np

      def reduce_on_plateau(val_losses, lr, factor, patience, min_lr):
          best, stale, lrs = np.inf, 0, []
          for loss in val_losses:
              stale = 0 if loss < best else stale + 1
              best = min(best, loss)
              if stale >= patience:
                  lr = max(lr * factor, min_lr)
              lrs.append(lr)
          return lrs
  - mistake: compares with the previous epoch only, and treats a tie as improving
    code: |
      import numpy as np

      def reduce_on_plateau(val_losses: np.ndarray, lr: float, factor: float, patience: int, min_lr: float) -> list[float]:
          result = [lr]
          counter = 0
          for prev, cur in zip(val_losses, val_losses[1:]):
              if cur > prev:
                  counter += 1
              else:
                  counter = 0
              if counter == patience:
                  lr = lr * factor
                  if lr < min_lr:
                      lr = min_lr
                  counter = 0
              result.append(lr)
          return result
linear_warmup:
  right:
  - |
    def linear_warmup(lr: float, warmup: int, t: int) -> float:
        return lr * min(1.0, t / warmup)
  - |
    import numpy as np

    def linear_warmup(lr, warmup, t):
        return np.interp(t, [0, warmup], [0.0, lr])
  wrong:
  - mistake: keeps rising after the warm-up
    code: |
      def linear_warmup(lr, warmup, t):
          step = lr / warmup
          return step * t
  - mistake: ramp starts from 0
    code: |
      import numpy as np

      def linear_warmup(lr, warmup, t):
          if t >= warmup:
              return lr
          return float(np.linspace(0, lr, warmup)[t - 1])
  - mistake: divides by warmup - 1, which fails when warmup is 1
    code: |
      def linear_warmup(lr, warmup, t):
          if t > warmup:
              return lr
          start = lr / warmup
          increment = (lr - start) / (warmup - 1)
          return start + (t - 1) * increment
  - mistake: caps the rate at 1 instead of at lr
    code: |
      def linear_warmup(lr: float, warmup: int, t: int) -> float:
          return min(lr * t / warmup, 1.0)
warmup_cosine:
  right:
  - |
    import math

    def warmup_cosine(lr, warmup, total, t):
        if t <= warmup:
            return lr * t / warmup
        done = t - warmup - 1
        return lr * (1 + math.cos(math.pi * done / (total - warmup))) / 2
  - |
    import numpy as np

    def warmup_cosine(lr, warmup, total, t):
        up = np.linspace(lr / warmup, lr, warmup)
        angles = np.linspace(0, np.pi, total - warmup, endpoint=False)
        schedule = np.concatenate([up, lr * 0.5 * (1 + np.cos(angles))])
        return schedule[t - 1]
  wrong:
  - mistake: counts the current update as finished
    code: |
      import numpy as np

      def warmup_cosine(lr, warmup, total, t):
          if t <= warmup:
              return lr * t / warmup
          progress = (t - warmup) / (total - warmup)
          return 0.5 * lr * (1 + np.cos(np.pi * progress))
  - mistake: linspace includes p = 1, so the last rate is 0
    code: |
      import numpy as np

      def warmup_cosine(lr, warmup, total, t):
          rates = [lr * (i + 1) / warmup for i in range(warmup)]
          for p in np.linspace(0, 1, total - warmup):
              rates.append(lr * (1 + np.cos(np.pi * p)) / 2)
          return rates[t - 1]
  - mistake: t < warmup sends the last warm-up update to the cosine with negative p
    code: |
      import math

      def warmup_cosine(lr, warmup, total, t):
          if t < warmup:
              rate = lr / warmup * t
          else:
              remaining = total - warmup
              p = (t - warmup - 1) / remaining
              rate = lr * (1 + math.cos(math.pi * p)) / 2
          return rate
  - mistake: divides by total, and leaves pi out of the cosine
    code: |
      import math

      def warmup_cosine(lr: float, warmup: int, total: int, t: int) -> float:
          if t > warmup:
              p = (t - 1 - warmup) / total
              return lr * (1 + math.cos(p)) / 2
          return t * lr / warmup
chain_factors:
  right:
  - |
    import numpy as np

    def chain_factors(weights, slopes):
        return np.cumprod((weights * slopes)[::-1])[::-1]
  - |
    import math

    def chain_factors(weights, slopes):
        n = len(weights)
        return [math.prod(weights[j] * slopes[j] for j in range(k, n)) for k in range(n)]
  wrong:
  - mistake: divides the total by each factor, which fails for a zero slope
    code: |
      import numpy as np

      def chain_factors(weights, slopes):
          local = weights * slopes
          total = np.prod(local)
          out = []
          for f in local:
              out.append(total)
              total = total / f
          return np.array(out)
  - mistake: forgets to reverse the result
    code: |
      import numpy as np

      def chain_factors(weights, slopes):
          result = []
          g = 1.0
          for w, s in zip(reversed(weights), reversed(slopes)):
              g *= w * s
              result.append(g)
          return np.array(result)
  - mistake: reverses a forward cumulative product
    code: |
      import numpy as np

      def chain_factors(weights: np.ndarray, slopes: np.ndarray) -> np.ndarray:
          return np.flip(np.cumprod(weights * slopes))
  - mistake: the backward loop stops before index 0
    code: |
      import numpy as np

      def chain_factors(weights, slopes):
          n = len(weights)
          d = np.zeros(n)
          running = 1
          for k in range(n - 1, 0, -1):
              running = running * weights[k] * slopes[k]
              d[k] = running
          return d
layer_gradient_norms:
  right:
  - |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def layer_gradient_norms(x, y, weights):
        acts = [x]
        for W in weights:
            acts.append(sigmoid(acts[-1] @ W.T))
        grad = 2 * (acts[-1] - y) / y.size
        norms = np.zeros(len(weights))
        for k in reversed(range(len(weights))):
            delta = grad * acts[k + 1] * (1 - acts[k + 1])
            norms[k] = np.linalg.norm(delta.T @ acts[k])
            grad = delta @ weights[k]
        return norms
  - |
    import math
    import numpy as np

    def layer_gradient_norms(x: np.ndarray, y: np.ndarray, weights: list[np.ndarray]) -> np.ndarray:
        def visit(a, k):
            if k == len(weights):
                return 2 * (a - y) / a.size, []
            out = 0.5 * (1 + np.tanh(np.einsum("ni,oi->no", a, weights[k]) / 2))
            upstream, norms = visit(out, k + 1)
            dz = upstream * out * (1 - out)
            dW = np.einsum("no,ni->oi", dz, a)
            return np.einsum("no,oi->ni", dz, weights[k]), [math.sqrt((dW ** 2).sum())] + norms
        return visit(x, 0)[1]
  wrong:
  - mistake: averages over the samples only, not all entries
    code: |
      import numpy as np

      def layer_gradient_norms(x, y, weights):
          a = [x]
          for W in weights:
              a.append(1 / (1 + np.exp(-a[-1] @ W.T)))
          da = 2 * (a[-1] - y) / len(x)
          norms = []
          for i in range(len(weights) - 1, -1, -1):
              dz = da * a[i + 1] * (1 - a[i + 1])
              norms.insert(0, np.sqrt(np.sum((dz.T @ a[i]) ** 2)))
              da = dz @ weights[i]
          return np.array(norms)
  - mistake: passes activations to a derivative that applies the sigmoid again
    code: |
      import numpy as np

      def sig(z):
          return 1 / (1 + np.exp(-z))

      def dsig(z):
          return sig(z) * (1 - sig(z))

      def layer_gradient_norms(x, y, weights):
          outs = [x]
          for W in weights:
              outs.append(sig(outs[-1] @ W.T))
          g = 2 * (outs[-1] - y) / y.size
          res = []
          for l in reversed(range(len(weights))):
              g = g * dsig(outs[l + 1])
              res.append(np.linalg.norm(g.T @ outs[l]))
              g = g @ weights[l]
          return np.array(res[::-1])
  - mistake: norm(..., 2) of a matrix is the spectral norm
    code: |
      import numpy as np

      def layer_gradient_norms(x, y, weights):
          cache = []
          h = x
          for W in weights:
              out = 1.0 / (1.0 + np.exp(-np.dot(h, W.T)))
              cache.append((h, W, out))
              h = out
          err = 2 * (h - y) / h.size
          grads = []
          for inp, W, out in cache[::-1]:
              err = err * out * (1 - out)
              grads.append(np.dot(err.T, inp))
              err = np.dot(err, W)
          grads.reverse()
          return np.array([np.linalg.norm(G, 2) for G in grads])
  - mistake: leaves out the output sigmoid's slope, and lists the last layer first
    code: |
      import numpy as np

      def layer_gradient_norms(x, y, weights):
          A = [x]
          for W in weights:
              A.append(1 / (1 + np.exp(-(A[-1] @ W.T))))
          delta = 2 * (A[-1] - y) / y.size
          norms = []
          for l in range(len(weights))[::-1]:
              norms.append(np.linalg.norm(delta.T @ A[l]))
              delta = (delta @ weights[l]) * A[l] * (1 - A[l])
          return np.array(norms)
xavier_init:
  right:
  - |
    import math
    import numpy as np

    def xavier_init(n_in, n_out, rng):
        return rng.standard_normal((n_out, n_in), dtype=np.float32) / math.sqrt(n_in)
  - |
    import math

    def xavier_init(n_in, n_out, rng):
        limit = math.sqrt(3 / n_in)
        return [[rng.uniform(-limit, limit) for _ in range(n_in)] for _ in range(n_out)]
  wrong:
  - mistake: passes the variance as the standard deviation
    code: |
      def xavier_init(n_in, n_out, rng):
          return rng.normal(loc=0, scale=1 / n_in, size=(n_out, n_in))
  - mistake: the uniform limit lacks the factor 3
    code: |
      import numpy as np

      def xavier_init(n_in, n_out, rng):
          a = 1 / np.sqrt(n_in)
          return rng.uniform(-a, a, (n_out, n_in))
  - mistake: uses the Glorot formula with n_in + n_out
    code: |
      import numpy as np

      def xavier_init(n_in: int, n_out: int, rng: np.random.Generator) -> np.ndarray:
          bound = (6 / (n_in + n_out)) ** 0.5
          W = rng.uniform(low=-bound, high=bound, size=(n_out, n_in))
          return W
  - mistake: rng.random is not centred, and the shape is transposed
    code: |
      import numpy as np

      def xavier_init(n_in, n_out, rng):
          return rng.random((n_in, n_out)) * np.sqrt(1 / n_in)
he_init:
  right:
  - |
    import numpy as np

    def he_init(n_in, n_out, rng):
        return rng.normal(0.0, np.sqrt(2.0 / n_in), size=(n_out, n_in))
  - |
    import numpy as np

    def he_init(n_in: int, n_out: int, rng: np.random.Generator) -> np.ndarray:
        W = rng.random((n_in, n_out))
        W -= 0.5
        W *= (24 / n_in) ** 0.5  # a unit-width uniform has variance 1/12
        return W.T
  wrong:
  - mistake: halves the variance instead of doubling it
    code: |
      import math

      def he_init(n_in, n_out, rng):
          v = 1 / (2 * n_in)
          return rng.normal(0, math.sqrt(v), (n_out, n_in))
  - mistake: the 2 is outside the root
    code: |
      import numpy as np

      def he_init(n_in, n_out, rng):
          return rng.standard_normal((n_out, n_in)) * 2 / np.sqrt(n_in)
  - mistake: draws from the global generator and ignores rng
    code: |
      import numpy as np

      def he_init(n_in, n_out, rng):
          std = np.sqrt(2 / n_in)
          return np.random.randn(n_out, n_in) * std
  - mistake: applies ReLU to the weights
    code: |
      import numpy as np

      def he_init(n_in: int, n_out: int, rng: np.random.Generator) -> np.ndarray:
          weights = rng.normal(0, (2 / n_in) ** 0.5, size=(n_out, n_in))
          return np.maximum(weights, 0)
residual_block:
  right:
  - |
    import numpy as np

    def residual_block(x, W1, b1, W2, b2):
        return x + np.maximum(x @ W1.T + b1, 0) @ W2.T + b2
  - |
    import math

    def affine(W, vec, b):
        return [math.fsum(a * c for a, c in zip(row, vec)) + bias for row, bias in zip(W, b)]

    def residual_block(x, W1, b1, W2, b2):
        ys = []
        for sample in x:
            hidden = [max(z, 0.0) for z in affine(W1, sample, b1)]
            ys.append([a + f for a, f in zip(sample, affine(W2, hidden, b2))])
        return ys
  wrong:
  - mistake: np.max(z, 0) reduces over the samples
    code: |
      import numpy as np

      def residual_block(x, W1, b1, W2, b2):
          z = x @ W1.T + b1
          h = np.max(z, 0)
          return x + h @ W2.T + b2
  - mistake: overwrites x, so the skip adds the hidden activation
    code: |
      import numpy as np

      def residual_block(x, W1, b1, W2, b2):
          x = np.dot(x, W1.T) + b1
          x = np.maximum(0, x)
          return x + np.dot(x, W2.T) + b2
  - mistake: applies ReLU after the addition
    code: |
      import numpy as np

      def relu(a):
          return np.where(a > 0, a, 0)

      def residual_block(x: np.ndarray, W1: np.ndarray, b1: np.ndarray, W2: np.ndarray, b2: np.ndarray) -> np.ndarray:
          branch = relu(x @ W1.T + b1) @ W2.T + b2
          return relu(x + branch)
  - mistake: works in columns but adds b1 along the samples axis
    code: |
      import numpy as np

      def residual_block(x: np.ndarray, W1: np.ndarray, b1: np.ndarray, W2: np.ndarray, b2: np.ndarray) -> np.ndarray:
          z = W1 @ x.T + b1
          z[z < 0] = 0
          y = x + (W2 @ z).T + b2
          return y
residual_backward:
  right:
  - |
    import numpy as np

    def residual_backward(grad_y: np.ndarray, z: np.ndarray, W1: np.ndarray, W2: np.ndarray) -> np.ndarray:
        return grad_y + ((grad_y @ W2) * (z > 0)) @ W1
  - |
    import numpy as np

    def residual_backward(grad_y, z, W1, W2):
        jac = np.eye(W1.shape[1]) + np.einsum("fh,nh,hg->nfg", W2, np.heaviside(z, 0), W1)
        return np.einsum("nf,nfg->ng", grad_y, jac)
  wrong:
  - mistake: adds 1 for the skip instead of grad_y
    code: |
      import numpy as np

      def residual_backward(grad_y, z, W1, W2):
          dh = grad_y @ W2
          dz = np.where(z > 0, dh, 0)
          return dz @ W1 + 1
  - mistake: multiplies by ReLU rather than by its slope
    code: |
      import numpy as np

      def residual_backward(grad_y, z, W1, W2):
          grad_z = grad_y.dot(W2) * np.maximum(z, 0)
          return grad_y + grad_z.dot(W1)
  - mistake: masks by the sign of the gradient rather than of z
    code: |
      def residual_backward(grad_y, z, W1, W2):
          grad_h = grad_y @ W2
          grad_h[grad_h < 0] = 0
          grad_x = grad_h @ W1
          grad_x += grad_y
          return grad_x
  - mistake: forgets the skip path, and averages again
    code: |
      import numpy as np

      def residual_backward(grad_y, z, W1, W2):
          n = grad_y.shape[0]
          mask = (z > 0).astype(float)
          return np.matmul(np.matmul(grad_y, W2) * mask, W1) / n
clip_by_norm:
  right:
  - |
    import math
    import numpy as np

    def clip_by_norm(grad: np.ndarray, max_norm: float) -> np.ndarray:
        norm = math.sqrt(sum(g * g for g in grad.flat))
        if norm <= max_norm:
            return grad.tolist()
        return (grad * max_norm / norm).tolist()
  - |
    import numpy as np

    def clip_by_norm(grad, max_norm):
        grad *= min(1.0, max_norm / (np.linalg.norm(grad) + 1e-7))
        return grad
  wrong:
  - mistake: also scales small gradients up
    code: |
      import numpy as np

      def clip_by_norm(grad, max_norm):
          norm = np.linalg.norm(grad)
          if norm == 0:
              return grad
          return grad / norm * max_norm
  - mistake: clips entry by entry once the norm is too large
    code: |
      import numpy as np

      def clip_by_norm(grad: np.ndarray, max_norm: float) -> np.ndarray:
          if np.sqrt(np.sum(grad ** 2)) > max_norm:
              grad = np.clip(grad, -max_norm, max_norm)
          return grad
  - mistake: the built-in sum gives column norms for a matrix
    code: |
      import numpy as np

      def clip_by_norm(grad: np.ndarray, max_norm: float) -> np.ndarray:
          norm = np.sqrt(sum(grad ** 2))
          return grad * max_norm / np.maximum(norm, max_norm)
  - mistake: compares the squared norm with max_norm
    code: |
      import numpy as np

      def clip_by_norm(grad: np.ndarray, max_norm: float) -> np.ndarray:
          sq = (grad * grad).sum()
          if sq > max_norm:
              return grad * (max_norm / sq ** 0.5)
          else:
              return grad
clip_by_global_norm:
  right:
  - |
    import numpy as np

    def clip_by_global_norm(grads, max_norm):
        total = np.linalg.norm(np.concatenate([g.ravel() for g in grads]))
        scale = max_norm / max(total, max_norm)
        return [g * scale for g in grads]
  - |
    import math
    import numpy as np

    def clip_by_global_norm(grads: list[np.ndarray], max_norm: float) -> list[np.ndarray]:
        total = 0.0
        for g in grads:
            total = math.hypot(total, *g.flatten())
        print(f"global norm = {total:.3f}")
        if total > max_norm:
            for g in grads:
                g *= max_norm / (total + 1e-8)
        return grads
  wrong:
  - mistake: adds up the norms of the arrays
    code: |
      import numpy as np

      def clip_by_global_norm(grads: list[np.ndarray], max_norm: float) -> list[np.ndarray]:
          total = sum(np.linalg.norm(g) for g in grads)
          if total <= max_norm:
              return grads
          return [g * max_norm / total for g in grads]
  - mistake: rebinding the loop variable changes nothing
    code: |
      import numpy as np

      def clip_by_global_norm(grads, max_norm):
          norm = np.sqrt(sum(np.sum(g ** 2) for g in grads))
          if norm > max_norm:
              for g in grads:
                  g = g * (max_norm / norm)
          return grads
  - mistake: returns an empty list when no clipping is needed
    code: |
      import math
      import numpy as np

      def clip_by_global_norm(grads: list[np.ndarray], max_norm: float) -> list[np.ndarray]:
          squares = 0
          for arr in grads:
              squares += (arr ** 2).sum()
          norm = math.sqrt(squares)
          clipped = []
          if norm > max_norm:
              for arr in grads:
                  clipped.append(arr * max_norm / norm)
          return clipped
  - mistake: recomputes the global norm while scaling the arrays one at a time
    code: |
      import numpy as np

      def global_norm(arrays):
          return np.sqrt(sum(np.square(a).sum() for a in arrays))

      def clip_by_global_norm(grads: list[np.ndarray], max_norm: float) -> list[np.ndarray]:
          if global_norm(grads) > max_norm:
              for i in range(len(grads)):
                  grads[i] = grads[i] * max_norm / global_norm(grads)
          return grads
three_way_split:
  right:
  - |
    import numpy as np

    def three_way_split(n: int, n_val: int, n_test: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        val, test, train = np.split(rng.permutation(n), [n_val, n_val + n_test])
        return train, val, test
  - |
    def three_way_split(n, n_val, n_test, rng):
        pool = list(range(n))
        val = [pool.pop(int(rng.integers(len(pool)))) for _ in range(n_val)]
        test = [pool.pop(int(rng.integers(len(pool)))) for _ in range(n_test)]
        return pool, sorted(val), sorted(test)
  wrong:
  - mistake: negative slices break when n_test is 0
    code: |
      import numpy as np

      def three_way_split(n: int, n_val: int, n_test: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
          idx = rng.permutation(n)
          test = idx[-n_test:]
          val = idx[-(n_val + n_test):-n_test]
          train = idx[:-(n_val + n_test)]
          return train, val, test
  - mistake: draws val and test separately, so they can overlap
    code: |
      import numpy as np

      def three_way_split(n: int, n_val: int, n_test: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
          val = rng.choice(n, n_val, replace=False)
          test = rng.choice(n, n_test, replace=False)
          train = np.setdiff1d(np.arange(n), np.concatenate([val, test]))
          return train, val, test
  - mistake: throws away the result of permutation
    code: |
      import numpy as np

      def three_way_split(n, n_val, n_test, rng):
          indices = np.arange(n)
          rng.permutation(indices)
          n_train = n - n_val - n_test
          return indices[:n_train], indices[n_train:n_train + n_val], indices[n_train + n_val:]
  - mistake: rng.choice draws with replacement
    code: |
      def three_way_split(n, n_val, n_test, rng):
          order = rng.choice(n, size=n)
          a = n - n_val - n_test
          b = n - n_test
          return (order[:a], order[a:b], order[b:])
polynomial_errors:
  right:
  - |
    import numpy as np

    def polynomial_errors(x_train: np.ndarray, y_train: np.ndarray, x_val: np.ndarray, y_val: np.ndarray, degree: int) -> tuple[float, float]:
        c = np.polyfit(x_train, y_train, degree)
        return tuple(float(np.mean((np.polyval(c, x) - y) ** 2)) for x, y in ((x_train, y_train), (x_val, y_val)))
  - |
    import numpy as np

    def polynomial_errors(x_train, y_train, x_val, y_val, degree):
        A = np.vander(x_train, degree + 1, increasing=True)
        coef = np.linalg.lstsq(A, y_train, rcond=None)[0]

        def mse(xs, ys):
            total = 0.0
            for x, y in zip(xs, ys):
                pred = sum(c * x ** k for k, c in enumerate(coef))
                total += (pred - y) ** 2
            return total / len(xs)

        return mse(x_train, y_train), mse(x_val, y_val)
  wrong:
  - mistake: fits again on the validation set
    code: |
      import numpy as np

      def error(x, y, degree):
          model = np.poly1d(np.polyfit(x, y, degree))
          return np.mean((model(x) - y) ** 2)

      def polynomial_errors(x_train: np.ndarray, y_train: np.ndarray, x_val: np.ndarray, y_val: np.ndarray, degree: int) -> tuple[float, float]:
          return error(x_train, y_train, degree), error(x_val, y_val, degree)
  - mistake: squares the mean error
    code: |
      import numpy as np

      def polynomial_errors(x_train, y_train, x_val, y_val, degree):
          p = np.polyfit(x_train, y_train, degree)
          train_mse = np.mean(np.polyval(p, x_train) - y_train) ** 2
          val_mse = np.mean(np.polyval(p, x_val) - y_val) ** 2
          return train_mse, val_mse
  - mistake: divides both errors by the training size
    code: |
      import numpy as np

      def polynomial_errors(x_train, y_train, x_val, y_val, degree):
          n = len(x_train)
          coeffs = np.polyfit(x_train, y_train, deg=degree)
          r1 = y_train - np.polyval(coeffs, x_train)
          r2 = y_val - np.polyval(coeffs, x_val)
          return r1 @ r1 / n, r2 @ r2 / n
  - mistake: adds 1 to the degree for the constant term, and halves the errors
    code: |
      import numpy as np

      def polynomial_errors(x_train: np.ndarray, y_train: np.ndarray, x_val: np.ndarray, y_val: np.ndarray, degree: int) -> tuple[float, float]:
          f = np.poly1d(np.polyfit(x_train, y_train, degree + 1))
          train = 0.5 * np.square(f(x_train) - y_train).mean()
          val = 0.5 * np.square(f(x_val) - y_val).mean()
          return (train, val)
bias_variance:
  right:
  - |
    import numpy as np

    def bias_variance(preds: np.ndarray, truth: np.ndarray) -> tuple[float, float]:
        return np.mean((preds.mean(axis=0) - truth) ** 2), preds.var(axis=0).mean()
  - |
    import statistics

    def bias_variance(preds, truth):
        biases, spreads = [], []
        for column, target in zip(zip(*preds.tolist()), truth.tolist()):
            biases.append((statistics.fmean(column) - target) ** 2)
            spreads.append(statistics.pvariance(column))
        return statistics.fmean(biases), statistics.fmean(spreads)
  wrong:
  - mistake: averages the bias before squaring it
    code: |
      import numpy as np

      def bias_variance(preds, truth):
          bias = np.mean(np.mean(preds, axis=0) - truth)
          variance = np.mean(np.var(preds, axis=0))
          return bias ** 2, variance
  - mistake: takes the variance of all predictions together
    code: |
      import numpy as np

      def bias_variance(preds: np.ndarray, truth: np.ndarray) -> tuple[float, float]:
          avg = preds.mean(0)
          return float(((avg - truth) ** 2).mean()), float(np.var(preds))
  - mistake: measures the variance from the truth
    code: |
      def bias_variance(preds, truth):
          fits, points = preds.shape
          b = v = 0
          for j in range(points):
              mean = sum(preds[:, j]) / fits
              b += (mean - truth[j]) ** 2
              v += sum((p - truth[j]) ** 2 for p in preds[:, j]) / fits
          return b / points, v / points
  - mistake: uses the whole squared error as the bias, and the variance along the wrong axis
    code: |
      import numpy as np

      def bias_variance(preds, truth):
          squared_bias = np.mean((preds - truth) ** 2)
          variance = np.mean(np.var(preds, axis=1))
          return squared_bias, variance
l2_penalty:
  right:
  - |
    import numpy as np

    def l2_penalty(w: np.ndarray, lam: float) -> tuple[float, np.ndarray]:
        return lam * np.sum(w ** 2), 2 * lam * w
  - |
    import numpy as np

    def l2_penalty(w: np.ndarray, lam: float) -> tuple[float, np.ndarray]:
        flat = w.reshape(-1).astype(np.float32)
        penalty = float(np.einsum("i,i->", flat, flat)) * lam
        return penalty, (lam * (flat + flat)).reshape(w.shape)
  wrong:
  - mistake: the gradient lacks the factor 2
    code: |
      import numpy as np

      def l2_penalty(w: np.ndarray, lam: float) -> tuple[float, np.ndarray]:
          penalty = lam * np.square(w).sum()
          grad = lam * w
          return penalty, grad
  - mistake: np.dot(w.T, w) is not one number for a matrix
    code: |
      import numpy as np

      def l2_penalty(w, lam):
          return lam * np.dot(w.T, w), 2 * lam * w
  - mistake: uses the norm without squaring it
    code: |
      import numpy as np

      def l2_penalty(w: np.ndarray, lam: float) -> tuple[float, np.ndarray]:
          l2 = np.linalg.norm(w)
          return (lam * l2, 2 * lam * w)
  - mistake: squares the sum, and leaves lam out of the gradient
    code: |
      import numpy as np

      def l2_penalty(w, lam):
          penalty = lam * np.sum(w)**2
          return penalty, 2*w
l2_regularised_loss:
  right:
  - |
    import numpy as np

    def l2_regularised_loss(data_loss, layers, lam):
        return data_loss + lam * sum(np.vdot(W, W) for W, _ in layers)
  - |
    def l2_regularised_loss(data_loss, layers, lam):
        total = data_loss
        for layer in layers:
            for row in layer[0]:
                for weight in row:
                    total += lam * weight * weight
        return float(total)
  wrong:
  - mistake: keeps only the last layer's penalty
    code: |
      import numpy as np

      def l2_regularised_loss(data_loss: float, layers: list[tuple[np.ndarray, np.ndarray]], lam: float) -> float:
          penalty = 0
          for W, b in layers:
              penalty = np.sum(W ** 2)
          return data_loss + lam * penalty
  - mistake: penalises the biases too
    code: |
      import numpy as np

      def l2_regularised_loss(data_loss, layers, lam):
          squares = [np.sum(p ** 2) for layer in layers for p in layer]
          return data_loss + lam * sum(squares)
  - mistake: multiplies the running sum by lam in every pass
    code: |
      def l2_regularised_loss(data_loss, layers, lam):
          reg = 0.0
          for i in range(len(layers)):
              reg += (layers[i][0] ** 2).sum()
              reg *= lam
          return data_loss + reg
  - mistake: adds data_loss once for each layer
    code: |
      import numpy as np

      def l2_regularised_loss(data_loss, layers, lam):
          loss = 0
          for weights, bias in layers:
              loss += data_loss + lam * np.sum(np.square(weights))
          return loss
weight_decay_step:
  right:
  - |
    import numpy as np

    def weight_decay_step(w: np.ndarray, grad: np.ndarray, lr: float, lam: float) -> np.ndarray:
        return w - lr * (grad + 2 * lam * w)
  - |
    import numpy as np

    def weight_decay_step(w, grad, lr, lam):
        w *= 1 - 2 * lr * lam
        np.subtract(w, lr * grad, out=w)
        return w
  wrong:
  - mistake: lacks the factor 2
    code: |
      def weight_decay_step(w, grad, lr, lam):
          return (1 - lr * lam) * w - lr * grad
  - mistake: decays the weights after they have already moved
    code: |
      def weight_decay_step(w, grad, lr, lam):
          w = w - lr * grad
          w = w - lr * 2 * lam * w
          return w
  - mistake: adds the penalty's value to the gradient
    code: |
      import numpy as np

      def weight_decay_step(w: np.ndarray, grad: np.ndarray, lr: float, lam: float) -> np.ndarray:
          penalty = lam * np.sum(w ** 2)
          total_grad = grad + penalty
          return w - lr * total_grad
  - mistake: missing brackets leave the decay unscaled and with the wrong sign
    code: |
      def weight_decay_step(w, grad, lr, lam):
          new_w = w - lr * grad + 2 * lam * w
          return new_w
l1_penalty:
  right:
  - |
    import numpy as np

    def l1_penalty(w: np.ndarray, lam: float) -> tuple[float, np.ndarray]:
        return lam * np.abs(w).sum(), lam * np.sign(w)
  - |
    import math
    import numpy as np

    def l1_penalty(w: np.ndarray, lam: float) -> tuple[float, np.ndarray]:
        penalty = lam * math.fsum(math.fabs(v) for v in w.flat)
        if w.ndim == 1:
            grad = [math.copysign(lam, v) for v in w]
        else:
            grad = [[math.copysign(lam, v) for v in row] for row in w]
        return penalty, grad
  wrong:
  - mistake: norm(w, 1) of a matrix is its largest column sum
    code: |
      import numpy as np

      def l1_penalty(w, lam):
          return lam * np.linalg.norm(w, 1), lam * np.sign(w)
  - mistake: the gradient is 0 for negative weights
    code: |
      import numpy as np

      def l1_penalty(w, lam):
          penalty = lam * np.sum(abs(w))
          grad = lam * (w > 0)
          return penalty, grad
  - mistake: overwrites w with its magnitude before taking the sign
    code: |
      import numpy as np

      def l1_penalty(w: np.ndarray, lam: float) -> tuple[float, np.ndarray]:
          w = np.abs(w)
          return float(lam * w.sum()), lam * np.sign(w)
  - mistake: takes the absolute value of the sum, and leaves lam out of the gradient
    code: |
      import numpy as np

      def l1_penalty(w, lam):
          value = lam * abs(np.sum(w))
          gradient = np.where(w > 0, 1.0, -1.0)
          return value, gradient
soft_threshold_step:
  right:
  - |
    import numpy as np

    def soft_threshold_step(w: np.ndarray, grad: np.ndarray, lr: float, lam: float) -> np.ndarray:
        u = w - lr * grad
        return u - np.clip(u, -lr * lam, lr * lam)
  - |
    import numpy as np

    def shrink(value, amount):
        if value > amount:
            return value - amount
        if value < -amount:
            return value + amount
        return 0.0

    def soft_threshold_step(w, grad, lr, lam):
        moved = [shrink(a - lr * g, lr * lam) for a, g in zip(w.flat, grad.flat)]
        return np.array(moved).reshape(w.shape)
  wrong:
  - mistake: takes the sign from the old weights
    code: |
      import numpy as np

      def soft_threshold_step(w, grad, lr, lam):
          z = w - lr * grad
          return np.sign(w) * np.maximum(np.abs(z) - lr * lam, 0)
  - mistake: thresholds by lam rather than lr * lam
    code: |
      import numpy as np

      def soft_threshold_step(w, grad, lr, lam):
          w = w - lr * grad
          return np.sign(w) * np.clip(abs(w) - lam, 0, None)
  - mistake: zeroes small weights after shrinking, so the dead zone is twice as wide
    code: |
      import numpy as np

      def soft_threshold_step(w: np.ndarray, grad: np.ndarray, lr: float, lam: float) -> np.ndarray:
          t = lr * lam
          new = w - lr * grad
          new[new > t] -= t
          new[new < -t] += t
          new[np.abs(new) <= t] = 0
          return new
  - mistake: clamps at 0 from below, which wipes out negative weights
    code: |
      import numpy as np

      def soft_threshold_step(w: np.ndarray, grad: np.ndarray, lr: float, lam: float) -> np.ndarray:
          stepped = w - lr * grad
          shrunk = stepped - lr * lam * np.sign(stepped)
          return np.maximum(shrunk, 0)
elastic_net_penalty:
  right:
  - |
    import numpy as np

    def elastic_net_penalty(w, lam1, lam2):
        return np.sum(lam1 * np.abs(w) + lam2 * w ** 2), lam1 * np.sign(w) + 2 * lam2 * w
  - |
    import numpy as np

    def elastic_net_penalty(w: np.ndarray, lam1: float, lam2: float) -> tuple[float, np.ndarray]:
        penalty = 0.0
        grad = np.zeros(w.shape)
        for index, value in np.ndenumerate(w):
            size = abs(value)
            penalty += size * (lam1 + lam2 * size)
            grad[index] = value * (lam1 / size + 2 * lam2)
        return penalty, grad.tolist()
  wrong:
  - mistake: the L2 gradient lacks the factor 2
    code: |
      import numpy as np

      def elastic_net_penalty(w, lam1, lam2):
          l1 = lam1 * np.abs(w).sum()
          l2 = lam2 * (w * w).sum()
          return l1 + l2, lam1 * np.sign(w) + lam2 * w
  - mistake: the built-in sum leaves a vector for a matrix
    code: |
      def elastic_net_penalty(w, lam1, lam2):
          penalty = lam1 * sum(abs(w)) + lam2 * sum(w**2)
          grad = lam1 * w / abs(w) + 2 * lam2 * w
          return penalty, grad
  - mistake: a line break drops the L2 part of the gradient
    code: |
      import numpy as np

      def elastic_net_penalty(w, lam1, lam2):
          penalty = lam1 * np.sum(np.abs(w)) + lam2 * np.sum(np.square(w))
          grad = lam1 * np.sign(w)
          + 2 * lam2 * w
          return penalty, grad
  - mistake: does not square the L2 norm, and the L1 gradient has no sign
    code: |
      import numpy as np

      def elastic_net_penalty(w: np.ndarray, lam1: float, lam2: float) -> tuple[float, np.ndarray]:
          flat = w.flatten()
          value = lam1 * np.linalg.norm(flat, 1) + lam2 * np.linalg.norm(flat, 2)
          return value, lam1 + 2 * lam2 * w
dropout:
  right:
  - |
    def dropout(x, p, rng, training):
        if not training:
            return x
        return x * rng.binomial(1, 1 - p, size=x.shape) / (1 - p)
  - |
    def dropout(x, p, rng, training):
        out = x.tolist()
        if training:
            for row in out:
                for j in range(len(row)):
                    row[j] = 0.0 if rng.random() < p else row[j] / (1 - p)
        return out
  wrong:
  - mistake: keeps entries with probability p
    code: |
      def dropout(x, p, rng, training):
          if training:
              mask = rng.random(x.shape) < p
              return x * mask / (1 - p)
          return x
  - mistake: shares one mask among all the samples
    code: |
      import numpy as np

      def dropout(x, p, rng, training):
          if training == False:
              return x
          keep = rng.uniform(size=x.shape[1]) >= p
          return np.where(keep, x / (1 - p), 0.0)
  - mistake: drops a fixed number of entries rather than each independently
    code: |
      def dropout(x, p, rng, training):
          if not training:
              return x
          flat = x.flatten() / (1 - p)
          drop = rng.choice(flat.size, int(p * flat.size), replace=False)
          flat[drop] = 0
          return flat.reshape(x.shape)
  - mistake: compares normal draws with p, and scales at test time too
    code: |
      import numpy as np

      def dropout(x: np.ndarray, p: float, rng: np.random.Generator, training: bool) -> np.ndarray:
          out = x.copy()
          if training:
              out[rng.normal(size=x.shape) < p] = 0
          return out * (1 / (1 - p))
dropout_backward:
  right:
  - |
    import numpy as np

    def dropout_backward(grad_out: np.ndarray, kept: np.ndarray, p: float) -> np.ndarray:
        return grad_out * kept / (1 - p)
  - |
    import numpy as np

    def dropout_backward(grad_out, kept, p):
        scale = 1.0 / (1.0 - p + 1e-12)
        return [[g * scale if k else 0.0 for g, k in zip(gs, ks)] for gs, ks in zip(grad_out, kept)] if grad_out.ndim == 2 else np.where(kept == 1, grad_out * scale, 0.0)
  wrong:
  - mistake: forgets the scaling
    code: |
      def dropout_backward(grad_out, kept, p):
          grad_in = grad_out.copy()
          grad_in[kept == 0] = 0
          return grad_in
  - mistake: undoes the scaling instead of repeating it
    code: |
      import numpy as np

      def dropout_backward(grad_out: np.ndarray, kept: np.ndarray, p: float) -> np.ndarray:
          # going backwards, so invert the 1/(1-p)
          return grad_out * kept * (1 - p)
  - mistake: missing brackets round 1 - p
    code: |
      import numpy as np

      def dropout_backward(grad_out: np.ndarray, kept: np.ndarray, p: float) -> np.ndarray:
          return grad_out * kept * (1 / 1 - p)
  - mistake: scales by the share that really survived rather than by 1 - p
    code: |
      import numpy as np

      def dropout_backward(grad_out, kept, p):
          keep_prob = kept.mean()
          return np.multiply(grad_out, kept) / keep_prob
early_stopping:
  right:
  - |
    import math
    import numpy as np

    def early_stopping(val_losses: np.ndarray, patience: int) -> tuple[int, int]:
        best, best_epoch = math.inf, 0
        for epoch, loss in enumerate(val_losses, start=1):
            if loss < best:
                best, best_epoch = loss, epoch
            elif epoch - best_epoch >= patience:
                break
        return epoch, best_epoch
  - |
    import numpy as np

    def early_stopping(val_losses, patience):
        n = len(val_losses)
        leaders = np.array([np.argmin(val_losses[:i + 1]) for i in range(n)])
        hits = np.flatnonzero(np.arange(n) - leaders >= patience)
        stop = hits[0] if hits.size else n - 1
        return stop + 1, leaders[stop] + 1
  wrong:
  - mistake: takes the best epoch from all losses, including unseen ones
    code: |
      import numpy as np

      def early_stopping(val_losses: np.ndarray, patience: int) -> tuple[int, int]:
          best_epoch = int(np.argmin(val_losses)) + 1
          lowest = np.inf
          wait = 0
          for i, loss in enumerate(val_losses):
              if loss < lowest:
                  lowest = loss
                  wait = 0
              else:
                  wait += 1
              if wait == patience:
                  return i + 1, best_epoch
          return len(val_losses), best_epoch
  - mistake: starts from epoch 1 as the best but then compares it with itself
    code: |
      def early_stopping(val_losses, patience):
          best_loss = val_losses[0]
          best_epoch = 1
          counter = 0
          for i in range(len(val_losses)):
              if val_losses[i] < best_loss:
                  best_loss = val_losses[i]
                  best_epoch = i + 1
                  counter = 0
              else:
                  counter += 1
                  if counter >= patience:
                      return (i + 1, best_epoch)
          return (len(val_losses), best_epoch)
  - mistake: returns None when patience never runs out
    code: |
      def early_stopping(val_losses, patience):
          best = 0
          for e in range(1, len(val_losses)):
              if val_losses[e] < val_losses[best]:
                  best = e
              if e - best == patience:
                  return e + 1, best + 1
  - mistake: a tie improves, and it waits one epoch too long
    code: |
      import numpy as np

      def early_stopping(val_losses: np.ndarray, patience: int) -> tuple[int, int]:
          best, at, bad = float('inf'), 0, 0
          for epoch, l in enumerate(val_losses, 1):
              if l <= best:
                  best, at, bad = l, epoch, 0
              else:
                  bad += 1
              if bad > patience:
                  break
          return epoch, at
keep_best_weights:
  right:
  - |
    from typing import Callable
    import numpy as np

    def keep_best_weights(w: np.ndarray, train_epoch: Callable[[np.ndarray], object], val_loss: Callable[[np.ndarray], float], epochs: int) -> np.ndarray:
        snapshots, losses = [], []
        for _ in range(epochs):
            train_epoch(w)
            snapshots.append(w.copy())
            losses.append(val_loss(w))
        return snapshots[np.argmin(losses)]
  - |
    from typing import Callable
    import numpy as np

    def keep_best_weights(w: np.ndarray, train_epoch: Callable[[np.ndarray], object], val_loss: Callable[[np.ndarray], float], epochs: int) -> np.ndarray:
        work = np.array(w)
        best = None
        for epoch in range(1, epochs + 1):
            train_epoch(work)
            loss = val_loss(work)
            print("epoch", epoch, "loss", loss)
            if best is None or loss < best[0]:
                best = (loss, work.tolist())
        return best[1]
  wrong:
  - mistake: w[:] is a view and not a copy
    code: |
      def keep_best_weights(w, train_epoch, val_loss, epochs):
          best_loss = float("inf")
          for _ in range(epochs):
              train_epoch(w)
              loss = val_loss(w)
              if loss < best_loss:
                  best_loss = loss
                  best_w = w[:]
          return best_w
  - mistake: the starting weights are a candidate
    code: |
      def keep_best_weights(w, train_epoch, val_loss, epochs):
          best_w, best = w.copy(), val_loss(w)
          for e in range(epochs):
              train_epoch(w)
              current = val_loss(w)
              if current < best:
                  best_w, best = w.copy(), current
          return best_w
  - mistake: never updates the best loss
    code: |
      from typing import Callable
      import numpy as np
      import copy

      def keep_best_weights(w: np.ndarray, train_epoch: Callable[[np.ndarray], object], val_loss: Callable[[np.ndarray], float], epochs: int) -> np.ndarray:
          lowest = np.inf
          saved = None
          for i in range(epochs):
              train_epoch(w)
              if val_loss(w) < lowest:
                  saved = copy.deepcopy(w)
          return saved
  - mistake: a dictionary keyed by loss keeps the latest of tied epochs
    code: |
      from typing import Callable
      import numpy as np

      def keep_best_weights(w: np.ndarray, train_epoch: Callable[[np.ndarray], object], val_loss: Callable[[np.ndarray], float], epochs: int) -> np.ndarray:
          results = {}
          for epoch in range(epochs):
              train_epoch(w)
              results[float(val_loss(w))] = np.copy(w)
          return results[min(results)]
batchnorm_forward:
  right:
  - |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        return gamma * (x - x.mean(axis=0)) / np.sqrt(x.var(axis=0) + eps) + beta
  - |
    import math

    def batchnorm_forward(x, gamma, beta, eps):
        n, d = len(x), len(x[0])
        out = [[0.0] * d for _ in range(n)]
        for j in range(d):
            mu = sum(row[j] for row in x) / n
            var = sum((row[j] - mu) ** 2 for row in x) / n
            for i in range(n):
                out[i][j] = gamma[j] * (x[i][j] - mu) / math.sqrt(var + eps) + beta[j]
        return out
  wrong:
  - mistake: eps is outside the root
    code: |
      import numpy as np

      def batchnorm_forward(x, gamma, beta, eps):
          x_hat = (x - np.mean(x, axis=0)) / (np.std(x, axis=0) + eps)
          return gamma * x_hat + beta
  - mistake: normalises each sample rather than each feature
    code: |
      import numpy as np

      def batchnorm_forward(x: np.ndarray, gamma: np.ndarray, beta: np.ndarray, eps: float) -> np.ndarray:
          mu = x.mean(axis=1, keepdims=True)
          var = x.var(axis=1, keepdims=True)
          return (x - mu) / np.sqrt(var + eps) * gamma + beta
  - mistake: the variance sums over all features
    code: |
      import numpy as np

      def batchnorm_forward(x, gamma, beta, eps):
          N = x.shape[0]
          mean = np.sum(x, axis=0) / N
          variance = np.sum((x - mean) ** 2) / N
          normed = (x - mean) / np.sqrt(variance + eps)
          return gamma * normed + beta
  - mistake: puts the standard deviation under the root, and scales beta by gamma
    code: |
      def batchnorm_forward(x, gamma, beta, eps):
          sigma = x.std(0)
          xn = (x - x.mean(0)) / (sigma + eps) ** 0.5
          return gamma * (xn + beta)
batchnorm_param_count:
  right:
  - |
    def batchnorm_param_count(channels):
        return 2 * sum(channels)
  - |
    import numpy as np

    def batchnorm_param_count(channels):
        count = 0
        for c in channels:
            gamma, beta = np.ones(c), np.zeros(c)
            count += gamma.size + beta.size
        return count
  wrong:
  - mistake: counts the running statistics too
    code: |
      import numpy as np

      def batchnorm_param_count(channels: list[int]) -> int:
          # gamma, beta, mean, variance
          return int(np.sum(channels) * 4)
  - mistake: counts two parameters per layer
    code: |
      def batchnorm_param_count(channels):
          return len(channels) * 2
  - mistake: returns inside the loop
    code: |
      def batchnorm_param_count(channels: list[int]) -> int:
          total = 0
          for c in channels:
              total += 2 * c
              return total
  - mistake: multiplying the list repeats it, and no total is taken
    code: |
      def batchnorm_param_count(channels: list[int]) -> int:
          params = channels * 2
          return params
batchnorm_running_stats:
  right:
  - |
    def batchnorm_running_stats(running_mean, running_var, x, momentum):
        for running, batch in ((running_mean, x.mean(0)), (running_var, x.var(0))):
            running *= momentum
            running += (1 - momentum) * batch
        return running_mean, running_var
  - |
    import numpy as np

    def batchnorm_running_stats(running_mean: np.ndarray, running_var: np.ndarray, x: np.ndarray, momentum: float) -> tuple[np.ndarray, np.ndarray]:
        means, variances = [], []
        for j, col in enumerate(x.T.tolist()):
            mu = sum(col) / len(col)
            var = sum((c - mu) ** 2 for c in col) / len(col)
            means.append(momentum * running_mean[j] + (1 - momentum) * mu)
            variances.append(momentum * running_var[j] + (1 - momentum) * var)
        return means, variances
  wrong:
  - mistake: uses the PyTorch meaning of momentum
    code: |
      def batchnorm_running_stats(running_mean, running_var, x, momentum):
          new_mean = running_mean + momentum * (x.mean(axis=0) - running_mean)
          new_var = running_var + momentum * (x.var(axis=0) - running_var)
          return new_mean, new_var
  - mistake: measures the batch variance about the running mean
    code: |
      import numpy as np

      def batchnorm_running_stats(running_mean, running_var, x, momentum):
          m = momentum
          running_mean = m * running_mean + (1 - m) * np.mean(x, axis=0)
          s = np.mean((x - running_mean) ** 2, axis=0)
          running_var = m * running_var + (1 - m) * s
          return running_mean, running_var
  - mistake: copy-paste leaves running_mean in the variance update
    code: |
      def batchnorm_running_stats(running_mean, running_var, x, momentum):
          mu, var = x.mean(axis=0), x.var(axis=0)
          rm = momentum * running_mean + (1 - momentum) * mu
          rv = momentum * running_mean + (1 - momentum) * var
          return rm, rv
  - mistake: gives no axis, and uses std for the variance
    code: |
      import numpy as np

      def update(r, s, m):
          return m * r + (1 - m) * s

      def batchnorm_running_stats(running_mean, running_var, x, momentum):
          return update(running_mean, np.mean(x), momentum), update(running_var, np.std(x), momentum)
batchnorm_inference:
  right:
  - |
    import numpy as np

    def batchnorm_inference(x: np.ndarray, gamma: np.ndarray, beta: np.ndarray, running_mean: np.ndarray, running_var: np.ndarray, eps: float) -> np.ndarray:
        scale = gamma / np.sqrt(running_var + eps)
        shift = beta - scale * running_mean
        return np.einsum("nf,f->nf", x, scale) + shift
  - |
    import math
    import numpy as np

    def batchnorm_inference(x: np.ndarray, gamma: np.ndarray, beta: np.ndarray, running_mean: np.ndarray, running_var: np.ndarray, eps: float) -> np.ndarray:
        return [
            [g * (v - m) / math.sqrt(s + eps) + b
             for v, g, b, m, s in zip(row, gamma, beta, running_mean, running_var)]
            for row in x
        ]
  wrong:
  - mistake: squares the stored variance
    code: |
      import numpy as np

      def batchnorm_inference(x, gamma, beta, running_mean, running_var, eps):
          return gamma * (x - running_mean) / np.sqrt(running_var ** 2 + eps) + beta
  - mistake: uses the batch's statistics unless there is only one row
    code: |
      import numpy as np

      def batchnorm_inference(x, gamma, beta, running_mean, running_var, eps):
          if len(x) == 1:
              mu, var = running_mean, running_var
          else:
              mu, var = x.mean(axis=0), x.var(axis=0)
          return gamma * (x - mu) / np.sqrt(var + eps) + beta
  - mistake: leaves out eps
    code: |
      import numpy as np

      def batchnorm_inference(x, gamma, beta, running_mean, running_var, eps):
          std = np.sqrt(running_var)
          x_hat = (x - running_mean) / std
          return x_hat * gamma + beta
  - mistake: writes **1/2 for the square root
    code: |
      def batchnorm_inference(x, gamma, beta, running_mean, running_var, eps):
          denominator = (running_var + eps) ** 1/2
          y = gamma * (x - running_mean) / denominator + beta
          return y
batchnorm_per_channel:
  right:
  - |
    import numpy as np

    def batchnorm_per_channel(x: np.ndarray, gamma: np.ndarray, beta: np.ndarray, eps: float) -> np.ndarray:
        mu = x.mean(axis=(0, 2, 3), keepdims=True)
        var = x.var(axis=(0, 2, 3), keepdims=True)
        return gamma[:, None, None] * (x - mu) / np.sqrt(var + eps) + beta[:, None, None]
  - |
    import math
    import numpy as np

    def batchnorm_per_channel(x, gamma, beta, eps):
        for c in range(x.shape[1]):
            plane = x[:, c]
            plane -= plane.mean()
            plane *= gamma[c] / math.sqrt(np.mean(plane ** 2) + eps)
            plane += beta[c]
        return x
  wrong:
  - mistake: gamma and beta broadcast along the width
    code: |
      import numpy as np

      def batchnorm_per_channel(x: np.ndarray, gamma: np.ndarray, beta: np.ndarray, eps: float) -> np.ndarray:
          axes = (0, 2, 3)
          x_hat = (x - x.mean(axes, keepdims=True)) / np.sqrt(x.var(axes, keepdims=True) + eps)
          return gamma * x_hat + beta
  - mistake: reshapes to (-1, C) without moving the channel axis
    code: |
      import numpy as np

      def batchnorm_per_channel(x: np.ndarray, gamma: np.ndarray, beta: np.ndarray, eps: float) -> np.ndarray:
          N, C, H, W = x.shape
          flat = x.reshape(-1, C)
          out = gamma * (flat - flat.mean(axis=0)) / np.sqrt(flat.var(axis=0) + eps) + beta
          return out.reshape(N, C, H, W)
  - mistake: normalises each image on its own
    code: |
      import numpy as np

      def batchnorm_per_channel(x: np.ndarray, gamma: np.ndarray, beta: np.ndarray, eps: float) -> np.ndarray:
          y = np.zeros_like(x)
          for n in range(x.shape[0]):
              for c in range(x.shape[1]):
                  img = x[n, c]
                  y[n, c] = gamma[c] * (img - img.mean()) / np.sqrt(img.var() + eps) + beta[c]
          return y
  - mistake: averages per-image variances, missing the spread between images
    code: |
      import numpy as np

      def batchnorm_per_channel(x, gamma, beta, eps):
          shape = (1, -1, 1, 1)
          mean = np.mean(x, axis=(2, 3)).mean(axis=0).reshape(shape)
          var = np.var(x, axis=(2, 3)).mean(axis=0).reshape(shape)
          return gamma.reshape(shape) * (x - mean) / np.sqrt(var + eps) + beta.reshape(shape)
batchnorm_backward:
  right:
  - |
    import numpy as np

    def batchnorm_backward(grad_out, x, gamma, eps):
        std = np.sqrt(x.var(axis=0) + eps)
        xh = (x - x.mean(axis=0)) / std
        dx = gamma / std * (grad_out - grad_out.mean(axis=0) - xh * (grad_out * xh).mean(axis=0))
        return dx, (grad_out * xh).sum(axis=0), grad_out.sum(axis=0)
  - |
    import math

    def batchnorm_backward(grad_out, x, gamma, eps):
        n, d = x.shape
        dx = [[0.0] * d for _ in range(n)]
        dgamma, dbeta = [], []
        for j in range(d):
            mu = sum(x[:, j]) / n
            s = math.sqrt(sum((v - mu) ** 2 for v in x[:, j]) / n + eps)
            h = [(v - mu) / s for v in x[:, j]]
            dgamma.append(sum(grad_out[i, j] * h[i] for i in range(n)))
            dbeta.append(sum(grad_out[:, j]))
            for i in range(n):
                for k in range(n):
                    jacobian = ((i == k) - 1 / n - h[i] * h[k] / n) / s
                    dx[i][j] += grad_out[k, j] * gamma[j] * jacobian
        return dx, dgamma, dbeta
  wrong:
  - mistake: treats the mean and variance as constants
    code: |
      import numpy as np

      def batchnorm_backward(grad_out: np.ndarray, x: np.ndarray, gamma: np.ndarray, eps: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
          inv = 1 / np.sqrt(np.var(x, axis=0) + eps)
          x_hat = (x - np.mean(x, axis=0)) * inv
          return grad_out * gamma * inv, np.sum(grad_out * x_hat, axis=0), np.sum(grad_out, axis=0)
  - mistake: averages the gradients of gamma and beta
    code: |
      import numpy as np

      def batchnorm_backward(grad_out, x, gamma, eps):
          sd = np.sqrt(x.var(0) + eps)
          xn = (x - x.mean(0)) / sd
          grad_beta = grad_out.mean(0)
          grad_gamma = (grad_out * xn).mean(0)
          grad_x = gamma * (grad_out - grad_beta - xn * grad_gamma) / sd
          return grad_x, grad_gamma, grad_beta
  - mistake: the variance path has the power -0.5 instead of -1.5
    code: |
      import numpy as np

      def batchnorm_backward(grad_out, x, gamma, eps):
          N = x.shape[0]
          xc = x - x.mean(axis=0)
          var = (xc ** 2).mean(axis=0)
          dxhat = grad_out * gamma
          dvar = np.sum(dxhat * xc * -0.5 * (var + eps) ** -0.5, axis=0)
          dmu = np.sum(-dxhat / np.sqrt(var + eps), axis=0) + dvar * np.mean(-2 * xc, axis=0)
          dx = dxhat / np.sqrt(var + eps) + dvar * 2 * xc / N + dmu / N
          dgamma = np.sum(grad_out * xc / np.sqrt(var + eps), axis=0)
          return dx, dgamma, grad_out.sum(axis=0)
  - mistake: leaves gamma out of grad_x, and uses raw x for grad_gamma
    code: |
      def batchnorm_backward(grad_out, x, gamma, eps):
          m = len(x)
          std = (x.var(axis=0) + eps) ** 0.5
          xhat = (x - x.mean(axis=0)) / std
          db = grad_out.sum(axis=0)
          dg = (grad_out * x).sum(axis=0)
          dx = (m * grad_out - db - xhat * (grad_out * xhat).sum(axis=0)) / (m * std)
          return dx, dg, db
grid_search:
  right:
  - |
    from itertools import product

    def grid_search(val_loss, lrs, lams):
        return min(((lr, lam, val_loss(lr, lam)) for lr, lam in product(lrs, lams)), key=lambda r: r[2])
  - |
    from typing import Callable
    import numpy as np

    def grid_search(val_loss: Callable[[float, float], float], lrs: list[float], lams: list[float]) -> tuple[float, float, float]:
        table = np.array([[val_loss(a, b) for b in lams] for a in lrs])
        i, j = np.unravel_index(table.argmin(), table.shape)
        return lrs[i], lams[j], table[i, j]
  wrong:
  - mistake: zip tries only matching pairs
    code: |
      from typing import Callable

      def grid_search(val_loss: Callable[[float, float], float], lrs: list[float], lams: list[float]) -> tuple[float, float, float]:
          best = (None, None, float("inf"))
          for lr, lam in zip(lrs, lams):
              loss = val_loss(lr, lam)
              if loss < best[2]:
                  best = (lr, lam, loss)
          return best
  - mistake: sorting tuples breaks ties by value rather than by position
    code: |
      from typing import Callable

      def grid_search(val_loss: Callable[[float, float], float], lrs: list[float], lams: list[float]) -> tuple[float, float, float]:
          results = []
          for lr in lrs:
              for lam in lams:
                  results.append((val_loss(lr, lam), lr, lam))
          results.sort()
          loss, lr, lam = results[0]
          return lr, lam, loss
  - mistake: returns the last loss tried rather than the best
    code: |
      import numpy as np

      def grid_search(val_loss, lrs, lams):
          best_loss = np.inf
          for lr in lrs:
              for lam in lams:
                  loss = val_loss(lr, lam)
                  if loss < best_loss:
                      best_loss = loss
                      best_lr = lr
                      best_lam = lam
          return best_lr, best_lam, loss
  - mistake: unflattens the index with the wrong list's length
    code: |
      import numpy as np

      def grid_search(val_loss, lrs, lams):
          losses = [val_loss(lr, lam) for lr in lrs for lam in lams]
          k = int(np.argmin(losses))
          return lrs[k // len(lrs)], lams[k % len(lrs)], losses[k]
log_uniform:
  right:
  - |
    import numpy as np

    def log_uniform(low, high, n, rng):
        return 10 ** rng.uniform(np.log10(low), np.log10(high), size=n)
  - |
    import math

    def log_uniform(low, high, n, rng):
        return [low * math.pow(high / low, rng.random()) for _ in range(n)]
  wrong:
  - mistake: mixes natural logarithms with powers of 10
    code: |
      import numpy as np

      def log_uniform(low: float, high: float, n: int, rng: np.random.Generator) -> np.ndarray:
          exponents = rng.uniform(np.log(low), np.log(high), n)
          return np.power(10, exponents)
  - mistake: truncates the limits to whole exponents
    code: |
      import math

      def log_uniform(low, high, n, rng):
          a = int(math.log10(low))
          b = int(math.log10(high))
          return 10.0 ** rng.uniform(a, b, n)
  - mistake: shuffles an even grid instead of drawing independently
    code: |
      import numpy as np

      def log_uniform(low, high, n, rng):
          values = np.logspace(np.log10(low), np.log10(high), n)
          rng.shuffle(values)
          return values
  - mistake: scales by log(high) rather than by the width of the range
    code: |
      import numpy as np

      def log_uniform(low: float, high: float, n: int, rng: np.random.Generator) -> np.ndarray:
          u = rng.random(n)
          return np.exp(np.log(low) + u * np.log(high))
kfold:
  right:
  - |
    import numpy as np

    def kfold(n, k):
        idx = np.random.default_rng().permutation(n)
        return [(np.setdiff1d(idx, fold), fold) for fold in np.array_split(idx, k)]
  - |
    import numpy as np

    def kfold(n: int, k: int) -> list[tuple[np.ndarray, np.ndarray]]:
        pairs = []
        for f in range(k):
            val = [i for i in range(n) if i % k == f]
            train = [i for i in range(n) if i % k != f]
            pairs.append((train, val))
        return pairs
  wrong:
  - mistake: the last fold takes the whole remainder
    code: |
      import numpy as np

      def kfold(n: int, k: int) -> list[tuple[np.ndarray, np.ndarray]]:
          idx = np.arange(n)
          size = n // k
          folds = []
          for i in range(k):
              start = i * size
              end = n if i == k - 1 else start + size
              folds.append((np.concatenate([idx[:start], idx[end:]]), idx[start:end]))
          return folds
  - mistake: reshuffles for every fold
    code: |
      import numpy as np

      def kfold(n, k):
          rng = np.random.default_rng(0)
          out = []
          for i in range(k):
              parts = np.array_split(rng.permutation(n), k)
              out.append((np.concatenate(parts[:i] + parts[i + 1:]), parts[i]))
          return out
  - mistake: np.delete removes positions, not values, from the shuffled indices
    code: |
      import numpy as np

      def kfold(n: int, k: int) -> list[tuple[np.ndarray, np.ndarray]]:
          indices = np.random.RandomState(42).permutation(n)
          return [(np.delete(indices, val), val) for val in np.array_split(indices, k)]
  - mistake: never validates on the remainder, and returns (val, train)
    code: |
      import numpy as np

      def kfold(n: int, k: int) -> list[tuple[np.ndarray, np.ndarray]]:
          m = n // k
          result = []
          for j in range(k):
              val = list(range(j * m, (j + 1) * m))
              train = [i for i in range(n) if i not in val]
              result.append((np.array(val), np.array(train)))
          return result
choose_by_cv:
  right:
  - |
    import numpy as np

    def choose_by_cv(val_error, settings, folds):
        scores = np.array([[val_error(s, tr, va) for tr, va in folds] for s in settings]).mean(axis=1)
        return settings[scores.argmin()], scores.min()
  - |
    import math

    def choose_by_cv(val_error, settings, folds):
        def score(setting):
            return math.fsum(val_error(setting, *fold) for fold in folds) / len(folds)
        table = {s: score(s) for s in settings}
        print(table)
        return min(table.items(), key=lambda item: item[1])
  wrong:
  - mistake: the list of errors is not cleared between settings
    code: |
      from typing import Callable
      import numpy as np

      def choose_by_cv(val_error: Callable[[float, np.ndarray, np.ndarray], float], settings: list[float], folds: list[tuple[np.ndarray, np.ndarray]]) -> tuple[float, float]:
          errors = []
          best, best_score = None, np.inf
          for s in settings:
              for train, val in folds:
                  errors.append(val_error(s, train, val))
              score = np.mean(errors)
              if score < best_score:
                  best, best_score = s, score
          return best, best_score
  - mistake: weights the folds by their size
    code: |
      from typing import Callable
      import numpy as np

      def choose_by_cv(val_error: Callable[[float, np.ndarray, np.ndarray], float], settings: list[float], folds: list[tuple[np.ndarray, np.ndarray]]) -> tuple[float, float]:
          sizes = [len(val) for _, val in folds]
          scores = [np.average([val_error(s, t, v) for t, v in folds], weights=sizes) for s in settings]
          i = int(np.argmin(scores))
          return settings[i], scores[i]
  - mistake: compares inside the fold loop, on a partial sum
    code: |
      from typing import Callable
      import numpy as np

      def choose_by_cv(val_error: Callable[[float, np.ndarray, np.ndarray], float], settings: list[float], folds: list[tuple[np.ndarray, np.ndarray]]) -> tuple[float, float]:
          best_setting = settings[0]
          best_score = float("inf")
          for setting in settings:
              total = 0
              for train, val in folds:
                  total += val_error(setting, train, val)
                  score = total / len(folds)
                  if score < best_score:
                      best_score = score
                      best_setting = setting
          return best_setting, best_score
  - mistake: returns the index of the setting, and divides by the number of settings
    code: |
      def choose_by_cv(val_error, settings, folds):
          means = []
          for s in settings:
              means.append(sum(val_error(s, f[0], f[1]) for f in folds) / len(settings))
          return means.index(min(means)), min(means)
