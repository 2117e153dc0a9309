# Generated and model-labelled: written from the statements alone, and not used to write the mistakes.
dense:
  right:
  - |
    import math
    import numpy as np

    def dense(x, W, b):
        out = []
        for sample in x:
            out.append([math.fsum(w * v for w, v in zip(row, sample)) + bias for row, bias in zip(W, b)])
        return np.array(out)
  - |
    import numpy as np

    def dense(x: np.ndarray, W: np.ndarray, b: np.ndarray) -> np.ndarray:
        X = np.hstack([x, np.ones((len(x), 1))])  # bias trick
        Theta = np.column_stack([W, b])
        return (Theta @ X.T).T
  - |
    import numpy as np

    class Linear:
        def __init__(self, weight, bias):
            self.weight = np.asarray(weight, dtype=np.float32)
            self.bias = np.asarray(bias, dtype=np.float32)

        def __call__(self, inp):
            return np.einsum('bi,oi->bo', np.asarray(inp, dtype=np.float32), self.weight) + self.bias

    def dense(x, W, b):
        return Linear(W, b)(x)
  wrong:
  - mistake: transposes W only when the shapes do not fit, so a square W is used untransposed
    code: |
      def dense(x, W, b):
          if x.shape[1] != W.shape[0]:
              W = W.T
          return x.dot(W) + b
  - mistake: adds the bias inside the loop over inputs, so it is counted once per input
    code: |
      import numpy as np

      def dense(x, W, b):
          z = np.zeros((len(x), len(W)))
          for i in range(len(x)):
              for j in range(len(W)):
                  for k in range(len(W[0])):
                      z[i][j] += W[j][k] * x[i][k] + b[j]
          return z
  - mistake: reshapes the (neurons, samples) result instead of transposing it
    code: |
      import numpy as np

      def dense(x: np.ndarray, W: np.ndarray, b: np.ndarray) -> np.ndarray:
          z = W @ x.T + b[:, None]
          return z.reshape(x.shape[0], W.shape[0])
  - mistake: builds the result with [[0]*n]*m, so all rows alias and hold the last sample's values
    code: |
      import numpy as np

      def dense(x, W, b):
          z = [[0.0] * len(b)] * len(x)
          for i, s in enumerate(x):
              for j in range(len(b)):
                  z[i][j] = np.dot(W[j], s) + b[j]
          return np.array(z)
mlp_forward:
  right:
  - |
    import numpy as np

    def mlp_forward(x, weights, biases):
        if len(weights) == 0:
            return x
        z = np.dot(weights[0], x) + biases[0]
        return mlp_forward(0.5 * (1 + np.tanh(z / 2)), weights[1:], biases[1:])
  - |
    import numpy as np

    from functools import reduce
    mlp_forward = lambda x, weights, biases: reduce(lambda a, p: 1/(1+np.e**-(p[0]@a+p[1])), zip(weights, biases), x)
  - |
    import math
    import numpy as np

    def neuron(inputs, w, bias):
        total = bias
        for i in range(len(inputs)):
            total = total + w[i] * inputs[i]
        return 1 / (1 + math.exp(-total))

    def mlp_forward(x, weights, biases):
        now = list(x)
        for L in range(len(weights)):
            now = [neuron(now, weights[L][j], biases[L][j]) for j in range(len(biases[L]))]
            print("layer", L, now)
        return np.array(now)
  wrong:
  - mistake: leaves the sigmoid off the last layer
    code: |
      import numpy as np

      def mlp_forward(x: np.ndarray, weights: list[np.ndarray], biases: list[np.ndarray]) -> np.ndarray:
          for W, b in zip(weights[:-1], biases[:-1]):
              x = 1 / (1 + np.exp(-(W @ x + b)))
          return weights[-1] @ x + biases[-1]
  - mistake: 'missing brackets in the exponent: exp(-Wa + b) flips the sign of the bias'
    code: |
      import numpy as np

      def mlp_forward(x, weights, biases):
          a = x
          for i in range(len(weights)):
              a = 1 / (1 + np.exp(-weights[i] @ a + biases[i]))
          return a
  - mistake: hard-codes two layers, as in the example
    code: |
      import numpy as np

      def sig(t):
          return 1 / (1 + np.exp(-t))

      def mlp_forward(x, weights, biases):
          hidden = sig(np.matmul(weights[0], x) + biases[0])
          return sig(np.matmul(weights[1], hidden) + biases[1])
  - mistake: feeds the original x to every layer rather than the previous activation
    code: |
      import numpy as np

      def mlp_forward(x, weights, biases):
          for W, b in zip(weights, biases):
              z = W.dot(x) + b
              a = np.exp(z) / (1 + np.exp(z))
          return a
relu_network:
  right:
  - |
    import numpy as np

    def relu_network(x: np.ndarray, weights: list[np.ndarray], biases: list[np.ndarray]) -> np.ndarray:
        A = x.T
        for l in range(len(weights)):
            if l:
                A = (A + abs(A)) / 2
            A = weights[l] @ A + np.tile(biases[l].reshape(-1, 1), (1, A.shape[1]))
        return A.T
  - |
    import numpy as np

    class Net:
        def __init__(self, ws, bs):
            *self.hidden, self.head = zip(ws, bs)

        def forward(self, v):
            for W, b in self.hidden:
                v = np.dot(W, v) + b
                v[v < 0] = 0
            return np.dot(self.head[0], v) + self.head[1]

    def relu_network(x, weights, biases):
        return np.apply_along_axis(Net(weights, biases).forward, 1, x)
  - |
    import numpy as np

    def relu_network(x, weights, biases):
        for W, b in zip(weights, biases):
            z = np.inner(x, W) + b
            x = z.clip(0)
        return z

    if __name__ == "__main__":
        print(relu_network(np.array([[1., 2.]]), [np.eye(2)], [np.zeros(2)]))
  wrong:
  - mistake: off-by-one in the last-layer test, so ReLU is applied to the output too
    code: |
      import numpy as np

      def relu_network(x, weights, biases):
          for i in range(len(weights)):
              x = x @ weights[i].T + biases[i]
              if i != len(weights):
                  x = np.maximum(x, 0)
          return x
  - mistake: spots the last layer by its shape, so a hidden layer with the same shape gets no ReLU
    code: |
      import numpy as np

      def relu_network(x: np.ndarray, weights: list[np.ndarray], biases: list[np.ndarray]) -> np.ndarray:
          a = x
          for W, b in zip(weights, biases):
              a = a @ W.T + b
              if W.shape != weights[-1].shape:
                  a = np.where(a > 0, a, 0.0)
          return a
  - mistake: uses np.max(z, 0), a maximum over the batch, instead of np.maximum
    code: |
      import numpy as np

      def relu_network(x, weights, biases):
          h = x
          for k in range(len(weights) - 1):
              h = np.max(h @ weights[k].T + biases[k], 0)
          return h @ weights[-1].T + biases[-1]
  - mistake: adds the bias after the ReLU in hidden layers, and forgets the last layer's bias
    code: |
      import numpy as np

      def relu_network(x, weights, biases):
          for W, b in list(zip(weights, biases))[:-1]:
              x = np.maximum(0, x @ W.T) + b
          return x @ weights[-1].T
count_parameters:
  right:
  - |
    import numpy as np

    def count_parameters(sizes: list[int]) -> int:
        s = np.array(sizes)
        return (s[:-1] + 1) @ s[1:]
  - |
    def count_parameters(sizes):
        total = 0;
        i = 1;
        while (i < len(sizes)):
            total += sizes[i] * sizes[i - 1];
            total += sizes[i];
            i += 1;
        return total;
  - |
    def count_parameters(sizes):
        a, b, *rest = sizes
        return a * b + b + (count_parameters([b] + rest) if rest else 0)
  wrong:
  - mistake: gives the inputs biases too
    code: |
      def count_parameters(sizes):
          return sum(a * b for a, b in zip(sizes, sizes[1:])) + sum(sizes)
  - mistake: counts one bias per layer rather than per neuron
    code: |
      def count_parameters(sizes):
          n = 0
          for i in range(1, len(sizes)):
              n += sizes[i - 1] * sizes[i] + 1
          return n
  - mistake: finds the previous layer with list.index, which fails when a size repeats
    code: |
      def count_parameters(sizes):
          total = 0
          for s in sizes[1:]:
              before = sizes[sizes.index(s) - 1]
              total += s * (before + 1)
          return total
  - mistake: takes the product of all sizes as the number of weights
    code: |
      import numpy as np

      def count_parameters(sizes: list[int]) -> int:
          return int(np.prod(sizes) + np.sum(sizes[1:]))
collapse_layers:
  right:
  - |
    def collapse_layers(weights, biases):
        W, b = weights[0], biases[0]
        for k in range(1, len(weights)):
            b = weights[k].dot(b) + biases[k]
            W = weights[k].dot(W)
        return W, b
  - |
    import numpy as np


    def collapse_layers(weights, biases):
        # probe the network: b = net(0), column j of W = net(e_j) - b
        def net(a):
            for M, c in zip(weights, biases):
                a = M @ a + c
            return a
        n = len(weights[0][0])
        b = net(np.zeros(n))
        return np.column_stack([net(e) - b for e in np.eye(n)]), b
  - |
    from functools import reduce
    import numpy as np

    def augment(M, c):
        A = np.zeros((M.shape[0] + 1, M.shape[1] + 1))
        A[:-1, :-1] = M
        A[:-1, -1] = c
        A[-1, -1] = 1
        return A

    def collapse_layers(weights: list[np.ndarray], biases: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
        T = reduce(np.matmul, list(map(augment, weights, biases))[::-1])
        return T[:-1, :-1], T[:-1, -1]
  wrong:
  - mistake: the last layer's bias is returned alone; earlier biases are lost
    code: |
      import numpy as np


      def collapse_layers(weights, biases):
          W = np.eye(weights[0].shape[1])
          for layer in weights:
              W = layer @ W
          return W, biases[-1]
  - mistake: pushes the bias through the accumulated matrix instead of the current layer's matrix
    code: |
      def collapse_layers(weights, biases):
          W = weights[0]
          b = biases[0]
          for Wk, bk in zip(weights[1:], biases[1:]):
              W = Wk @ W
              b = W @ b + bk
          return W, b
  - mistake: combines only neighbouring layers without accumulating, so only the last two layers count
    code: |
      import numpy as np


      def collapse_layers(weights: list[np.ndarray], biases: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
          W, b = weights[0], biases[0]
          for i in range(1, len(weights)):
              W = weights[i] @ weights[i-1]
              b = weights[i] @ biases[i-1] + biases[i]
          return (W, b)
  - mistake: multi_dot needs at least two matrices, so a single layer crashes
    code: |
      import numpy as np


      def collapse_layers(weights, biases):
          W = np.linalg.multi_dot(weights[::-1])
          b = biases[0]
          for M, c in zip(weights[1:], biases[1:]):
              b = M @ b + c
          return W, b
sigmoid:
  right:
  - |
    import numpy as np


    def sigmoid(x):
        return np.exp(-np.logaddexp(0, -x))
  - |
    import math
    import numpy as np

    def one(t):
        try:
            return 1 / (1 + math.exp(-t))
        except OverflowError:
            return 0.0

    def sigmoid(x: np.ndarray) -> np.ndarray:
        vals = [one(float(t)) for t in x.flatten()]
        return np.array(vals).reshape(x.shape)

    if __name__ == "__main__":
        print(sigmoid(np.array([-2., 0., 1.])))
  - |
    import numpy as np


    def sigmoid(x):
        t = x.astype(np.float32)
        np.negative(t, out=t)
        np.exp(t, out=t)
        t += 1
        return np.reciprocal(t)
  wrong:
  - mistake: uses e^x / (1 + e^x), which is inf/inf = NaN for large positive x
    code: |
      import numpy as np


      def sigmoid(x):
          E = np.e ** x
          return E / (E + 1)
  - mistake: the negative branch of the stable form has numerator 1, so it returns sigmoid(|x|)
    code: |
      import numpy as np


      def sigmoid(x: np.ndarray) -> np.ndarray:
          out = np.empty_like(x)
          pos = x >= 0
          out[pos] = 1 / (1 + np.exp(-x[pos]))
          out[~pos] = 1 / (1 + np.exp(x[~pos]))
          return out
  - mistake: math.exp raises OverflowError for very negative entries
    code: |
      import math
      import numpy as np

      def sigmoid(x):
          return np.vectorize(lambda t: 1.0 / (1.0 + math.exp(-t)))(x)
  - mistake: missing brackets round the denominator, and the minus sign in the exponent is dropped
    code: |
      import numpy as np


      def sigmoid(x):
          y = 1 / 1 + np.exp(x)
          return y
sigmoid_derivative:
  right:
  - |
    import numpy as np


    def sig(t):
        return 1. / (1. + np.exp(-t))

    def sigmoid_derivative(x: np.ndarray) -> np.ndarray:
        return sig(x) * sig(-x)
  - |
    import numpy as np


    def sigmoid_derivative(x):
        return .25/np.cosh(x/2)**2
  - |
    import math
    import numpy as np

    def sigmoid_derivative(x):
        res = np.zeros(x.shape)
        for idx, val in np.ndenumerate(x):
            e = math.exp(-abs(val))  # the derivative is even
            res[idx] = e / ((1 + e) * (1 + e))
        return res
  wrong:
  - mistake: e^-x / (1 + e^-x)^2 gives NaN for very negative x
    code: |
      import numpy as np


      def sigmoid_derivative(x: np.ndarray) -> np.ndarray:
          top = np.exp(-x)
          bottom = np.power(1 + top, 2)
          return np.divide(top, bottom)
  - mistake: the second factor uses the input x instead of the sigmoid
    code: |
      import numpy as np


      def sigmoid_derivative(x):
          s = 1 / (1 + np.exp(-x))
          return s * (1 - x)
  - mistake: uses np.dot instead of the entrywise product
    code: |
      import numpy as np


      class Sigmoid:
          def forward(self, x):
              self.out = 1 / (1 + np.exp(-x))
          def backward(self):
              return np.dot(self.out, 1 - self.out)

      def sigmoid_derivative(x):
          node = Sigmoid()
          node.forward(x)
          return node.backward()
  - mistake: the tanh form has 1/2 instead of 1/4 (inner chain-rule factor forgotten)
    code: |
      import numpy as np


      def sigmoid_derivative(x: np.ndarray) -> np.ndarray:
          # sigma = (1 + tanh(x/2)) / 2
          return 0.5 * (1 - np.tanh(x / 2) ** 2)
tanh:
  right:
  - |
    import numpy as np


    def logistic(u):
        return 1 / (1 + np.exp(-u))

    def tanh(x):
        return logistic(2 * x) - logistic(-2 * x)
  - |
    import numpy as np


    def tanh(x):
        c = x.clip(-30, 30)  # flat beyond this anyway
        return np.sinh(c) / np.cosh(c)
  - |
    import math
    import numpy as np

    def tanh(x: np.ndarray) -> np.ndarray:
        if np.ndim(x) == 2:
            return np.array([tanh(row) for row in x])
        out = []
        for v in x:
            e = math.exp(-2 * abs(v))
            out.append(math.copysign((1 - e) / (1 + e), v))
        return np.array(out)
  wrong:
  - mistake: forgets to double the input of the sigmoid, giving tanh(x/2)
    code: |
      import numpy as np


      sigma = lambda t: 1 / (1 + np.exp(-t))

      def tanh(x):
          return 2 * sigma(x) - 1
  - mistake: (e^2x - 1) / (e^2x + 1) is NaN for large positive x
    code: |
      import numpy as np


      def tanh(x):
          q = np.exp(2 * x)
          return (q - 1) / (q + 1)
  - mistake: hides the overflow with nan_to_num, so huge inputs give 0 instead of +-1
    code: |
      import numpy as np


      def tanh(x: np.ndarray) -> np.ndarray:
          a = np.exp(x)
          b = np.exp(-x)
          return np.nan_to_num((a - b) / (a + b))
  - mistake: works with |x| for stability and never restores the sign
    code: |
      import numpy as np


      def tanh(x):
          e = np.exp(-2 * np.abs(x))
          result = (1 - e) / (1 + e)
          return result
tanh_derivative:
  right:
  - |
    import numpy as np
    tanh_derivative=lambda x:np.cosh(x)**-2
  - |
    import math
    import numpy as np

    def tanh_derivative(x):
        out = np.zeros(x.shape)
        for idx, val in np.ndenumerate(x):
            e = math.exp(2 * val)
            out[idx] = 4 * e / (e + 1) ** 2
        return out

    if __name__ == "__main__":
        print(tanh_derivative(np.array([-2.0, 0.0, 1.0])))
  - |
    import numpy as np

    class Tanh:
        def forward(self, x):
            self.y = np.tanh(x)
            return self.y

        def backward(self, grad_output):
            return grad_output * (1 - self.y) * (1 + self.y)

    def tanh_derivative(x: np.ndarray) -> np.ndarray:
        layer = Tanh()
        layer.forward(x.astype(np.float32))
        return layer.backward(np.ones(x.shape, dtype=np.float32))
  wrong:
  - mistake: treats x as the output of tanh and returns 1 - x^2
    code: |
      import numpy as np

      def tanh_derivative(x):
          dx = np.ones_like(x)
          dx -= x * x
          return dx
  - mistake: uses the sigmoid derivative pattern t(1 - t) with tanh
    code: |
      import numpy as np

      def tanh_derivative(x):
          activation = np.tanh(x)
          print("activation", activation)
          return activation * (1.0 - activation)
  - mistake: quotient rule without squaring the denominator
    code: |
      import numpy as np

      def tanh_derivative(x):
          u = np.exp(x) - np.exp(-x)
          v = np.exp(x) + np.exp(-x)
          du = v
          dv = u
          return (du * v - u * dv) / v
  - mistake: calls math.tanh on each row, so it crashes on a matrix
    code: |
      import math
      import numpy as np

      def tanh_derivative(x):
          answer = []
          for number in x:
              answer.append(1 - math.tanh(number) ** 2)
          return np.array(answer)
relu:
  right:
  - |
    import numpy as np
    def relu(x):return(x+abs(x))/2
  - |
    import numpy as np

    def relu(x):
        x[x < 0] = 0.0  # like inplace=True
        return x
  - |
    import numpy as np

    def helper(thing):
        if isinstance(thing, list):
            return [helper(t) for t in thing]
        return thing if thing > 0 else 0.0

    def relu(x):
        return np.array(helper(x.tolist()))

    print(relu(np.array([-1, 0.5, 2])))
  wrong:
  - mistake: np.max(x, 0) reduces along axis 0 instead of taking the elementwise maximum
    code: |
      import numpy as np

      def relu(x: np.ndarray) -> np.ndarray:
          activated = np.max(x, 0)
          return activated
  - mistake: clips at 1 from above as well as at 0
    code: |
      import numpy as np

      def relu(x):
          return x.clip(min=0, max=1)
  - mistake: stores the results in an integer array, truncating fractions
    code: |
      import numpy as np

      def relu(x):
          y = np.full(x.shape, 0)
          for i in range(x.size):
              if x.flat[i] > 0:
                  y.flat[i] = x.flat[i]
          return y
  - mistake: flattens a matrix and never restores its shape
    code: |
      import numpy as np

      def relu(x):
          return np.array([max(0.0, v) for v in x.ravel()])
relu_derivative:
  right:
  - |
    import numpy as np

    def relu_derivative(x):
        return np.heaviside(x, 0.5)
  - |
    import numpy as np

    def relu_derivative(x):
        buf = x.flatten()
        i = 0
        while i < len(buf):
            if buf[i] > 0:
                buf[i] = 1
            else:
                buf[i] = 0
            i += 1
        return buf.reshape(x.shape)
  - |
    import numpy as np
    relu_derivative = lambda x: 1 * (x >= 0)
  wrong:
  - mistake: divides relu(x) by x plus an epsilon, which is wrong for tiny positive inputs
    code: |
      import numpy as np

      def relu_derivative(x):
          return np.maximum(x, 0) / (np.abs(x) + 1e-12)
  - mistake: returns the sign, so negative inputs give -1
    code: |
      import numpy as np

      def relu_derivative(x):
          slope = x / np.abs(x)
          return slope
  - mistake: 'in-place masks in the wrong order: negatives become 0 and then match >= 0, so everything is 1'
    code: |
      import numpy as np

      def relu_derivative(x):
          d = x.copy()
          d[d < 0] = 0
          d[d >= 0] = 1
          return d
  - mistake: central difference straddles the kink for inputs close to 0
    code: |
      import numpy as np

      def f(x):
          return np.where(x > 0, x, 0.0)

      def relu_derivative(x):
          h = 1e-5
          return (f(x + h) - f(x - h)) / (2 * h)
leaky_relu:
  right:
  - |
    import numpy as np

    def leaky_relu(x, a):
        return x.clip(min=0) + a * x.clip(max=0)
  - |
    import numpy as np

    def leaky_relu(x, a):
        np.multiply(x, a, out=x, where=x <= 0)
        return x
  - |
    import numpy as np

    class LeakyReLU:
        def __init__(self, negative_slope=0.01):
            self.negative_slope = negative_slope

        def __call__(self, t):
            return np.vectorize(lambda v: max(v, self.negative_slope * v), otypes=[np.float32])(t)

    def leaky_relu(x, a):
        return LeakyReLU(a)(x)
  wrong:
  - mistake: never passes a to the helper, so the default slope 0.01 is used
    code: |
      import numpy as np

      def _leaky(t, negative_slope=0.01):
          return np.where(t > 0, t, negative_slope * t)

      def leaky_relu(x, a):
          return _leaky(x)
  - mistake: negative part has the wrong sign (-ax)
    code: |
      import numpy as np

      def leaky_relu(x, a):
          pos = np.maximum(x, 0)
          neg = np.maximum(-x, 0)
          return pos + a * neg
  - mistake: compares x with the slope a instead of with 0
    code: |
      import numpy as np

      def leaky_relu(x, a):
          return np.where(x > a, x, a * x)
  - mistake: 'two mistakes: negatives become the constant a instead of ax, and the loop crashes on matrices'
    code: |
      import numpy as np

      def leaky_relu(x, a):
          result = []
          for i in range(len(x)):
              if x[i] > 0:
                  result.append(x[i])
              else:
                  result.append(a)
          return np.array(result)
leaky_relu_derivative:
  right:
  - |
    leaky_relu_derivative=lambda x,a:a**(x<0)
  - |
    import numpy as np

    def leaky_relu_derivative(x, a):
        d = np.empty(np.shape(x))
        for idx, value in np.ndenumerate(x):
            d[idx] = 1 if value > 0 else a
        return d
  - |
    import numpy as np

    def leaky_relu_derivative(x: np.ndarray, a: float) -> np.ndarray:
        g = x.copy()
        neg = g < 0
        g[neg] = a
        g[~neg] = 1
        return g
  wrong:
  - mistake: overwrites negatives with a and then sets all positives to 1, so everything becomes 1
    code: |
      import numpy as np

      def leaky_relu_derivative(x, a):
          g = np.array(x)
          g[g < 0] = a
          g[g > 0] = 1
          return g
  - mistake: uses a central difference, which straddles the kink for entries very near 0
    code: |
      import numpy as np

      def leaky_relu_derivative(x, a):
          f = lambda t: np.maximum(t, a * t)
          h = 1e-5
          return (f(x + h) - f(x - h)) / (2 * h)
  - mistake: np.vectorize takes an integer dtype from a positive first entry, truncating a to 0
    code: |
      import numpy as np

      def leaky_relu_derivative(x: np.ndarray, a: float) -> np.ndarray:
          def slope(v):
              if v > 0:
                  return 1
              return a
          return np.vectorize(slope)(x)
  - mistake: gives slope -a on the negative side, and only handles vectors
    code: |
      import numpy as np

      def leaky_relu_derivative(x, a):
          result = []
          for v in x:
              if v > 0:
                  result.append(1.0)
              else:
                  result.append(-a)
          return np.array(result)
elu:
  right:
  - |
    import numpy as np

    def elu(x: np.ndarray, a: float) -> np.ndarray:
        return np.maximum(x, 0) + a * np.expm1(np.minimum(x, 0))
  - |
    import math
    import numpy as np

    def elu(x, a):
        if np.ndim(x) == 0:
            return float(x) if x > 0 else a * (math.exp(x) - 1)
        return np.array([elu(item, a) for item in x])
  - |
    import numpy as np

    def elu(x, a):
        return np.piecewise(x, [x > 0], [lambda t: t, lambda t: a * np.exp(t) - a])
  wrong:
  - mistake: multiplies by masks, so 0 * inf gives NaN for large positive entries
    code: |
      import numpy as np

      def elu(x, a):
          return (x > 0) * x + (x <= 0) * a * (np.exp(x) - 1)
  - mistake: 'misplaced bracket: a*exp(x) - 1'
    code: |
      import numpy as np

      def elu(x: np.ndarray, a: float) -> np.ndarray:
          y = x.copy()
          m = x <= 0
          y[m] = a * np.exp(x[m]) - 1
          return y
  - mistake: takes max(x, a(e^min(x,0) - 1)), which is wrong for small negative x when a > 1
    code: |
      import numpy as np

      def elu(x, a):
          neg = a * (np.exp(np.minimum(x, 0)) - 1)
          return np.maximum(x, neg)
  - mistake: clips x to avoid overflow and returns the clipped value on the positive side too
    code: |
      import numpy as np

      def elu(x, a):
          x = np.clip(x, -500, 500)  # no overflow
          return np.where(x > 0, x, a * (np.exp(x) - 1))
elu_derivative:
  right:
  - |
    import numpy as np

    def ELU(x, a):
        return np.where(x > 0, x, a * (np.exp(x) - 1))

    def elu_derivative(x, a):
        return np.where(x > 0, 1.0, ELU(x, a) + a)
  - |
    import math
    import numpy as np

    def elu_derivative(x, a):
        flat = [1.0 if v > 0 else a * math.e ** v for v in np.ravel(x)]
        return np.reshape(flat, np.shape(x))
  - |
    import numpy as np

    def elu_derivative(x: np.ndarray, a: float) -> np.ndarray:
        H = np.heaviside(x, 0)
        return H + (1 - H) * np.exp(x + np.log(a))
  wrong:
  - mistake: treats x as ELU's output and returns x + a on the negative side
    code: |
      import numpy as np

      def elu_derivative(x, a):
          return np.where(x > 0, 1, x + a)
  - mistake: caps a*exp(x) at 1 instead of branching on the sign
    code: |
      import numpy as np

      def elu_derivative(x, a):
          return np.minimum(1, a * np.exp(x))
  - mistake: drops the factor a
    code: |
      import numpy as np

      def elu_derivative(x: np.ndarray, a: float) -> np.ndarray:
          out = np.ones_like(x)
          out[x < 0] = np.exp(x[x < 0])
          return out
  - mistake: compares with a tolerance of 1e-6, so tiny positive entries get the negative branch
    code: |
      import numpy as np

      EPS = 1e-6

      def elu_derivative(x, a):
          d = a * np.exp(x)
          d[x > EPS] = 1.0
          return d
count_dead_relus:
  right:
  - |
    count_dead_relus=lambda z:sum(max(c)<=0 for c in zip(*z))
  - |
    import numpy as np

    def count_dead_relus(z: np.ndarray) -> int:
        out = np.maximum(z, 0)
        return z.shape[1] - np.count_nonzero(out.sum(0))
  - |
    def count_dead_relus(z):
        alive = set()
        for row in z:
            for j, v in enumerate(row):
                if v > 0:
                    alive.add(j)
        print("alive:", sorted(alive))
        return len(z[0]) - len(alive)
  wrong:
  - mistake: uses z < 0, so a neuron with an exact 0 is not counted
    code: |
      def count_dead_relus(z):
          return int((z.max(axis=0) < 0).sum())
  - mistake: uses np.isclose, so neurons with tiny positive outputs count as dead
    code: |
      import numpy as np

      def count_dead_relus(z: np.ndarray) -> int:
          a = np.maximum(0, z)
          return int(np.isclose(a, 0).all(axis=0).sum())
  - mistake: never resets the flag, so no neuron after the first live one is counted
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
  - mistake: counts samples rather than neurons, and uses any instead of all
    code: |
      import numpy as np

      def count_dead_relus(z):
          return np.sum(np.any(z <= 0, axis=1))
maxout:
  right:
  - |
    import numpy as np


    def maxout(x, W1, b1, W2, b2):
        return (np.einsum('si,pni->spn', x, np.stack([W1, W2])) + np.stack([b1, b2])).max(1)
  - |
    import numpy as np


    def maxout(x: np.ndarray, W1: np.ndarray, b1: np.ndarray, W2: np.ndarray, b2: np.ndarray) -> np.ndarray:
        Y = []
        for s in range(len(x)):
            row = []
            for j in range(len(b1)):
                p = b1[j]
                q = b2[j]
                for i in range(len(x[s])):
                    p += W1[j][i] * x[s][i]
                    q += W2[j][i] * x[s][i]
                row.append(p if p > q else q)
            Y.append(row)
        return np.array(Y)
  - |
    import numpy as np


    class Linear:
        def __init__(self, weight, bias):
            self.weight, self.bias = weight, bias
        def __call__(self, inp):
            return inp @ self.weight.T + self.bias

    def maxout(x, W1, b1, W2, b2):
        u, v = Linear(W1, b1)(x), Linear(W2, b2)(x)
        return v + np.maximum(u - v, 0)
  wrong:
  - mistake: starts the running maximum at zero, which adds a ReLU
    code: |
      import numpy as np


      def maxout(x, W1, b1, W2, b2):
          best = np.zeros((x.shape[0], W1.shape[0]))
          for W, b in ((W1, b1), (W2, b2)):
              best = np.maximum(best, x @ W.T + b)
          return best
  - mistake: Python's max on lists picks one whole piece per sample instead of per neuron
    code: |
      import numpy as np


      def maxout(x: np.ndarray, W1: np.ndarray, b1: np.ndarray, W2: np.ndarray, b2: np.ndarray) -> np.ndarray:
          return np.array([max(list(W1 @ s + b1), list(W2 @ s + b2)) for s in x])
  - mistake: 'copy and paste slip: the second piece uses b1'
    code: |
      import numpy as np


      def maxout(x, W1, b1, W2, b2):
          z1 = np.dot(x, W1.T) + b1
          z2 = np.dot(x, W2.T) + b1
          return np.where(z1 > z2, z1, z2)
  - mistake: returns neurons x samples (never transposes back)
    code: |
      import numpy as np


      def maxout(x, W1, b1, W2, b2):
          A = W1 @ x.T + b1.reshape(-1, 1)
          B = W2 @ x.T + b2.reshape(-1, 1)
          return np.fmax(A, B)
maxout_backward:
  right:
  - |
    import numpy as np


    def maxout_backward(z1: np.ndarray, z2: np.ndarray, upstream: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        g = upstream * (z1 > z2)
        return g, upstream - g
  - |
    import numpy as np


    def maxout_backward(z1, z2, upstream):
        grads = [np.zeros_like(upstream), np.zeros_like(upstream)]
        for pos in np.ndindex(*z1.shape):
            winner = 0 if z1[pos] > z2[pos] else 1
            grads[winner][pos] = upstream[pos]
        return grads[0], grads[1]
  - |
    import numpy as np


    def maxout_backward(z1, z2, upstream):
        h = np.maximum(z1, z2)
        dz1 = upstream.copy()
        dz2 = upstream.copy()
        dz1[z1 != h] = 0
        dz2[z2 != h] = 0
        print("routed", dz1.shape)
        return dz1, dz2
  wrong:
  - mistake: finds the winner with isclose, so near ties send the gradient to both pieces
    code: |
      import numpy as np


      def maxout_backward(z1: np.ndarray, z2: np.ndarray, upstream: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
          h = np.maximum(z1, z2)
          return upstream * np.isclose(h, z1), upstream * np.isclose(h, z2)
  - mistake: both gradients alias upstream, so everything is zeroed
    code: |
      def maxout_backward(z1, z2, upstream):
          grad1 = upstream
          grad2 = upstream
          grad1[z1 < z2] = 0
          grad2[z2 < z1] = 0
          return grad1, grad2
  - mistake: multiplies by the winning value, as if the local derivative were z instead of 1
    code: |
      import numpy as np


      def maxout_backward(z1, z2, upstream):
          d1 = np.where(z1 > z2, z1, 0)
          d2 = np.where(z2 > z1, z2, 0)
          return d1 * upstream, d2 * upstream
  - mistake: the loop handles only vectors; the if on a row crashes for matrices
    code: |
      import numpy as np


      def maxout_backward(z1: np.ndarray, z2: np.ndarray, upstream: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
          g1 = np.zeros(z1.shape)
          g2 = np.zeros(z1.shape)
          for i in range(len(z1)):
              if z1[i] > z2[i]:
                  g1[i] = upstream[i]
              else:
                  g2[i] = upstream[i]
          return g1, g2
softmax:
  right:
  - |
    import numpy as np


    def softmax(z):
        e=np.exp(z.T-z.T.max(0));return (e/e.sum(0)).T
  - |
    import math
    import numpy as np

    def soft_row(r):
        big = max(r)
        ex = [math.exp(t - big) for t in r]
        s = math.fsum(ex)
        return [t / s for t in ex]

    def softmax(z):
        if z.ndim == 1:
            return np.array(soft_row(z.tolist()))
        return np.array([soft_row(r) for r in z.tolist()])
  - |
    import numpy as np


    def softmax(z: np.ndarray) -> np.ndarray:
        # p_i = 1 / sum_j exp(z_j - z_i); overflow only turns p_i into 0
        diff = z[..., None, :] - z[..., :, None]
        return 1 / np.exp(diff).sum(-1)

    print(softmax(np.array([[0., 0.], [0., 1.]])))
  wrong:
  - mistake: subtracts the maximum of the whole matrix, so far lower rows become NaN
    code: |
      import numpy as np


      def softmax(z):
          shifted = z - np.max(z)
          ez = np.exp(shifted)
          return ez / np.sum(ez, axis=-1, keepdims=True)
  - mistake: centres on the mean instead of the maximum, which overflows for widely spread logits
    code: |
      import numpy as np


      def softmax(z):
          e = np.exp(z - z.mean(axis=-1, keepdims=True))
          return e / e.sum(axis=-1, keepdims=True)
  - mistake: atleast_2d is never undone, so a vector comes back as a 1 x n matrix
    code: |
      import numpy as np


      def softmax(z: np.ndarray) -> np.ndarray:
          Z = np.atleast_2d(z)
          Z = np.exp(Z - Z.max(axis=1)[:, None])
          Z /= Z.sum(axis=1)[:, None]
          return Z
  - mistake: no shift against overflow, and normalises down the columns
    code: |
      import numpy as np


      def softmax(z):
          return np.exp(z) / sum(np.exp(z))
softmax_with_temperature:
  right:
  - |
    import numpy as np


    def softmax_with_temperature(z, temperature):
        if temperature >= 1:
            a = z / temperature
            a = a - a.max(axis=-1, keepdims=True)
        else:
            a = (z - z.max(axis=-1, keepdims=True)) / temperature
        p = np.exp(a)
        return p / p.sum(axis=-1, keepdims=True)
  - |
    import math
    import numpy as np

    def softmax_with_temperature(z: np.ndarray, temperature: float) -> np.ndarray:
        T = float(temperature)
        out = []
        for row in np.atleast_2d(z).tolist():
            top = max(row)
            # halves, so that the difference cannot overflow
            e = [math.exp((v / 2 - top / 2) / T * 2) for v in row]
            total = sum(e)
            out += [v / total for v in e]
        return np.reshape(out, z.shape)
  - |
    import numpy as np


    def softmax_with_temperature(z, temperature):
        def f(r):
            r = r.astype(np.longdouble)
            r -= r.max()
            r /= temperature
            return np.exp(r - np.log(np.exp(r).sum())).astype(float)
        return np.apply_along_axis(f, -1, z)
  wrong:
  - mistake: subtracts the unscaled maximum from the scaled logits, so it still overflows or underflows
    code: |
      import numpy as np


      def softmax_with_temperature(z, temperature):
          m = np.max(z, axis=-1, keepdims=True)
          e = np.exp(z / temperature - m)
          return e / np.sum(e, axis=-1, keepdims=True)
  - mistake: divides by T outside the exponential, where it cancels
    code: |
      import numpy as np


      def softmax_with_temperature(z: np.ndarray, temperature: float) -> np.ndarray:
          e = np.exp(z - z.max(-1, keepdims=True)) / temperature
          return e / e.sum(-1, keepdims=True)
  - mistake: clips z/T instead of shifting it, so different large logits become equal
    code: |
      import numpy as np


      def softmax_with_temperature(z, temperature):
          scaled = np.clip(z / temperature, -500, 500)
          num = np.exp(scaled)
          return num / num.sum(axis=-1, keepdims=True)
  - mistake: the row sums lack keepdims, so they broadcast along the wrong axis for matrices
    code: |
      import numpy as np


      def softmax_with_temperature(z, temperature):
          s = (z - z.max(axis=-1, keepdims=True)) / temperature
          return np.exp(s) / np.exp(s).sum(axis=-1)
log_softmax:
  right:
  - |
    import numpy as np
    def log_softmax(z):return z-np.logaddexp.reduce(z,-1,keepdims=True)
  - |
    import math
    import numpy as np

    def one_row(row):
        biggest = max(row)
        total = math.fsum(math.exp(v - biggest) for v in row)
        return [v - biggest - math.log(total) for v in row]

    def log_softmax(z):
        if z.ndim == 1:
            return np.array(one_row(z.tolist()))
        return np.array([one_row(r) for r in z.tolist()])

    print(log_softmax(np.array([0.0, -1000.0])))
  - |
    import numpy as np

    def log_softmax(z):
        # samples as columns, like in MATLAB
        Z = z.T.copy()
        Z -= Z.max(0)
        Z -= np.log(np.exp(Z).sum(0))
        return Z.T
  wrong:
  - mistake: takes the log of the softmax plus an epsilon, so very small probabilities are floored
    code: |
      import numpy as np

      def softmax(z):
          e = np.exp(z - z.max(axis=-1, keepdims=True))
          return e / e.sum(axis=-1, keepdims=True)

      def log_softmax(z):
          return np.log(softmax(z) + 1e-300)
  - mistake: subtracts the global maximum instead of each row's, so rows far below it underflow
    code: |
      import numpy as np

      def log_softmax(z):
          s = z - np.max(z)
          return s - np.log(np.sum(np.exp(s), axis=-1, keepdims=True))
  - mistake: does not add the maximum back into the log-sum-exp
    code: |
      import numpy as np

      def logsumexp(z, dim):
          m = z.max(dim, keepdims=True)
          return np.log(np.exp(z - m).sum(dim, keepdims=True))

      def log_softmax(z):
          return z - logsumexp(z, dim=-1)
  - mistake: 'two mistakes: no max shift so large logits overflow, and axis=1 crashes on a vector'
    code: |
      import numpy as np

      def log_softmax(z):
          bottom = np.exp(z).sum(axis=1).reshape(-1, 1)
          return z - np.log(bottom)
softmax_backward:
  right:
  - |
    import numpy as np

    def softmax_backward(p, upstream):
        J = np.einsum("ni,ij->nij", p, np.eye(p.shape[1])) - np.einsum("ni,nj->nij", p, p)
        return np.einsum("ni,nij->nj", upstream, J)
  - |
    import numpy as np

    def softmax_backward(p, upstream):
        N, K = p.shape
        dz = [[0.0] * K for _ in range(N)]
        for n in range(N):
            for j in range(K):
                for i in range(K):
                    if i == j:
                        dz[n][j] += upstream[n][i] * p[n][i] * (1 - p[n][i])
                    else:
                        dz[n][j] -= upstream[n][i] * p[n][i] * p[n][j]
        return np.array(dz)
  - |
    import numpy as np

    def softmax_backward(p, upstream):
        upstream *= p
        upstream -= p * upstream.sum(1)[:, None]
        return upstream
  wrong:
  - mistake: keeps only the diagonal of the Jacobian
    code: |
      import numpy as np

      def softmax_backward(p, upstream):
          local_grad = p - p ** 2
          return local_grad * upstream
  - mistake: sums p*u over the whole batch instead of per sample
    code: |
      import numpy as np
      def softmax_backward(p, upstream): return p * (upstream - np.vdot(p, upstream))
  - mistake: row.T on a 1-D row gives an inner product instead of the outer product
    code: |
      import numpy as np

      def softmax_backward(p, upstream):
          G = np.zeros(p.shape)
          for k in range(p.shape[0]):
              s = p[k, :]
              J = np.diag(s) - s.T @ s
              G[k, :] = upstream[k, :] @ J
          return G
  - mistake: divides by the batch size although no averaging is wanted
    code: |
      import numpy as np

      def softmax_backward(p, upstream):
          grads = [(np.diag(a) - np.outer(a, a)).dot(u) for a, u in zip(p, upstream)]
          return np.stack(grads) / len(grads)
standardize:
  right:
  - |
    import numpy as np

    class Scaler:
        def fit(self, X):
            self.mean_ = X.mean(0)
            self.scale_ = np.sqrt(X.var(0)) + 1e-8
            return self

        def transform(self, X):
            return (X - self.mean_) / self.scale_

    def standardize(train, test):
        sc = Scaler().fit(train)
        return sc.transform(train), sc.transform(test)
  - |
    import statistics
    import numpy as np

    def standardize(train, test):
        A = np.zeros(train.shape)
        B = np.zeros(test.shape)
        for c in range(train.shape[1]):
            column = train[:, c].tolist()
            if len(set(column)) == 1:
                print("column", c, "is constant")
                continue
            mu = statistics.mean(column)
            sd = statistics.pstdev(column)
            A[:, c] = (train[:, c] - mu) / sd
            B[:, c] = (test[:, c] - mu) / sd
        return (A, B)
  - |
    import numpy as np

    def standardize(train, test):
        with np.errstate(all="ignore"):
            return tuple(np.nan_to_num((d - train.mean(0)) / train.std(0)) for d in (train, test))
  wrong:
  - mistake: overwrites train first, so test is scaled with the statistics of the already standardised data
    code: |
      import numpy as np

      def standardize(train, test):
          train = (train - train.mean(axis=0)) / (train.std(axis=0) + 1e-8)
          test = (test - train.mean(axis=0)) / (train.std(axis=0) + 1e-8)
          return train, test
  - mistake: uses the sample deviation (N - 1)
    code: |
      import numpy as np

      def standardize(train, test):
          m = train.shape[0]
          mu = train.sum(0) / m
          sigma = np.sqrt(((train - mu) ** 2).sum(0) / (m - 1))
          sigma[sigma == 0] = 1
          return (train - mu) / sigma, (test - mu) / sigma
  - mistake: tries to clear NaN with == np.nan, which never matches, so constant columns stay NaN
    code: |
      import numpy as np

      def standardize(train, test):
          mu, sd = np.mean(train, 0), np.std(train, 0)
          a = (train - mu) / sd
          b = (test - mu) / sd
          a[a == np.nan] = 0
          b[b == np.nan] = 0
          return a, b
  - mistake: 'two mistakes: statistics come from train and test together, and it divides by the variance'
    code: |
      import numpy as np

      def standardize(train, test):
          everything = np.vstack([train, test])
          everything = (everything - everything.mean(0)) / np.maximum(everything.var(0), 1e-8)
          return everything[:len(train)], everything[len(train):]
min_max_scale:
  right:
  - |
    import numpy as np

    def min_max_scale(train, test):
        lo = train.min(axis=0)
        span = np.ptp(train, axis=0)
        for data in (train, test):
            data -= lo
            data /= span
        return train, test
  - |
    import numpy as np

    def min_max_scale(train, test):
        smallest = [min(col) for col in zip(*train)]
        largest = [max(col) for col in zip(*train)]

        def fix(table):
            return np.array([[(v - a) / (b - a) for v, a, b in zip(row, smallest, largest)] for row in table])

        return fix(train), fix(test)

    print(min_max_scale(np.array([[2., 10], [6, 30], [3, 20]]), np.array([[8., 15], [4, 25]])))
  - |
    import numpy as np

    def min_max_scale(train, test):
        S = np.sort(train, axis=0)
        D = np.diag(1.0 / (S[-1, :] - S[0, :]))
        return (train - S[0, :]) @ D, (test - S[0, :]) @ D
  wrong:
  - mistake: np.interp clamps test values to [0, 1]
    code: |
      import numpy as np

      def min_max_scale(train, test):
          tr, te = np.empty_like(train), np.empty_like(test)
          for j in range(train.shape[1]):
              ends = [train[:, j].min(), train[:, j].max()]
              tr[:, j] = np.interp(train[:, j], ends, [0, 1])
              te[:, j] = np.interp(test[:, j], ends, [0, 1])
          return tr, te
  - mistake: scales test with its own minimum and maximum
    code: |
      import numpy as np

      def scale(m):
          return (m - m.min(0)) / (m.max(0) - m.min(0) + 1e-9)

      def min_max_scale(train, test):
          return scale(train), scale(test)
  - mistake: starts the running maximum at 0, so all-negative columns are scaled wrongly
    code: |
      import numpy as np

      def min_max_scale(train, test):
          n, d = train.shape
          a = np.full(d, np.inf)
          b = np.zeros(d)
          for i in range(n):
              for j in range(d):
                  if train[i, j] < a[j]:
                      a[j] = train[i, j]
                  if train[i, j] > b[j]:
                      b[j] = train[i, j]
          return (train - a) / (b - a), (test - a) / (b - a)
  - mistake: guard epsilon of 1e-5 is too large for narrow columns
    code: |
      import numpy as np

      EPS = 1e-5

      def min_max_scale(train, test):
          a = np.amin(train, axis=0)
          r = np.amax(train, axis=0) - a + EPS
          return (train - a) / r, (test - a) / r
one_hot:
  right:
  - |
    import numpy as np

    def one_hot(labels, classes):
        return np.array([[0] * int(k) + [1] + [0] * (classes - int(k) - 1) for k in labels]).reshape(-1, classes)
  - |
    import numpy as np

    def one_hot(labels: np.ndarray, classes: int) -> np.ndarray:
        out = np.zeros((len(labels), classes), dtype=np.float32)
        np.put_along_axis(out, labels[:, None], 1.0, axis=1)  # like scatter_
        return out
  - |
    import numpy as np

    def one_hot(labels,classes):return 1*np.equal.outer(labels,range(classes))
  wrong:
  - mistake: takes the width from the largest label rather than from classes
    code: |
      import numpy as np

      def one_hot(labels, classes):
          return np.eye(max(labels) + 1)[labels]
  - mistake: indexes with a slice, so every row gets a 1 in every label's column
    code: |
      import numpy as np

      def one_hot(labels: np.ndarray, classes: int) -> np.ndarray:
          Y = np.zeros((labels.size, classes))
          Y[:, labels] = 1
          return Y
  - mistake: subtracts 1 from the labels as if they counted from 1
    code: |
      import numpy as np

      def one_hot(labels, classes):
          m = len(labels)
          Y = np.zeros([m, classes])
          for i in range(m):
              Y[i, labels[i] - 1] = 1
          return Y
  - mistake: uses each label's rank among those present as its column
    code: |
      import numpy as np

      def one_hot(labels, classes):
          seen = sorted(set(labels))
          column = {c: i for i, c in enumerate(seen)}
          out = np.zeros((len(labels), classes), int)
          for row, c in zip(out, labels):
              row[column[c]] = 1
          return out
accuracy:
  right:
  - |
    def accuracy(scores, labels):
        hits = 0
        for row, y in zip(scores.tolist(), labels):
            if row[y] == max(row):
                hits += 1
        return hits / len(labels)
  - |
    import numpy as np

    def accuracy(scores: np.ndarray, labels: np.ndarray) -> float:
        e = np.exp(scores - scores.max(1, keepdims=True))
        probs = e / e.sum(1, keepdims=True)
        return (probs.argmax(1) == labels).astype(np.float32).mean().item()
  - |
    import numpy as np

    def accuracy(scores, labels):
        C = np.zeros((scores.shape[1],) * 2)
        np.add.at(C, (labels, np.argsort(scores)[:, -1]), 1)
        return np.trace(C) / C.sum()
  wrong:
  - mistake: starts the running maximum at 0, so rows of all-negative logits predict class 0
    code: |
      def accuracy(scores, labels):
          good = 0
          for i in range(len(scores)):
              best, best_j = 0, 0
              for j in range(len(scores[i])):
                  if scores[i][j] > best:
                      best, best_j = scores[i][j], j
              good += best_j == labels[i]
          return good / len(scores)
  - mistake: counts a sample as right when its true class scores above 0.5
    code: |
      import numpy as np

      def accuracy(scores, labels):
          return np.mean(scores[np.arange(len(labels)), labels] > 0.5)
  - mistake: keepdims makes the comparison broadcast to an N by N matrix
    code: |
      import numpy as np

      def accuracy(scores: np.ndarray, labels: np.ndarray) -> float:
          pred = scores.argmax(axis=1, keepdims=True)
          return float((pred == labels).mean())
  - mistake: rounds the share to two decimals
    code: |
      import numpy as np

      def accuracy(scores, labels):
          correct = [np.argmax(s) == t for s, t in zip(scores, labels)]
          return round(sum(correct) / len(correct), 2)
mse:
  right:
  - |
    import numpy as np

    def mse(y, pred):
        return np.linalg.norm(pred - y) ** 2 / np.size(y)
  - |
    import statistics

    def mse(y, pred):
        return statistics.fmean((p - t) * (p - t) for t, p in zip(y.flat, pred.flat))
  - |
    import numpy as np

    def mse(y: np.ndarray, pred: np.ndarray) -> float:
        err = pred - y
        return float(err.var() + err.mean() ** 2)  # variance + bias^2
  wrong:
  - mistake: divides by the number of rows instead of the number of entries
    code: |
      import numpy as np

      def mse(y, pred):
          return np.sum((pred - y) ** 2) / len(y)
  - mistake: squares the mean error instead of averaging the squares
    code: |
      import numpy as np

      def mse(y: np.ndarray, pred: np.ndarray) -> float:
          return np.mean(pred - y) ** 2
  - mistake: uses e.T @ e, which is a matrix rather than a number for matrix input
    code: |
      def mse(y, pred):
          e = pred - y
          J = e.T @ e / e.size
          return J
  - mistake: includes a factor of one half and returns the sum rather than the mean
    code: |
      def mse(y, pred):
          s = 0.0
          for t, p in zip(y.ravel(), pred.ravel()):
              s += 0.5 * (t - p) ** 2
          return s
bce:
  right:
  - |
    import math

    def bce(y, p):
        total = 0
        for label, prob in zip(y, p):
            if label == 1:
                total -= math.log(prob)
            else:
                total -= math.log(1 - prob)
        return total / len(y)
  - |
    import numpy as np

    def bce(y: np.ndarray, p: np.ndarray) -> float:
        eps = 1e-7
        q = np.clip(p, eps, 1 - eps)
        return float(-(y @ np.log(q) + (1 - y) @ np.log1p(-q)) / y.size)
  - |
    import numpy as np

    bce=lambda y,p:-np.log(abs(1-y-p)).mean()
  wrong:
  - mistake: has no guard, so perfect predictions give 0 * log 0 = NaN
    code: |
      import numpy as np

      def bce(y, p):
          return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
  - mistake: uses nanmean, which drops perfect predictions from the count
    code: |
      import numpy as np

      def bce(y: np.ndarray, p: np.ndarray) -> float:
          with np.errstate(all="ignore"):
              losses = -(y * np.log(p) + (1 - y) * np.log(1 - p))
          return np.nanmean(losses)
  - mistake: clips to 1 - 1e-20, which equals 1, so p = 1 still gives NaN
    code: |
      import numpy as np

      def bce(y, p):
          tiny = 1e-20
          p = np.clip(p, tiny, 1 - tiny)
          return np.average(-y * np.log(p) - (1 - y) * np.log(1 - p))
  - mistake: uses base-2 logarithms
    code: |
      import math

      def bce(y, p):
          costs = [-math.log2(p[i] if y[i] else 1 - p[i]) for i in range(len(y))]
          return sum(costs) / len(costs)
cross_entropy:
  right:
  - |
    import numpy as np
    from math import log
    from statistics import fmean

    def cross_entropy(probs: np.ndarray, labels: np.ndarray) -> float:
        return fmean(-log(row[c]) for row, c in zip(probs, labels))
  - |
    import numpy as np


    def cross_entropy(probs, labels):
        onehot = np.eye(probs.shape[1])[labels]
        p_true = np.einsum('nc,nc->n', onehot, probs)
        return -np.log(p_true).mean()
  - |
    import numpy as np


    def cross_entropy(probs, labels):
        picked = np.take_along_axis(probs, labels[:, None], axis=1)  # torch.gather
        loss = np.mean(-np.log(picked + 1e-12))
        print(f"loss = {loss:.4f}")
        return loss.item()
  wrong:
  - mistake: one-hot times log gives 0 * -inf = NaN when another class has probability 0
    code: |
      import numpy as np


      def cross_entropy(probs: np.ndarray, labels: np.ndarray) -> float:
          N, C = probs.shape
          Y = np.zeros((N, C))
          Y[range(N), labels] = 1
          return -np.sum(Y * np.log(probs)) / N
  - mistake: probs[:, labels] selects every label's column for every sample
    code: |
      import numpy as np


      def cross_entropy(probs, labels):
          return float(-np.log(probs[:, labels] + 1e-9).mean())
  - mistake: multiplies the probabilities before the log, which underflows for large batches
    code: |
      import numpy as np


      def cross_entropy(probs, labels):
          likelihood = 1.0
          for i in range(len(labels)):
              likelihood *= probs[i, labels[i]]
          return -np.log(likelihood) / len(labels)
  - mistake: uses log base 10, and sums instead of averaging
    code: |
      import numpy as np
      import math

      def cross_entropy(probs: np.ndarray, labels: np.ndarray) -> float:
          L = 0
          for i, c in enumerate(labels):
              L -= math.log10(probs[i][c])
          return L
cross_entropy_from_logits:
  right:
  - |
    import numpy as np


    def cross_entropy_from_logits(logits, labels):
        n = len(labels)
        rel = logits - logits[np.arange(n), labels][:, None]
        return float(np.sum(np.logaddexp.reduce(rel, axis=1) / n))
  - |
    import math

    def cross_entropy_from_logits(logits, labels):
        answer = 0.0
        for i in range(len(logits)):
            m = max(logits[i])
            s = 0.0
            for v in logits[i]:
                s += math.exp(v - m)
            answer += (m - logits[i][labels[i]] + math.log(s)) / len(logits)
        return answer
  - |
    import numpy as np


    def log_softmax(t, dim):
        t = t - t.max(axis=dim, keepdims=True)
        return t - np.log(np.exp(t).sum(axis=dim, keepdims=True))

    def nll_loss(logp, target):
        return -sum(r[c] / len(target) for r, c in zip(logp, target))

    def cross_entropy_from_logits(logits: np.ndarray, labels: np.ndarray) -> float:
        return nll_loss(log_softmax(logits, dim=1), labels)
  wrong:
  - mistake: takes the log of a stable softmax, which is infinite when p underflows
    code: |
      import numpy as np


      def cross_entropy_from_logits(logits, labels):
          e = np.exp(logits - logits.max(1, keepdims=True))
          p = e / e.sum(1, keepdims=True)
          return -np.mean(np.log(p[np.arange(len(p)), labels]))
  - mistake: does not add the maximum back to the log-sum-exp while using the unshifted true logit
    code: |
      import numpy as np


      def cross_entropy_from_logits(logits, labels):
          m = logits.max(axis=1, keepdims=True)
          lse = np.log(np.sum(np.exp(logits - m), axis=1))
          true = logits[range(len(labels)), labels]
          return np.mean(lse - true)
  - mistake: shifts by the global maximum, so rows far below it give log(0)
    code: |
      import numpy as np


      def cross_entropy_from_logits(logits: np.ndarray, labels: np.ndarray) -> float:
          s = logits - logits.max()
          losses = [np.log(np.exp(r).sum()) - r[c] for r, c in zip(s, labels)]
          return sum(losses) / len(losses)
  - mistake: subtracts 1 from the labels as if classes counted from 1
    code: |
      import numpy as np


      def cross_entropy_from_logits(logits, labels):
          N = logits.shape[0]
          J = np.zeros(N)
          for i in range(N):
              J[i] = np.logaddexp.reduce(logits[i, :]) - logits[i, labels[i] - 1]
          return J.mean()
bce_from_logits:
  right:
  - |
    import numpy as np


    def bce_from_logits(y, logits):
        return (np.logaddexp(0,(1-2*y)*logits)/y.size).sum()
  - |
    import numpy as np
    import math

    def bce_from_logits(y: np.ndarray, logits: np.ndarray) -> float:
        rows, cols = y.shape
        acc = 0.0
        for r in range(rows):
            for c in range(cols):
                z = logits[r, c]
                cost = max(z, 0) - z * y[r, c] + math.log1p(math.exp(-abs(z)))
                acc += cost / (rows * cols)
        return acc
  - |
    import numpy as np


    def logsigmoid(t):
        return np.minimum(t, 0) - np.log(1 + np.exp(-np.abs(t)))

    def bce_from_logits(y, logits):
        ll = np.where(y == 1, logsigmoid(logits), logsigmoid(-logits))
        return float(-np.sum(ll / ll.size))

    if __name__ == '__main__':
        print(bce_from_logits(np.array([[0.]]), np.array([[1000.]])))
  wrong:
  - mistake: clips p, which caps the loss for large logits
    code: |
      import numpy as np


      def bce_from_logits(y, logits):
          p = np.clip(1 / (1 + np.exp(-logits)), 1e-15, 1 - 1e-15)
          return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
  - mistake: divides by the number of samples instead of the number of entries
    code: |
      import numpy as np


      def bce_from_logits(y: np.ndarray, logits: np.ndarray) -> float:
          loss = np.logaddexp(0, logits) - y * logits
          return loss.sum() / len(y)
  - mistake: log1p(exp(z)) overflows for large positive logits
    code: |
      import numpy as np


      def bce_from_logits(y, logits):
          softplus = np.log1p(np.exp(logits))
          return float(np.average(softplus - logits * y))
  - mistake: keeps only the term for labels equal to 1, as in categorical cross-entropy
    code: |
      import numpy as np


      def bce_from_logits(y, logits):
          log_p = -np.logaddexp(0, -logits)
          return -(y * log_p).mean()
mse_gradient:
  right:
  - |
    import numpy as np


    def mse_gradient(y: np.ndarray, pred: np.ndarray) -> np.ndarray:
        d = np.array(pred, dtype=np.float32)
        d -= y
        d *= 2 / d.size
        return d
  - |
    import numpy as np


    def mse_gradient(y, pred):
        # central differences are exact for a quadratic
        loss = lambda q: np.mean((q - y) ** 2)
        g = np.zeros(pred.shape)
        for i in np.ndindex(pred.shape):
            e = np.zeros(pred.shape)
            e[i] = 1.0
            g[i] = (loss(pred + e) - loss(pred - e)) / 2
        return g
  - |
    import numpy as np


    def mse_gradient(y, pred):
        numel = np.prod(np.shape(y))
        return -2 * np.subtract(y, pred) / numel
  wrong:
  - mistake: divides by the number of rows instead of all entries
    code: |
      import numpy as np


      def mse_gradient(y: np.ndarray, pred: np.ndarray) -> np.ndarray:
          m = y.shape[0]
          return (2 / m) * (pred - y)
  - mistake: takes the absolute error, losing the sign
    code: |
      import numpy as np


      def mse_gradient(y, pred):
          err = np.sqrt((pred - y) ** 2)
          return 2 * err / err.size
  - mistake: returns the mean of the gradient as one number
    code: |
      import numpy as np


      def mse_gradient(y, pred):
          return np.mean(2 * (pred - y))
  - mistake: sign is reversed and the factor 2 is missing
    code: |
      import numpy as np


      def mse_gradient(y: np.ndarray, pred: np.ndarray) -> np.ndarray:
          residual = y - pred
          return residual / np.size(residual)
sgd_step:
  right:
  - |
    import numpy as np

    class SGD:
        def __init__(self, params, lr):
            self.params, self.lr = params, lr

        def step(self, grads):
            for p, g in zip(self.params, grads):
                p -= self.lr * g

    def sgd_step(w, grad, lr):
        SGD([w], lr).step([grad])
        return w
  - |
    import numpy as np

    def sgd_step(w, grad, lr):
        nieuw = [a - lr * g for a, g in zip(w, grad)]
        print("new weights:", nieuw)
        return np.array(nieuw)
  - |
    import numpy as np
    sgd_step = lambda w, grad, lr: np.add(w, -lr * grad).astype("float32")
  wrong:
  - mistake: typed =- instead of -=, so the old weights are lost
    code: |
      import numpy as np

      def sgd_step(w, grad, lr):
          w =- lr * grad
          return w
  - mistake: rebinds the loop variable, so a vector is returned unchanged
    code: |
      import numpy as np

      def sgd_step(w, grad, lr):
          for weight, g in zip(w, grad):
              weight -= lr * g
          return w
  - mistake: averages the gradient over axis 0 as if it were a batch
    code: |
      import numpy as np

      def sgd_step(w, grad, lr):
          if grad.ndim > 1:
              grad = grad.mean(axis=0)
          return w - lr * grad
  - mistake: subtracts the negative gradient, so it climbs
    code: |
      import numpy as np

      def sgd_step(w, grad, lr):
          downhill = -grad
          return w - lr * downhill
descent_path:
  right:
  - |
    import numpy as np
    def descent_path(gradient,w,lr,steps):return[w]+[w:=w-lr*gradient(w)for _ in range(steps)]
  - |
    import numpy as np

    def descent_path(gradient, w, lr, steps):
        W = np.zeros((len(w), steps + 1))
        W[:, 0] = w
        for k in range(1, steps + 1):
            W[:, k] = W[:, k - 1] - lr * gradient(W[:, k - 1])
        return W.T
  - |
    import numpy as np

    def descent_path(gradient, w, lr, steps):
        if steps == 0:
            return [w.tolist()]
        return [w.tolist()] + descent_path(gradient, w - lr * gradient(w), lr, steps - 1)

    if __name__ == "__main__":
        print(descent_path(lambda w: 2 * (w - 3), np.array([0.0]), 0.1, 2))
  wrong:
  - mistake: appends the same array that it updates in place, so all later points equal the last
    code: |
      import numpy as np

      def descent_path(gradient, w, lr, steps):
          history = [w.copy()]
          for epoch in range(steps):
              w -= lr * gradient(w)
              history.append(w)
          return np.array(history)
  - mistake: always evaluates the gradient at the starting point
    code: |
      import numpy as np

      def descent_path(gradient, w, lr, steps):
          points = [w]
          while len(points) <= steps:
              points.append(points[-1] - lr * gradient(w))
          return points
  - mistake: records before each step and never records the final point
    code: |
      import numpy as np

      def walk(gradient, w, lr, steps):
          for _ in range(steps):
              yield w
              w = w - lr * gradient(w)

      def descent_path(gradient, w, lr, steps):
          return list(walk(gradient, w, lr, steps))
  - mistake: stops early on a small gradient, returning too few points
    code: |
      import numpy as np

      def descent_path(gradient, w, lr, steps):
          path = np.array([w])
          for i in range(steps):
              g = gradient(w)
              if np.linalg.norm(g) < 1e-6:
                  break  # converged
              w = w - lr * g
              path = np.vstack((path, w))
          return path
numerical_gradient:
  right:
  - |
    import numpy as np
    def numerical_gradient(f,w,h):return np.array([f(w+e)-f(w-e)for e in h*np.eye(len(w))])/2/h
  - |
    import numpy as np

    def numerical_gradient(f, w, h):
        grad = np.zeros_like(w)
        it = np.nditer(w, flags=["multi_index"])
        while not it.finished:
            ix = it.multi_index
            old = w[ix]
            w[ix] = old + h
            fxph = f(w)
            w[ix] = old - h
            fxmh = f(w)
            w[ix] = old
            grad[ix] = (fxph - fxmh) / (2 * h)
            it.iternext()
        return grad
  - |
    import numpy as np

    def nudged(w, place, amount):
        return np.array([v + amount if k == place else v for k, v in enumerate(w)])

    def numerical_gradient(f, w, h):
        slopes = np.array([])
        for i in range(len(w)):
            forward = (f(nudged(w, i, h)) - f(w)) / h
            backward = (f(w) - f(nudged(w, i, -h))) / h
            slopes = np.append(slopes, (forward + backward) / 2)
        return slopes
  wrong:
  - mistake: writes / 2*h, which multiplies by h
    code: |
      import numpy as np

      def numerical_gradient(f, w, h):
          I = np.identity(w.size)
          return np.array([(f(w + h*I[i]) - f(w - h*I[i])) / 2*h for i in range(w.size)])
  - mistake: never resets the unit vector, so earlier coordinates stay perturbed
    code: |
      import numpy as np

      def numerical_gradient(f, w, h):
          e = np.zeros(len(w))
          g = np.zeros(len(w))
          for i in range(len(w)):
              e[i] = 1
              g[i] = (f(w + h * e) - f(w - h * e)) / (2 * h)
          return g
  - mistake: w[:] is a view, so the two nudges cancel and the gradient is zero
    code: |
      import numpy as np

      def numerical_gradient(f, w, h):
          out = []
          for i in range(len(w)):
              plus = w[:]
              minus = w[:]
              plus[i] += h
              minus[i] -= h
              out.append((f(plus) - f(minus)) / (2 * h))
          return np.array(out)
  - mistake: does not restore the coordinate, so later partials are taken at a shifted point
    code: |
      import numpy as np

      def numerical_gradient(f, w, h):
          v = w.copy()
          g = np.empty_like(w)
          for i in range(v.size):
              v[i] += h
              hi = f(v)
              v[i] -= 2 * h
              lo = f(v)
              g[i] = (hi - lo) / (2 * h)
          return g
logistic_gradient:
  right:
  - |
    import math
    import numpy as np

    def logistic_gradient(x, y, w, b):
        n = len(x)
        dw = [0.0] * len(w)
        db = 0.0
        for i in range(n):
            z = b
            for j in range(len(w)):
                z += w[j] * x[i][j]
            err = 1 / (1 + math.exp(-z)) - y[i]
            for j in range(len(w)):
                dw[j] += err * x[i][j] / n
            db += err / n
        return np.array(dw), db
  - |
    import numpy as np

    def logistic_gradient(x, y, w, b):
        X = np.c_[x, np.ones(len(x))]
        theta = np.r_[w, b]

        def J(th):
            h = 1 / (1 + np.exp(-X @ th))
            return -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h))

        g = np.array([(J(theta + d) - J(theta - d)) / 2e-6 for d in 1e-6 * np.eye(len(theta))])
        return g[:-1], g[-1]
  - |
    import numpy as np

    def logistic_gradient(x, y, w, b):
        a = 0.5 * (1 + np.tanh((np.einsum("nd,d->n", x, w) + b) / 2))
        da = (-y / a + (1 - y) / (1 - a)) / y.size
        dz = da * a * (1 - a)
        return np.einsum("n,nd->d", dz, x), dz.sum().item()
  wrong:
  - mistake: multiplies the error by the sigmoid derivative once too often
    code: |
      import numpy as np

      def sigmoid(z):
          return 1 / (1 + np.exp(-z))

      def logistic_gradient(x, y, w, b):
          out = sigmoid(x.dot(w) + b)
          delta = (out - y) * out * (1 - out)
          return x.T.dot(delta) / len(y), delta.mean()
  - mistake: averages dw but sums db
    code: |
      import numpy as np

      def logistic_gradient(x, y, w, b):
          m = x.shape[0]
          A = 1 / (1 + np.exp(-(x @ w + b)))
          dw = 1 / m * (A - y) @ x
          db = np.sum(A - y)
          return dw, db
  - mistake: missing brackets in the exponent flip the sign of the bias
    code: |
      import numpy as np

      def logistic_gradient(x, y, w, b):
          e = 1 / (1 + np.exp(-x @ w + b)) - y
          return (x * e[:, None]).mean(0), float(e.mean())
  - mistake: 'two mistakes: uses y - prediction, and divides by the number of features'
    code: |
      import numpy as np

      def logistic_gradient(x, y, w, b):
          m = x.shape[1]
          guess = 1 / (1 + np.e ** -(np.dot(x, w) + b))
          error = y - guess
          return np.dot(error, x) / m, sum(error) / m
softmax_ce_gradient:
  right:
  - |
    import numpy as np

    def softmax_ce_gradient(z: np.ndarray, labels: np.ndarray) -> np.ndarray:
        logp = z - np.logaddexp.reduce(z, axis=1)[:, None]
        return (np.exp(logp) - np.identity(z.shape[1])[labels]) / len(z)
  - |
    import math
    import numpy as np

    def softmax_ce_gradient(z, labels):
        N = len(z)
        G = []
        for row, c in zip(z, labels):
            ex = [math.exp(v) for v in row]
            S = sum(ex)
            G.append([(e / S - (1 if j == c else 0)) / N for j, e in enumerate(ex)])
        return np.array(G)
  - |
    import numpy as np

    def softmax_ce_gradient(z, labels):
        # chain rule through the softmax Jacobian
        g = np.zeros(z.shape)
        for n in range(z.shape[0]):
            p = np.exp(z[n] - z[n].max())
            p /= p.sum()
            J = np.diag(p) - np.outer(p, p)
            g[n] = -J[labels[n]] / p[labels[n]]
        return g / z.shape[0]
  wrong:
  - mistake: forgets to divide by the batch size
    code: |
      import numpy as np

      def softmax_ce_gradient(z, labels):
          p = np.exp(z)
          p /= p.sum(axis=1, keepdims=True)
          p[range(len(z)), labels] -= 1
          return p
  - mistake: normalises the softmax over the whole matrix
    code: |
      import numpy as np

      def softmax(v):
          e = np.exp(v - np.max(v))
          return e / np.sum(e)

      def softmax_ce_gradient(z: np.ndarray, labels: np.ndarray) -> np.ndarray:
          return (softmax(z) - np.eye(z.shape[1])[labels]) / z.shape[0]
  - mistake: 'missing brackets: only the one-hot term is divided by N'
    code: |
      import numpy as np

      def softmax_ce_gradient(z, labels):
          P = (np.exp(z).T / np.exp(z).sum(1)).T
          Y = labels[:, None] == np.arange(z.shape[1])
          return P - Y / len(labels)
  - mistake: has the sign reversed (y - p) and averages over all entries rather than samples
    code: |
      import numpy as np

      def softmax_ce_gradient(z, labels):
          e = np.exp(z)
          p = e / e.sum(-1)[:, np.newaxis]
          t = np.zeros_like(z)
          for i, c in enumerate(labels):
              t[i, c] = 1
          return (t - p) / z.size
dense_backward:
  right:
  - |
    import numpy as np

    def dense_backward(x: np.ndarray, W: np.ndarray, dz: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        return np.einsum('no,oi->ni', dz, W), np.einsum('no,ni->oi', dz, x), np.einsum('no->o', dz)
  - |
    import numpy as np

    def dense_backward(x, W, dz):
        dx, dW, db = np.zeros(x.shape), np.zeros(W.shape), np.zeros(len(W))
        for n in range(len(x)):
            for j in range(len(W)):
                db[j] += dz[n, j]
                for i in range(W.shape[1]):
                    dx[n, i] += dz[n, j] * W[j, i]
                    dW[j, i] += dz[n, j] * x[n, i]
        return dx, dW, db
  - |
    import numpy as np

    def dense_backward(x, W, dz):
        params = [x.copy(), W.copy(), np.zeros(len(W))]
        L = lambda: np.sum(dz * (params[0] @ params[1].T + params[2]))
        grads = []
        for P in params:
            G = np.zeros_like(P)
            for i in np.ndindex(P.shape):
                old = P[i]
                P[i] = old + 0.5  # L is linear in each entry, so a big step is fine
                up = L()
                P[i] = old - 0.5
                G[i] = up - L()
                P[i] = old
            grads.append(G)
        return tuple(grads)
  wrong:
  - mistake: averages dW and db over the batch a second time
    code: |
      def dense_backward(x, W, dz):
          m = x.shape[0]
          return dz @ W, 1 / m * dz.T @ x, 1 / m * dz.sum(0)
  - mistake: keeps db as a (1, neurons) matrix
    code: |
      import numpy as np

      def dense_backward(x: np.ndarray, W: np.ndarray, dz: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
          dW = np.dot(dz.T, x)
          db = np.sum(dz, axis=0, keepdims=True)
          dx = np.dot(dz, W)
          return dx, dW, db
  - mistake: computes x.T @ dz and reshapes it to W's shape instead of transposing
    code: |
      def dense_backward(x, W, dz):
          return dz @ W, (x.T @ dz).reshape(W.shape), sum(dz)
  - mistake: overwrites dW for each sample instead of accumulating
    code: |
      import numpy as np

      def dense_backward(x, W, dz):
          dx = []
          db = 0
          for xi, di in zip(x, dz):
              dx.append(W.T @ di)
              dW = np.outer(di, xi)
              db = db + di
          return np.array(dx), dW, db
mlp_backward:
  right:
  - |
    import numpy as np

    def mlp_backward(x: np.ndarray, y: np.ndarray, weights: list[np.ndarray], biases: list[np.ndarray]) -> tuple[list[np.ndarray], list[np.ndarray]]:
        gw, gb = [], []

        def go(a, k):
            if k == len(weights):
                return 2 * (a - y) / a.size
            out = 1 / (1 + np.exp(-(weights[k] @ a + biases[k])))
            d = go(out, k + 1) * out * (1 - out)
            gw.insert(0, d[:, None] * a)
            gb.insert(0, d)
            return d @ weights[k]

        go(x, 0)
        return gw, gb
  - |
    import numpy as np

    def mlp_backward(x, y, weights, biases):
        Ws = [np.array(W) for W in weights]
        bs = [np.array(b) for b in biases]

        def loss():
            a = x
            for W, b in zip(Ws, bs):
                a = 1 / (1 + np.exp(-(W @ a + b)))
            return np.mean((a - y) ** 2)

        def numgrad(P, h=1e-5):
            G = np.zeros(P.shape)
            for i in np.ndindex(*P.shape):
                keep = P[i]
                P[i] = keep + h
                hi = loss()
                P[i] = keep - h
                lo = loss()
                P[i] = keep
                G[i] = (hi - lo) / (2 * h)
            return G

        return [numgrad(W) for W in Ws], [numgrad(b) for b in bs]
  - |
    import numpy as np

    class Layer:
        def __init__(self, W, b):
            self.W, self.b = W, b.reshape(-1, 1)

        def forward(self, a):
            self.inp = a
            self.out = 1 / (1 + np.exp(-self.W @ a - self.b))
            return self.out

        def backward(self, g):
            g = g * (self.out - self.out ** 2)
            self.gW, self.gb = g @ self.inp.T, g.ravel()
            return self.W.T @ g

    def mlp_backward(x, y, weights, biases):
        net = list(map(Layer, weights, biases))
        a = x.reshape(-1, 1)
        for m in net:
            a = m.forward(a)
        g = (a - y.reshape(-1, 1)) * 2 / len(y)
        for m in reversed(net):
            g = m.backward(g)
        return [m.gW for m in net], [m.gb for m in net]
  wrong:
  - mistake: differentiates the sum of squared errors, not the mean over outputs
    code: |
      import numpy as np

      def mlp_backward(x, y, weights, biases):
          A = [x]
          for W, b in zip(weights, biases):
              A.append(1 / (1 + np.exp(-(W @ A[-1] + b))))
          g = 2 * (A[-1] - y)
          dW, db = [], []
          for l in range(len(weights) - 1, -1, -1):
              d = g * A[l + 1] * (1 - A[l + 1])
              dW = [np.outer(d, A[l])] + dW
              db = [d] + db
              g = weights[l].T @ d
          return dW, db
  - mistake: passes activations to a sigmoid derivative that expects z, so the sigmoid is applied twice
    code: |
      import numpy as np

      def sigmoid(z):
          return 1 / (1 + np.exp(-z))

      def sigmoid_prime(z):
          return sigmoid(z) * (1 - sigmoid(z))

      def mlp_backward(x: np.ndarray, y: np.ndarray, weights: list[np.ndarray], biases: list[np.ndarray]) -> tuple[list[np.ndarray], list[np.ndarray]]:
          acts = [x]
          for W, b in zip(weights, biases):
              acts.append(sigmoid(W.dot(acts[-1]) + b))
          n = len(weights)
          nabla_w, nabla_b = [None] * n, [None] * n
          err = 2 * (acts[-1] - y) / len(y)
          for l in reversed(range(n)):
              nabla_b[l] = err * sigmoid_prime(acts[l + 1])
              nabla_w[l] = np.outer(nabla_b[l], acts[l])
              err = weights[l].T.dot(nabla_b[l])
          return nabla_w, nabla_b
  - mistake: sends the gradient back through W without multiplying by the sigmoid's slope first
    code: |
      import numpy as np

      def mlp_backward(x, y, weights, biases):
          tape = []
          a = x
          for W, b in zip(weights, biases):
              new = 1 / (1 + np.exp(-(W @ a + b)))
              tape.append((W, a, new))
              a = new
          da = 2 / len(y) * (a - y)
          gw, gb = [], []
          while tape:
              W, inp, out = tape.pop()
              dz = da * out * (1 - out)
              gw.append(np.outer(dz, inp))
              gb.append(dz)
              da = W.T @ da
          return gw[::-1], gb[::-1]
  - mistake: reverses the weight gradients but leaves the bias gradients last layer first
    code: |
      import numpy as np

      def mlp_backward(x, y, weights, biases):
          h = [x]
          for i in range(len(weights)):
              h += [1 / (1 + np.exp(-weights[i] @ h[i] - biases[i]))]
          g = 2 * (h[-1] - y) / y.size
          wg, bg = [], []
          for i in range(len(weights), 0, -1):
              g = g * h[i] * (1 - h[i])
              wg.append(np.outer(g, h[i - 1]))
              bg.append(g)
              g = g @ weights[i - 1]
          wg.reverse()
          bg.reverse
          return wg, bg
updates_per_epoch:
  right:
  - |
    updates_per_epoch=lambda n,batch_size:-(-n//batch_size)
  - |
    def updates_per_epoch(n: int, batch_size: int) -> int:
        return len(range(0, n, batch_size))
  - |
    def updates_per_epoch(n, batch_size):
        full, left = divmod(n, batch_size)
        if left > 0:
            full = full + 1
        return full

    print(updates_per_epoch(10, 4))
  wrong:
  - mistake: always adds one, even when the batch size divides n
    code: |
      def updates_per_epoch(n, batch_size):
          return n // batch_size + 1
  - mistake: floor-divides before taking the ceiling, dropping the short batch
    code: |
      import math

      def updates_per_epoch(n: int, batch_size: int) -> int:
          return math.ceil(n // batch_size)
  - mistake: rounds n/b + 0.5 as a ceiling, which overshoots for odd exact quotients
    code: |
      def updates_per_epoch(n, batch_size):
          return round(n / batch_size + 0.5)
  - mistake: counts each leftover sample as its own update
    code: |
      def updates_per_epoch(n, batch_size):
          whole = int(n / batch_size)
          extra = n % batch_size
          return whole + extra
minibatches:
  right:
  - |
    import numpy as np


    def minibatches(n, batch_size, rng):
        return np.split(rng.permutation(n), range(batch_size, n, batch_size))
  - |
    import numpy as np


    def minibatches(n, batch_size, rng):
        a = list(range(n))
        for i in range(n - 1, 0, -1):
            j = rng.integers(0, i + 1)
            a[i], a[j] = a[j], a[i]
        out = []
        while a:
            out.append(np.array(a[:batch_size]))
            del a[:batch_size]
        return out
  - |
    import numpy as np


    class Loader:
        def __init__(self, n, bs, gen):
            self.order = np.argsort(gen.random(n))
            self.bs = bs
        def __iter__(self):
            for s in range(0, len(self.order), self.bs):
                yield self.order[s:s + self.bs]

    def minibatches(n: int, batch_size: int, rng: np.random.Generator) -> list[np.ndarray]:
        return list(Loader(n, batch_size, rng))
  wrong:
  - mistake: array_split evens out the sizes instead of making full batches and one short one
    code: |
      import numpy as np


      def minibatches(n, batch_size, rng):
          count = int(np.ceil(n / batch_size))
          return np.array_split(rng.permutation(n), count)
  - mistake: adds an empty last batch when batch_size divides n
    code: |
      import numpy as np


      def minibatches(n, batch_size, rng):
          idx = np.arange(n)
          rng.shuffle(idx)
          return [idx[b * batch_size:(b + 1) * batch_size] for b in range(n // batch_size + 1)]
  - mistake: the hand-written shuffle excludes j = i (Sattolo), so some orders never occur
    code: |
      import numpy as np


      def minibatches(n: int, batch_size: int, rng: np.random.Generator) -> list[np.ndarray]:
          idx = np.arange(n)
          for i in range(n - 1, 0, -1):
              j = rng.integers(0, i)
              idx[i], idx[j] = idx[j], idx[i]
          return [idx[s:s + batch_size] for s in range(0, n, batch_size)]
  - mistake: rng.choice samples with replacement, so indices repeat
    code: |
      def minibatches(n, batch_size, rng):
          order = rng.choice(n, size=n)
          batches = []
          for start in range(0, n, batch_size):
              batches.append(order[start:start + batch_size])
          return batches
sgd_epoch:
  right:
  - |
    def sgd_epoch(x, y, w, batches, lr):
        for b in batches:
            w -= 2 * lr * (x[b] @ w - y[b]) @ x[b] / len(b)
        return w
  - |
    import numpy as np


    def sgd_epoch(x: np.ndarray, y: np.ndarray, w: np.ndarray, batches: list[np.ndarray], lr: float) -> np.ndarray:
        theta = [float(t) for t in w]
        D = len(theta)
        for batch in batches:
            g = [0.0] * D
            for i in batch:
                err = sum(theta[j] * x[i][j] for j in range(D)) - y[i]
                for j in range(D):
                    g[j] += 2 * err * x[i][j]
            theta = [theta[j] - lr * g[j] / len(batch) for j in range(D)]
        return np.array(theta)
  - |
    import numpy as np


    def sgd_epoch(x, y, w, batches, lr):
        W = w.reshape(-1, 1)
        for it, I in enumerate(batches):
            X = x[I, :]
            E = X @ W - y[I].reshape(-1, 1)
            print("iter", it, "mse", np.mean(E ** 2))
            W = W - lr * np.mean(2 * E * X, axis=0)[:, None]
        return W.ravel()
  wrong:
  - mistake: divides every batch by the size of the first, so the short batch is underweighted
    code: |
      def sgd_epoch(x, y, w, batches, lr):
          B = len(batches[0])
          for idx in batches:
              grad = 2 / B * x[idx].T @ (x[idx] @ w - y[idx])
              w = w - lr * grad
          return w
  - mistake: computes the predictions once before the loop, so the gradients are stale
    code: |
      import numpy as np


      def sgd_epoch(x: np.ndarray, y: np.ndarray, w: np.ndarray, batches: list[np.ndarray], lr: float) -> np.ndarray:
          error = x.dot(w) - y
          for b in batches:
              w = w - lr * 2 * x[b].T.dot(error[b]) / len(b)
          return w
  - mistake: never zeroes the gradient between batches
    code: |
      import numpy as np


      def sgd_epoch(x, y, w, batches, lr):
          grad = np.zeros_like(w)
          for batch in batches:
              for i in batch:
                  grad += 2 * (w @ x[i] - y[i]) * x[i] / len(batch)
              w = w - lr * grad
          return w
  - mistake: drops the factor 2 and sums over the batch instead of averaging
    code: |
      import numpy as np


      def sgd_epoch(x, y, w, batches, lr):
          for b in batches:
              r = np.einsum('ij,j->i', x[b], w) - y[b]
              w = w - lr * np.einsum('i,ij->j', r, x[b])
          return w
numerical_hessian:
  right:
  - |
    from collections.abc import Callable
    import numpy as np


    def numerical_hessian(f: Callable[[np.ndarray], float], w: np.ndarray, h: float) -> np.ndarray:
        E = h * np.eye(len(w))
        return np.array([[f(w+a+b)-f(w+a-b)-f(w-a+b)+f(w-a-b) for b in E] for a in E]) / (4*h*h)
  - |
    import numpy as np


    def numerical_hessian(f, w, h):
        def at(*moves):
            p = w.copy()
            for axis, d in moves:
                p[axis] += d
            return f(p)
        n = w.size
        H = np.zeros((n, n))
        for i in range(n):
            H[i, i] = (at((i, h)) - 2 * at() + at((i, -h))) / h ** 2
            for j in range(i):
                s = at((i, h), (j, h)) - at((i, h), (j, -h)) - at((i, -h), (j, h)) + at((i, -h), (j, -h))
                H[i, j] = H[j, i] = s / (4 * h ** 2)
        return H
  - |
    import numpy as np


    def nabla(fun, p, h):
        return np.array([(fun(p + h * e) - fun(p - h * e)) / (2 * h) for e in np.identity(len(p))])

    def numerical_hessian(f, w, h):
        return nabla(lambda p: nabla(f, p, h), w, h)
  wrong:
  - mistake: assigns rather than adds the steps, so on the diagonal the second step overwrites the first
    code: |
      from collections.abc import Callable
      import numpy as np


      def numerical_hessian(f: Callable[[np.ndarray], float], w: np.ndarray, h: float) -> np.ndarray:
          n = len(w)
          H = np.zeros((n, n))
          for i in range(n):
              for j in range(n):
                  for si, sj in [(1, 1), (1, -1), (-1, 1), (-1, -1)]:
                      p = w.copy()
                      p[i] = w[i] + si * h
                      p[j] = w[j] + sj * h
                      H[i, j] += si * sj * f(p)
          return H / (4 * h * h)
  - mistake: 'missing brackets: divides by 4 and then multiplies by h squared'
    code: |
      import numpy as np


      def numerical_hessian(f, w, h):
          I = np.eye(len(w)) * h
          rows = []
          for a in I:
              rows.append([(f(w+a+b) - f(w+a-b) - f(w-a+b) + f(w-a-b)) / 4 * h**2 for b in I])
          return np.array(rows)
  - mistake: mirrors the triangle with H + H.T, which doubles the diagonal
    code: |
      import numpy as np


      def numerical_hessian(f, w, h):
          n = len(w)
          S = h * np.eye(n)
          H = np.zeros((n, n))
          for i in range(n):
              for j in range(i, n):
                  a, b = S[i], S[j]
                  H[i][j] = (f(w+a+b) - f(w+a-b) - f(w-a+b) + f(w-a-b)) / (2*h)**2
          return H + H.T
  - mistake: uses forward differences instead of central ones
    code: |
      from collections.abc import Callable
      import numpy as np


      def numerical_hessian(f: Callable[[np.ndarray], float], w: np.ndarray, h: float) -> np.ndarray:
          steps = np.diag([h] * len(w))
          f0 = f(w)
          return np.array([[(f(w + a + b) - f(w + a) - f(w + b) + f0) / h**2 for b in steps] for a in steps])
taylor_estimate:
  right:
  - |
    def taylor_estimate(loss, grad, H, w0, w):
        return loss+(w-w0)@(grad+H@(w-w0)/2)
  - |
    def taylor_estimate(loss, grad, H, w0, w):
        est = loss
        n = len(w)
        for i in range(n):
            vi = w[i] - w0[i]
            est += vi * grad[i] + 0.5 * H[i][i] * vi * vi
            for j in range(i + 1, n):
                est += H[i][j] * vi * (w[j] - w0[j])  # symmetric, counted once
        return est
  - |
    import numpy as np


    def taylor_estimate(loss: float, grad: np.ndarray, H: np.ndarray, w0: np.ndarray, w: np.ndarray) -> float:
        v = np.matrix(w - w0).T
        g = np.matrix(grad).T
        Q = loss + v.T * g + 0.5 * v.T * np.matrix(H) * v
        return float(Q[0, 0])
  wrong:
  - mistake: the step is reversed (w0 - w), which flips the linear term
    code: |
      import numpy as np


      def taylor_estimate(loss, grad, H, w0, w):
          v = w0 - w
          return float(loss + np.inner(v, grad) + np.einsum('i,ij,j', v, H, v) / 2)
  - mistake: entrywise v * H * v does not form the quadratic form
    code: |
      import numpy as np


      def taylor_estimate(loss, grad, H, w0, w):
          v = w - w0
          return loss + np.sum(v.T * grad) + 0.5 * np.sum(v.T * H * v)
  - mistake: the quadratic term uses w instead of the step
    code: |
      import numpy as np


      def taylor_estimate(loss: float, grad: np.ndarray, H: np.ndarray, w0: np.ndarray, w: np.ndarray) -> float:
          first = np.dot(w - w0, grad)
          second = 0.5 * np.dot(w, np.dot(H, w))
          return loss + first + second
  - mistake: sums only the upper triangle but keeps the half, so cross terms are halved
    code: |
      def taylor_estimate(loss, grad, H, w0, w):
          d = w - w0
          quad = 0
          for i in range(len(d)):
              for j in range(i, len(d)):
                  quad += d[i] * H[i, j] * d[j]
          return loss + d @ grad + quad / 2
classify_critical_point:
  right:
  - |
    import numpy as np

    def classify_critical_point(H, tol):
        lo, hi = np.linalg.eigvalsh(H)[[0, -1]]
        return "minimum" if lo > tol else "maximum" if hi < -tol else "saddle" if lo < -tol and hi > tol else "undecided"
  - |
    import numpy as np

    def classify_critical_point(H, tol):
        D, V = np.linalg.eig(H)
        npos = 0; nneg = 0
        for k in range(len(D)):
            if D[k].real > tol:
                npos = npos + 1
            elif D[k].real < -tol:
                nneg = nneg + 1
        print("positive:", npos, "negative:", nneg)
        if npos == len(D):
            return 'minimum'
        if nneg == len(D):
            return 'maximum'
        if npos > 0 and nneg > 0:
            return 'saddle'
        return 'undecided'
  - |
    import numpy as np

    NAMES = {(1,): "minimum", (-1,): "maximum", (-1, 1): "saddle", (-1, 0, 1): "saddle"}

    def classify_critical_point(H, tol):
        ev = np.linalg.eigh(H)[0]
        ev[abs(ev) <= tol] = 0
        return NAMES.get(tuple(sorted({int(s) for s in np.sign(ev)})), "undecided")
  wrong:
  - mistake: any zero eigenvalue gives undecided, even when both signs are present
    code: |
      import numpy as np

      def classify_critical_point(H, tol):
          e = np.linalg.eigvalsh(H)
          if any(abs(e) <= tol):
              return "undecided"
          elif all(e > 0):
              return "minimum"
          elif all(e < 0):
              return "maximum"
          else:
              return "saddle"
  - mistake: tests negativity with < tol instead of < -tol
    code: |
      import numpy as np

      def classify_critical_point(H, tol):
          lam = np.linalg.eigvalsh(H)
          pos, neg = lam > tol, lam < tol
          if pos.all(): return "minimum"
          if neg.all(): return "maximum"
          if pos.any() and neg.any(): return "saddle"
          return "undecided"
  - mistake: applies the 2x2 determinant test to matrices of any size
    code: |
      import numpy as np

      def classify_critical_point(H, tol):
          D = np.linalg.det(H)
          if D > tol:
              return "minimum" if H[0, 0] > 0 else "maximum"
          if D < -tol:
              return "saddle"
          return "undecided"
  - mistake: an eigenvalue whose size is exactly tol is not counted as zero
    code: |
      import numpy as np

      def sign(v, tol):
          if abs(v) < tol:
              return 0
          return 1 if v > 0 else -1

      def classify_critical_point(H, tol):
          s = [sign(v, tol) for v in np.linalg.eigvalsh(H)]
          if 1 in s and -1 in s:
              return "saddle"
          if 0 in s:
              return "undecided"
          return "minimum" if s[0] == 1 else "maximum"
escape_direction:
  right:
  - |
    import numpy as np
    def escape_direction(H):l,V=np.linalg.eigh(H);return V[:,0]*(l[0]<0)
  - |
    import numpy as np

    def escape_direction(H):
        vals, vecs = np.linalg.eigh(H)
        for k in reversed(range(len(vals))):
            u = -vecs[:, k]
            if u @ H @ u < -1e-9:
                print("found one with eigenvalue", vals[k])
                return u
        return np.array([0] * len(H))
  - |
    import numpy as np

    def escape_direction(H):
        # any mix of the downhill eigenvectors is downhill too
        lam, Q = np.linalg.eigh(H)
        if not (lam < 0).any():
            return np.zeros(H.shape[0])
        u = Q @ np.minimum(lam, 0)
        return u / np.sqrt(np.einsum("i,i", u, u))
  wrong:
  - mistake: takes a row of the eigenvector matrix instead of a column
    code: |
      import numpy as np

      def escape_direction(H):
          values, vectors = np.linalg.eigh(H)
          for value, vector in zip(values, vectors):
              if value < 0:
                  return vector
          return np.zeros(len(H))
  - mistake: assumes np.linalg.eig sorts its eigenvalues
    code: |
      import numpy as np

      def escape_direction(H):
          D, V = np.linalg.eig(H)
          if D[0] < 0:  # smallest comes first
              return V[:, 0]
          return np.zeros(H.shape[0])
  - mistake: treats a zero eigenvalue as an escape direction
    code: |
      import numpy as np

      def escape_direction(H):
          w, v = np.linalg.eigh(H)
          if np.all(w > 0):
              return np.zeros_like(w)
          return v[:, w.argmin()]
  - mistake: 'two mistakes: only tries the coordinate axes, and the fallback is a zero matrix instead of a vector'
    code: |
      import numpy as np

      def escape_direction(H):
          for u in np.eye(len(H)):
              if u.dot(H).dot(u) < 0:
                  return u
          return np.zeros_like(H)
minimum_ratio:
  right:
  - |
    import numpy as np
    minimum_ratio=lambda H,tol:(np.linalg.eigvalsh(H)>tol).mean()
  - |
    import numpy as np

    def minimum_ratio(H, tol):
        good = 0
        total = 0
        for ev in np.linalg.eigvals(H).real:
            total += 1
            if ev > tol:
                good += 1
        print(good, "out of", total)
        return good / total
  - |
    from bisect import bisect_right
    import numpy as np

    def minimum_ratio(H: np.ndarray, tol: float) -> float:
        spectrum = sorted(np.linalg.eigh(H)[0].tolist())
        return 1 - bisect_right(spectrum, tol) / len(spectrum)
  wrong:
  - mistake: takes len of the tuple from np.where, which is always 1
    code: |
      import numpy as np

      def minimum_ratio(H, tol):
          e = np.linalg.eigvalsh(H)
          return len(np.where(e > tol)) / len(e)
  - mistake: uses singular values, so negative eigenvalues count as positive
    code: |
      import numpy as np

      def minimum_ratio(H, tol):
          U, S, Vt = np.linalg.svd(H)
          return np.count_nonzero(S > tol) / S.size
  - mistake: leaves near-zero eigenvalues out of the denominator
    code: |
      import numpy as np

      def minimum_ratio(H, tol):
          eigs = np.linalg.eigvalsh(H)
          pos = len([e for e in eigs if e > tol])
          neg = len([e for e in eigs if e < -tol])
          if pos == 0:
              return 0.0
          return pos / (pos + neg)
  - mistake: 'two mistakes: ignores tol, and divides by the number of matrix entries'
    code: |
      import numpy as np

      def minimum_ratio(H, tol):
          return float(sum(np.linalg.eigvalsh(H) > 0) / H.size)
momentum_step:
  right:
  - |
    import numpy as np

    def momentum_step(w, v, grad, lr, beta):
        v *= beta
        v -= lr * grad
        w += v
        return w, v
  - |
    import numpy as np
    def momentum_step(w,v,grad,lr,beta):return w+(u:=beta*v-lr*grad),u
  - |
    import numpy as np

    def momentum_step(w, v, grad, lr, beta):
        w2 = np.zeros(w.shape, dtype=np.float32)
        v2 = np.zeros(v.shape, dtype=np.float32)
        for i in np.ndindex(*w.shape):
            speed = beta * v[i] - lr * grad[i]
            v2[i] = speed
            w2[i] = w[i] + speed
        return (w2, v2)
  wrong:
  - mistake: simultaneous assignment moves the weights by the old velocity
    code: |
      import numpy as np

      def momentum_step(w, v, grad, lr, beta):
          v, w = beta * v - lr * grad, w + v
          return w, v
  - mistake: uses the PyTorch convention v = beta*v + g, w -= lr*v
    code: |
      import numpy as np

      def momentum_step(w, v, grad, lr, beta):
          buf = v * beta + grad
          param = w - lr * buf
          return param, buf
  - mistake: returns the old velocity instead of the new one
    code: |
      import numpy as np

      def momentum_step(w, v, grad, lr, beta):
          v_new = beta * v - lr * grad
          w_new = w + v_new
          return w_new, v
  - mistake: 'two mistakes: scales the gradient by (1 - beta), and returns (v, w) in the wrong order'
    code: |
      import numpy as np

      def momentum_step(w, v, grad, lr, beta):
          v = beta * v - (1 - beta) * lr * grad
          w = w + v
          return v, w
nesterov_step:
  right:
  - |
    def nesterov_step(grad_fn, w, v, lr, beta):
        ahead = w + beta * v
        new_w = ahead - lr * grad_fn(ahead.copy())
        return new_w, new_w - w
  - |
    from collections.abc import Callable
    import numpy as np

    def nesterov_step(grad_fn: Callable[[np.ndarray], np.ndarray], w: np.ndarray, v: np.ndarray, lr: float, beta: float) -> tuple[np.ndarray, np.ndarray]:
        v *= beta
        v -= lr * grad_fn(w + v)
        w += v
        return w, v
  - |
    import numpy as np

    def nesterov_step(grad_fn, w, v, lr, beta):
        g = grad_fn(np.add(w, np.multiply(beta, v)))
        W, V = np.zeros(w.shape), np.zeros(v.shape)
        for i in np.ndindex(w.shape):
            V[i] = beta * v[i] - lr * g[i]
            W[i] = w[i] + V[i]
        return (W, V)
  wrong:
  - mistake: looks ahead in the wrong direction, at w - beta*v
    code: |
      def nesterov_step(grad_fn, w, v, lr, beta):
          v = beta * v - lr * grad_fn(w - beta * v)
          return w + v, v
  - mistake: simultaneous assignment moves w by the old velocity
    code: |
      from collections.abc import Callable
      import numpy as np

      def nesterov_step(grad_fn: Callable[[np.ndarray], np.ndarray], w: np.ndarray, v: np.ndarray, lr: float, beta: float) -> tuple[np.ndarray, np.ndarray]:
          w, v = w + v, beta * v - lr * grad_fn(w + beta * v)
          return w, v
  - mistake: the look-ahead aliases w, so the momentum is added to the weights twice
    code: |
      def nesterov_step(grad_fn, w, v, lr, beta):
          look = w
          look += beta * v
          v = beta * v - lr * grad_fn(look)
          return w + v, v
  - mistake: uses the PyTorch form, with the gradient at w and a velocity of accumulated gradients
    code: |
      def nesterov_step(grad_fn, w, v, lr, beta):
          g = grad_fn(w)
          buf = beta * v + g
          return w - lr * (g + beta * buf), buf
adagrad_step:
  right:
  - |
    def adagrad_step(w,s,grad,lr,eps):return w-lr*grad*((t:=s+grad*grad)+eps)**-.5,t
  - |
    import numpy as np

    def adagrad_step(w: np.ndarray, s: np.ndarray, grad: np.ndarray, lr: float, eps: float) -> tuple[np.ndarray, np.ndarray]:
        s += np.square(grad)
        std = np.sqrt(s)
        std += eps
        w -= lr * grad / std
        return w, s
  - |
    import math
    import numpy as np

    def adagrad_step(w, s, grad, lr, eps):
        ws, ss = [], []
        for wi, si, g in zip(w.flatten(), s.flatten(), grad.flatten()):
            si = si + g ** 2
            ss.append(si)
            ws.append(wi - lr * g / (math.sqrt(si) + eps))
        return np.array(ws).reshape(w.shape), np.array(ss).reshape(w.shape)
  wrong:
  - mistake: divides by the old sum, before the current gradient is added
    code: |
      import numpy as np

      def adagrad_step(w, s, grad, lr, eps):
          return w - lr * grad / (np.sqrt(s) + eps), s + grad ** 2
  - mistake: leaves out eps, so a zero gradient with s = 0 gives NaN
    code: |
      import numpy as np

      def adagrad_step(w: np.ndarray, s: np.ndarray, grad: np.ndarray, lr: float, eps: float) -> tuple[np.ndarray, np.ndarray]:
          s = s + grad * grad
          return w - lr * grad / s ** 0.5, s
  - mistake: adds the squared norm of the whole gradient to every entry
    code: |
      import numpy as np

      def adagrad_step(w, s, grad, lr, eps):
          G = s + np.vdot(grad, grad)
          rate = lr / (np.sqrt(G) + eps)
          return w - rate * grad, G
  - mistake: writes **1/2 for the root, which halves s instead
    code: |
      def adagrad_step(w, s, grad, lr, eps):
          s_new = s + grad**2
          w_new = w - lr * grad / (s_new**1/2 + eps)
          return w_new, s_new
adagrad_mean_step:
  right:
  - |
    import numpy as np

    def adagrad_mean_step(w: np.ndarray, s: np.ndarray, grad: np.ndarray, t: int, lr: float, eps: float) -> tuple[np.ndarray, np.ndarray]:
        total = s + grad ** 2
        return w - lr * grad / np.sqrt(total / t + eps), total
  - |
    import math

    def adagrad_mean_step(w, s, grad, t, lr, eps):
        w, s = w.copy(), s.copy()
        for k in range(w.size):
            g = grad.flat[k]
            s.flat[k] += g * g
            sigma = math.sqrt(s.flat[k] / t)
            w.flat[k] -= lr * g / (sigma + eps)
        return w, s
  - |
    import numpy as np

    def adagrad_mean_step(w, s, grad, t, lr, eps):
        root = np.hypot(np.sqrt(s), grad)
        σ = root / t ** .5
        return w - lr / (σ + eps) * grad, root ** 2
  wrong:
  - mistake: returns the mean of the squares rather than their sum
    code: |
      import numpy as np

      def adagrad_mean_step(w, s, grad, t, lr, eps):
          s = (s + grad ** 2) / t
          w = w - lr * grad / (np.sqrt(s) + eps)
          return w, s
  - mistake: divides by t + 1 as if steps counted from 0
    code: |
      import numpy as np

      def adagrad_mean_step(w: np.ndarray, s: np.ndarray, grad: np.ndarray, t: int, lr: float, eps: float) -> tuple[np.ndarray, np.ndarray]:
          s = s + np.power(grad, 2)
          sigma = np.sqrt(s / (t + 1))
          return w - lr * grad / (sigma + eps), s
  - mistake: also decays the rate by sqrt(t), which turns it into ordinary Adagrad
    code: |
      import math
      import numpy as np

      def adagrad_mean_step(w, s, grad, t, lr, eps):
          acc = s + grad * grad
          eta_t = lr / math.sqrt(t)
          return w - eta_t * grad / (np.sqrt(acc / t) + eps), acc
  - mistake: divides by t outside the root, and adds eps outside the fraction
    code: |
      import numpy as np

      def adagrad_mean_step(w, s, grad, t, lr, eps):
          s = s + grad ** 2
          rms = np.sqrt(s) / t
          return w - lr * grad / rms + eps, s
rmsprop_step:
  right:
  - |
    import numpy as np

    def lerp(start, end, weight):
        return start + weight * (end - start)

    def rmsprop_step(w: np.ndarray, s: np.ndarray, grad: np.ndarray, lr: float, rho: float, eps: float) -> tuple[np.ndarray, np.ndarray]:
        square_avg = lerp(s, grad ** 2, 1 - rho)
        return w - lr * grad / (square_avg ** 0.5 + eps), square_avg
  - |
    import math
    import numpy as np

    def rmsprop_step(w, s, grad, lr, rho, eps):
        def one(wi, si, g):
            si = rho * si + (1 - rho) * g * g
            return wi - lr * g / math.sqrt(si + eps), si
        return np.vectorize(one, otypes=[float, float])(w, s, grad)
  - |
    import numpy as np

    def rmsprop_step(w, s, grad, lr, rho, eps):
        w, s, g = (np.array(t, dtype=np.float32) for t in (w, s, grad))
        s *= rho
        s += (1 - rho) * g * g
        w -= lr * g / (np.sqrt(s) + eps)
        return w, s
  wrong:
  - mistake: swaps rho and 1 - rho
    code: |
      import numpy as np

      def rmsprop_step(w, s, grad, lr, rho, eps):
          s = (1 - rho) * s + rho * grad ** 2
          return w - lr * grad / (np.sqrt(s) + eps), s
  - mistake: treats the first step specially, setting s to g squared when s is all zero
    code: |
      import numpy as np

      def rmsprop_step(w: np.ndarray, s: np.ndarray, grad: np.ndarray, lr: float, rho: float, eps: float) -> tuple[np.ndarray, np.ndarray]:
          if not s.any():
              s = grad ** 2
          else:
              s = rho * s + (1 - rho) * grad ** 2
          return w - lr * grad / (np.sqrt(s) + eps), s
  - mistake: squares (1 - rho) along with the gradient
    code: |
      import numpy as np

      def rmsprop_step(w, s, grad, lr, rho, eps):
          cache = rho * s + np.square((1 - rho) * grad)
          step = lr * grad / (np.sqrt(cache) + eps)
          return w - step, cache
  - mistake: uses the new average for the step but returns the old s
    code: |
      import numpy as np

      def rmsprop_step(w, s, grad, lr, rho, eps):
          s_new = rho * s + (1 - rho) * grad * grad
          w_new = w - lr * grad / (np.sqrt(s_new) + eps)
          return w_new, s
adam_step:
  right:
  - |
    import math
    import numpy as np

    def adam_step(w, m, v, grad, t, lr, beta1, beta2, eps):
        m *= beta1
        m += (1 - beta1) * grad
        v *= beta2
        v += (1 - beta2) * grad * grad
        step_size = lr * math.sqrt(1 - beta2 ** t) / (1 - beta1 ** t)
        w -= step_size * m / (np.sqrt(v) + eps)
        return w, m, v
  - |
    import numpy as np


    def lerp(old, new, beta):
        return new + beta * (old - new)

    def adam_step(w: np.ndarray, m: np.ndarray, v: np.ndarray, grad: np.ndarray, t: int, lr: float, beta1: float, beta2: float, eps: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        M = lerp(m, grad, beta1)
        V = lerp(v, np.square(grad), beta2)
        return w - lr * (M / (1 - pow(beta1, t))) / np.sqrt(V / (1 - pow(beta2, t)) + eps), M, V
  - |
    import numpy as np


    def adam_step(w, m, v, grad, t, lr, beta1, beta2, eps):
        nw, nm, nv = np.zeros(w.shape), np.zeros(w.shape), np.zeros(w.shape)
        for i in range(w.size):
            g = grad.flat[i]
            nm.flat[i] = beta1 * m.flat[i] + (1 - beta1) * g
            nv.flat[i] = beta2 * v.flat[i] + (1 - beta2) * g ** 2
            mh = nm.flat[i] / (1 - beta1 ** t)
            vh = nv.flat[i] / (1 - beta2 ** t)
            nw.flat[i] = w.flat[i] - lr * mh / (vh ** 0.5 + eps)
        return nw, nm, nv
  wrong:
  - mistake: returns the bias-corrected m and v
    code: |
      import numpy as np


      def adam_step(w, m, v, grad, t, lr, beta1, beta2, eps):
          m = (beta1 * m + (1 - beta1) * grad) / (1 - beta1 ** t)
          v = (beta2 * v + (1 - beta2) * grad ** 2) / (1 - beta2 ** t)
          return w - lr * m / (np.sqrt(v) + eps), m, v
  - mistake: advances t although the caller already has
    code: |
      import numpy as np


      def adam_step(w: np.ndarray, m: np.ndarray, v: np.ndarray, grad: np.ndarray, t: int, lr: float, beta1: float, beta2: float, eps: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
          t += 1
          exp_avg = beta1 * m + (1 - beta1) * grad
          exp_avg_sq = beta2 * v + (1 - beta2) * grad ** 2
          denom = np.sqrt(exp_avg_sq / (1 - beta2 ** t)) + eps
          return w - lr / (1 - beta1 ** t) * exp_avg / denom, exp_avg, exp_avg_sq
  - mistake: eps is added outside the fraction, so a zero gradient with zero state gives NaN
    code: |
      import numpy as np


      def adam_step(w, m, v, grad, t, lr, beta1, beta2, eps):
          m = beta1 * m + (1 - beta1) * grad
          v = beta2 * v + (1 - beta2) * grad ** 2
          m_hat = m / (1 - beta1 ** t)
          v_hat = v / (1 - beta2 ** t)
          w = w - lr * (m_hat / np.sqrt(v_hat) + eps)
          return w, m, v
  - mistake: the correction is (1 - beta)^t instead of 1 - beta^t
    code: |
      def adam_step(w, m, v, grad, t, lr, beta1, beta2, eps):
          m1 = m * beta1 + grad * (1 - beta1)
          v1 = v * beta2 + grad * grad * (1 - beta2)
          a = m1 / (1 - beta1) ** t
          b = v1 / (1 - beta2) ** t
          return (w - lr * a / (b ** .5 + eps), m1, v1)
adam_descent:
  right:
  - |
    from collections.abc import Callable
    import numpy as np


    class Adam:
        def __init__(self, param, lr, betas, eps):
            self.p = np.array(param, dtype=float)
            self.lr, self.betas, self.eps = lr, betas, eps
            self.m = np.zeros_like(self.p)
            self.v = np.zeros_like(self.p)
            self.t = 0

        def step(self, g):
            b1, b2 = self.betas
            self.t += 1
            self.m = b1 * self.m + (1 - b1) * g
            self.v = b2 * self.v + (1 - b2) * g * g
            denom = np.sqrt(self.v / (1 - b2 ** self.t)) + self.eps
            self.p = self.p - self.lr * self.m / (1 - b1 ** self.t) / denom

    def adam_descent(grad_fn: Callable[[np.ndarray], np.ndarray], w: np.ndarray, steps: int, lr: float, beta1: float, beta2: float, eps: float) -> np.ndarray:
        opt = Adam(w, lr, (beta1, beta2), eps)
        for _ in range(steps):
            opt.step(grad_fn(opt.p))
        return opt.p
  - |
    def adam_descent(grad_fn, w, steps, lr, beta1, beta2, eps):
        m = v = 0
        p1 = p2 = 1.0
        while steps > 0:
            g = grad_fn(w)
            p1 *= beta1
            p2 *= beta2
            m = m + (1 - beta1) * (g - m)
            v = v + (1 - beta2) * (g ** 2 - v)
            w = w - lr * (1 - p2) ** .5 / (1 - p1) * m / (v ** .5 + eps)
            steps -= 1
        return w
  - |
    import numpy as np


    def adam_descent(grad_fn, w, steps, lr, beta1, beta2, eps):
        m, v = np.zeros((2,) + w.shape)
        for k in range(steps):
            g = grad_fn(w)
            m[...] = beta1 * m + (1 - beta1) * g
            v[...] = beta2 * v + (1 - beta2) * g ** 2
            w -= lr * (m / (1 - beta1 ** (k + 1))) / (np.sqrt(v / (1 - beta2 ** (k + 1))) + eps)
        return w

    if __name__ == "__main__":
        print(adam_descent(lambda w: 2 * w, np.array([1., -2.]), 2, .1, .9, .99, 1e-8))
  wrong:
  - mistake: range(1, steps) makes one update too few
    code: |
      from collections.abc import Callable
      import numpy as np


      def adam_descent(grad_fn: Callable[[np.ndarray], np.ndarray], w: np.ndarray, steps: int, lr: float, beta1: float, beta2: float, eps: float) -> np.ndarray:
          m = v = 0.0
          for t in range(1, steps):
              g = grad_fn(w)
              m = beta1 * m + (1 - beta1) * g
              v = beta2 * v + (1 - beta2) * g ** 2
              w = w - lr * (m / (1 - beta1 ** t)) / (np.sqrt(v / (1 - beta2 ** t)) + eps)
          return w
  - mistake: m and v are the same array and are updated in place
    code: |
      import numpy as np


      def adam_descent(grad_fn, w, steps, lr, beta1, beta2, eps):
          m = v = np.zeros_like(w)
          for t in range(1, steps + 1):
              g = grad_fn(w)
              m *= beta1
              m += (1 - beta1) * g
              v *= beta2
              v += (1 - beta2) * g ** 2
              w = w - lr * (m / (1 - beta1 ** t)) / (np.sqrt(v / (1 - beta2 ** t)) + eps)
          return w
  - mistake: folds the corrections into lr by overwriting it, so they compound across steps
    code: |
      import numpy as np


      def adam_descent(grad_fn, w, steps, lr, beta1, beta2, eps):
          m = np.zeros(w.shape)
          v = np.zeros(w.shape)
          for t in range(1, steps + 1):
              g = grad_fn(w)
              m = beta1 * m + (1 - beta1) * g
              v = beta2 * v + (1 - beta2) * g * g
              lr = lr * np.sqrt(1 - beta2 ** t) / (1 - beta1 ** t)
              w = w - lr * m / (np.sqrt(v) + eps)
          return w
  - mistake: returns a variable set only inside the loop, so steps = 0 crashes
    code: |
      from collections.abc import Callable
      import numpy as np


      def adam_descent(grad_fn: Callable[[np.ndarray], np.ndarray], w: np.ndarray, steps: int, lr: float, beta1: float, beta2: float, eps: float) -> np.ndarray:
          mom, sq = 0 * w, 0 * w
          for t in range(1, steps + 1):
              g = grad_fn(w)
              mom = beta1 * mom + (1 - beta1) * g
              sq = beta2 * sq + (1 - beta2) * g ** 2
              w_new = w - lr * mom / (1 - beta1 ** t) / (np.sqrt(sq / (1 - beta2 ** t)) + eps)
              w = w_new
          return w_new
exponential_decay:
  right:
  - |
    def exponential_decay(lr, gamma, epoch):
        rate = lr
        e = 1
        while e < epoch:
            rate = rate * gamma
            e = e + 1
        return rate
  - |
    import math

    def exponential_decay(lr, gamma, epoch):
        return lr * math.exp((epoch - 1) * math.log(gamma))
  - |
    import numpy as np


    def exponential_decay(lr: float, gamma: float, epoch: int) -> float:
        schedule = np.cumprod([lr] + [gamma] * (epoch - 1))
        return float(schedule[-1])
  wrong:
  - mistake: counts epochs from 0, so it decays once too often
    code: |
      import numpy as np


      def exponential_decay(lr, gamma, epoch):
          return lr * np.power(gamma, epoch)
  - mistake: uses gamma as the constant of a continuous exponential decay
    code: |
      import math

      def exponential_decay(lr, gamma, epoch):
          return lr * math.exp(-gamma * (epoch - 1))
  - mistake: rounds to 6 decimals, which destroys small rates
    code: |
      def exponential_decay(lr: float, gamma: float, epoch: int) -> float:
          for _ in range(epoch - 1):
              lr *= gamma
          return round(lr, 6)
  - mistake: the loop restarts from lr every time, so at most one decay is applied
    code: |
      def exponential_decay(lr, gamma, epoch):
          current = lr
          for i in range(1, epoch):
              current = lr * gamma
          return current
step_decay:
  right:
  - |
    def step_decay(lr, gamma, period, epoch):
        return lr*gamma**(~-epoch//period)
  - |
    def step_decay(lr: float, gamma: float, period: int, epoch: int) -> float:
        for finished in range(1, epoch):
            if finished % period == 0:
                lr *= gamma
        return lr
  - |
    import math

    def step_decay(lr, gamma, period, epoch):
        stage = math.ceil(epoch / period)
        return lr * math.pow(gamma, stage - 1)

    print(step_decay(0.1, 0.5, 10, 25))
  wrong:
  - mistake: epoch // period decays one epoch early, on the last epoch of each period
    code: |
      import numpy as np


      def step_decay(lr, gamma, period, epoch):
          drops = int(np.floor(epoch / period))
          return lr * gamma ** drops
  - mistake: true division makes the decay smooth instead of stepped
    code: |
      def step_decay(lr: float, gamma: float, period: int, epoch: int) -> float:
          k = (epoch - 1) / period
          return lr * gamma ** k
  - mistake: 'missing brackets: floor-divides the power instead of the exponent'
    code: |
      def step_decay(lr, gamma, period, epoch):
          return lr * gamma ** (epoch - 1) // period
  - mistake: tests e % period == 1, which never holds for period 1
    code: |
      def step_decay(lr, gamma, period, epoch):
          rate = lr
          for e in range(2, epoch + 1):
              if e % period == 1:
                  rate *= gamma
          return rate
cosine_decay:
  right:
  - |
    from math import cos, pi
    def cosine_decay(lr_max,lr_min,period,epoch):return lr_min+(lr_max-lr_min)*cos(pi/2*min(1,(epoch-1)/period))**2
  - |
    import numpy as np

    def cosine_decay(lr_max, lr_min, period, epoch):
        angles = np.linspace(0, np.pi, period + 1)
        table = lr_min + (lr_max - lr_min) * (1 + np.cos(angles)) / 2
        if epoch > len(table):
            return lr_min
        return table[epoch - 1]

    for e in range(1, 9):
        print(e, cosine_decay(0.5, 0.1, 6, e))
  - |
    import math

    class CosineAnnealingLR:
        def __init__(self, base_lr, T_max, eta_min):
            self.base_lr, self.T_max, self.eta_min = base_lr, T_max, eta_min

        def get_lr(self, last_epoch):
            if last_epoch >= self.T_max:
                return self.eta_min
            s = 0.5 + 0.5 * math.cos(math.pi * last_epoch / self.T_max)
            return s * self.base_lr + (1 - s) * self.eta_min

    def cosine_decay(lr_max, lr_min, period, epoch):
        return CosineAnnealingLR(lr_max, period, lr_min).get_lr(epoch - 1)
  wrong:
  - mistake: does not hold at lr_min, so the rate rises again after the period
    code: |
      import numpy as np

      def cosine_decay(lr_max, lr_min, period, epoch):
          gap = lr_max - lr_min
          return lr_min + gap * (1 + np.cos(np.pi * (epoch - 1) / period)) / 2
  - mistake: switches to lr_min one epoch early
    code: |
      import math

      def cosine_decay(lr_max, lr_min, period, epoch):
          if epoch >= period:
              return lr_min
          p = (epoch - 1) / period
          return lr_min + (1 + math.cos(math.pi * p)) / 2 * (lr_max - lr_min)
  - mistake: takes the share of lr_max instead of the gap
    code: |
      import numpy as np

      def cosine_decay(lr_max, lr_min, period, epoch):
          p = np.clip((epoch - 1) / period, 0, 1)
          share = (1 + np.cos(np.pi * p)) / 2
          return float(lr_min + share * lr_max)
  - mistake: 'two mistakes: counts epochs from 0, and leaves pi out of the cosine'
    code: |
      from math import cos

      def cosine_decay(lr_max, lr_min, period, epoch):
          if epoch > period:
              return lr_min
          return lr_min + 0.5 * (lr_max - lr_min) * (1 + cos(epoch / period))
reduce_on_plateau:
  right:
  - |
    import numpy as np

    class ReduceLROnPlateau:
        def __init__(self, lr, factor, patience, min_lr):
            self.lr, self.factor, self.patience, self.min_lr = lr, factor, patience, min_lr
            self.best = None
            self.num_bad_epochs = 0

        def step(self, metric):
            if self.best is None or metric < self.best:
                self.best = metric
                self.num_bad_epochs = 0
            else:
                self.num_bad_epochs += 1
            if self.num_bad_epochs == self.patience:
                self.lr = max(self.lr * self.factor, self.min_lr)
                self.num_bad_epochs = 0
            return self.lr

    def reduce_on_plateau(val_losses, lr, factor, patience, min_lr):
        sched = ReduceLROnPlateau(lr, factor, patience, min_lr)
        return [sched.step(v) for v in val_losses]
  - |
    import numpy as np

    def reduce_on_plateau(val_losses, lr, factor, patience, min_lr):
        rates = []
        last_event = 0
        for i in range(len(val_losses)):
            if np.all(val_losses[i] < val_losses[:i]):
                last_event = i
            elif i - last_event == patience:
                lr = lr * factor
                if lr < min_lr:
                    lr = min_lr
                last_event = i
                print("epoch", i + 1, "rate is now", lr)
            rates.append(lr)
        return rates
  - |
    import numpy as np

    def reduce_on_plateau(val_losses, lr, factor, patience, min_lr):
        L = np.asarray(val_losses)
        k = np.arange(L.size)
        better = np.r_[True, L[1:] < np.minimum.accumulate(L)[:-1]]
        since = k - np.maximum.accumulate(k * better)
        cuts = np.cumsum((since > 0) & (since % patience == 0))
        return np.maximum(lr * float(factor) ** cuts, min_lr).tolist()
  wrong:
  - mistake: waits until the count exceeds patience, as PyTorch does
    code: |
      import numpy as np

      def reduce_on_plateau(val_losses, lr, factor, patience, min_lr):
          best, bad, out = np.inf, 0, []
          for loss in val_losses:
              bad = 0 if loss < best else bad + 1
              best = min(best, loss)
              if bad > patience:
                  lr, bad = max(min_lr, lr * factor), 0
              out.append(lr)
          return out
  - mistake: compares with the previous epoch instead of the best so far
    code: |
      def reduce_on_plateau(val_losses, lr, factor, patience, min_lr):
          lrs = [lr]
          count = 0
          for i in range(1, len(val_losses)):
              if val_losses[i] < val_losses[i - 1]:
                  count = 0
              else:
                  count += 1
                  if count == patience:
                      lr = max(lr * factor, min_lr)
                      count = 0
              lrs.append(lr)
          return lrs
  - mistake: starts the best loss at 999, so losses in the thousands never improve
    code: |
      def reduce_on_plateau(val_losses, lr, factor, patience, min_lr):
          best = 999
          wait = 0
          answer = []
          for v in val_losses:
              if v < best:
                  best = v
                  wait = 0
              else:
                  wait = wait + 1
              if wait >= patience:
                  lr = max(lr * factor, min_lr)
                  wait = 0
              answer.append(lr)
          return answer
  - mistake: skips a cut that would go below min_lr instead of clamping to min_lr
    code: |
      import math

      def reduce_on_plateau(val_losses, lr, factor, patience, min_lr):
          record = math.inf
          lives = patience
          res = []
          for x in val_losses:
              if x < record:
                  record, lives = x, patience
              else:
                  lives -= 1
              if not lives:
                  if lr * factor >= min_lr:
                      lr *= factor
                  lives = patience
              res += [lr]
          return res
linear_warmup:
  right:
  - |
    import numpy as np
    def linear_warmup(lr, warmup, t): return np.interp(t, [0, warmup], [0, lr])
  - |
    def linear_warmup(lr, warmup, t):
        rate = 0.0
        i = 1
        while i <= t and i <= warmup:
            rate += lr / warmup
            i += 1
        return rate

    print(linear_warmup(0.1, 5, 2))
  - |
    import numpy as np

    def linear_warmup(lr: float, warmup: int, t: int) -> float:
        ramp = np.linspace(lr / warmup, lr, warmup, dtype=np.float32)
        try:
            return float(ramp[t - 1])
        except IndexError:
            return lr
  wrong:
  - mistake: counts updates from 0
    code: |
      def linear_warmup(lr, warmup, t):
          lr_lambda = lambda step: min(1.0, (step + 1) / warmup)
          return lr * lr_lambda(t)
  - mistake: divides by warmup - 1, which crashes when warmup is 1
    code: |
      def linear_warmup(lr, warmup, t):
          start = lr / warmup
          slope = (lr - start) / (warmup - 1)
          if t > warmup:
              return lr
          return start + slope * (t - 1)
  - mistake: caps the rate at 1 instead of at lr
    code: |
      def linear_warmup(lr, warmup, t): return min(lr * t / warmup, 1.0)
  - mistake: the ramp starts at 0 instead of lr / warmup
    code: |
      import numpy as np

      def linear_warmup(lr, warmup, t):
          if t >= warmup:
              return lr
          return np.linspace(0, lr, warmup)[t - 1]
warmup_cosine:
  right:
  - |
    import numpy as np

    def warmup_cosine(lr, warmup, total, t):
        up = np.arange(1, warmup + 1) / warmup
        down = (1 + np.cos(np.linspace(0, np.pi, total - warmup, endpoint=False))) / 2
        return lr * np.concatenate([up, down])[t - 1]
  - |
    from math import *
    def warmup_cosine(lr,warmup,total,t):return lr*(t/warmup if t<=warmup else cos(pi/2*(t-warmup-1)/(total-warmup))**2)
  - |
    import math

    def make_lambda(num_warmup_steps, num_training_steps):
        def fn(step):
            if step < num_warmup_steps:
                return float(step + 1) / num_warmup_steps
            progress = (step - num_warmup_steps) / max(1, num_training_steps - num_warmup_steps)
            return max(0.0, 0.5 * (1.0 + math.cos(math.pi * progress)))
        return fn

    def warmup_cosine(lr, warmup, total, t):
        return lr * make_lambda(warmup, total)(t - 1)

    if __name__ == "__main__":
        print([round(warmup_cosine(0.4, 4, 10, t), 3) for t in range(1, 11)])
  wrong:
  - mistake: counts the current update as finished, so p does not start at 0
    code: |
      import math

      def warmup_cosine(lr, warmup, total, t):
          if t <= warmup:
              return lr * t / warmup
          progress = (t - warmup) / (total - warmup)
          return 0.5 * lr * (1 + math.cos(math.pi * progress))
  - mistake: linspace includes the endpoint, so p reaches 1 at the last update
    code: |
      import numpy as np

      def warmup_cosine(lr, warmup, total, t):
          rates = [lr * (i + 1) / warmup for i in range(warmup)]
          for p in np.linspace(0, 1, total - warmup):
              rates.append(lr * (1 + np.cos(np.pi * p)) / 2)
          return rates[t - 1]
  - mistake: uses t < warmup, so the last warm-up update falls into the cosine branch with negative p
    code: |
      import numpy as np

      def warmup_cosine(lr, warmup, total, t):
          if (t < warmup):
              a = t / warmup;
          else:
              a = (1 + np.cos(np.pi * (t - warmup - 1) / (total - warmup))) / 2;
          return a * lr;
  - mistake: 'two mistakes: the warm-up starts from 0, and p is divided by total instead of the remaining updates'
    code: |
      from math import cos, pi

      def warmup_cosine(lr, warmup, total, t):
          done = t - 1
          if done < warmup:
              return lr * done / warmup
          return lr * (1 + cos(pi * (done - warmup) / total)) / 2
chain_factors:
  right:
  - |
    import numpy as np

    def chain_factors(weights: np.ndarray, slopes: np.ndarray) -> np.ndarray:
        return np.flip(np.multiply.accumulate(np.flip(weights * slopes)))
  - |
    import math
    import numpy as np

    def chain_factors(weights, slopes):
        return np.array([math.prod(weights[k:]) * math.prod(slopes[k:]) for k in range(len(weights))])
  - |
    import numpy as np

    def chain_factors(weights, slopes):
        n = len(weights)
        g = np.ones(n + 1)
        k = n
        while k > 0:
            k -= 1
            g[k] = g[k + 1] * slopes[k] * weights[k]
        return g[:n]
  wrong:
  - mistake: divides the full product by prefix products, giving NaN when a slope is 0
    code: |
      import numpy as np

      def chain_factors(weights, slopes):
          f = weights * slopes
          before = np.concatenate(([1.0], np.cumprod(f)[:-1]))
          return np.prod(f) / before
  - mistake: reverses the forward cumulative product instead of accumulating from the end
    code: |
      import numpy as np

      def chain_factors(weights: np.ndarray, slopes: np.ndarray) -> np.ndarray:
          return np.cumprod(weights * slopes)[::-1]
  - mistake: the backward loop stops before index 0, so the first entry stays 0
    code: |
      import numpy as np

      def chain_factors(weights, slopes):
          out = np.zeros(len(weights))
          run = 1
          for k in range(len(weights) - 1, 0, -1):
              run *= weights[k] * slopes[k]
              out[k] = run
          return out
  - mistake: leaves out each layer's own weight, giving derivatives for z rather than the layer's input
    code: |
      import numpy as np

      def chain_factors(weights, slopes):
          res = []
          for k in range(len(slopes)):
              res.append(np.prod(slopes[k:]) * np.prod(weights[k + 1:]))
          return np.array(res)
layer_gradient_norms:
  right:
  - |
    import math
    import numpy as np

    def layer_gradient_norms(x: np.ndarray, y: np.ndarray, weights: list[np.ndarray]) -> np.ndarray:
        acts = [x]
        for W in weights:
            acts.append(1 / (1 + np.exp(-acts[-1] @ W.T)))
        g = 2 * (acts[-1] - y) / y.size
        norms = np.zeros(len(weights))
        for k in reversed(range(len(weights))):
            g *= acts[k + 1] * (1 - acts[k + 1])
            norms[k] = math.hypot(*np.einsum('no,ni->oi', g, acts[k]).ravel())
            g = g @ weights[k]
        return norms
  - |
    import numpy as np

    def sigm(z):
        return 1 / (1 + np.exp(-z))

    def layer_gradient_norms(x, y, weights):
        totals = [0 * W for W in weights]
        for sample, target in zip(x, y):
            ins, zs = [], []
            a = sample
            for W in weights:
                ins.append(a)
                zs.append(W @ a)
                a = sigm(zs[-1])
            e = 2 * (a - target)
            for l in range(1, len(weights) + 1):
                e = e * sigm(zs[-l]) * sigm(-zs[-l])
                totals[-l] += np.outer(e, ins[-l])
                e = weights[-l].T @ e
        return np.array([np.sqrt((T ** 2).sum()) for T in totals]) / y.size
  - |
    import numpy as np

    def layer_gradient_norms(x, y, weights):
        def back(A, Ws):  # samples in columns
            if not Ws:
                return 2 * (A - y.T) / A.size, []
            H = 1 / (1 + np.exp(-Ws[0] @ A))
            G, later = back(H, Ws[1:])
            D = G * H * (1 - H)
            return Ws[0].T @ D, [np.linalg.norm(D @ A.T, 'fro')] + later
        result = np.array(back(x.T, list(weights))[1])
        print(result)
        return result
  wrong:
  - mistake: uses the spectral norm (ord=2) rather than the Frobenius norm
    code: |
      import numpy as np

      def layer_gradient_norms(x, y, weights):
          a = [x]
          for W in weights:
              a.append(1 / (1 + np.exp(-a[-1] @ W.T)))
          g = 2 * (a[-1] - y) / y.size
          out = []
          for i in range(len(weights))[::-1]:
              d = g * a[i + 1] * (1 - a[i + 1])
              out.insert(0, np.linalg.norm(d.T @ a[i], 2))
              g = d @ weights[i]
          return np.array(out)
  - mistake: averages the loss over samples only, not over all entries
    code: |
      import numpy as np

      def layer_gradient_norms(x: np.ndarray, y: np.ndarray, weights: list[np.ndarray]) -> np.ndarray:
          cache = []
          for W in weights:
              h = 1 / (1 + np.exp(-(x @ W.T)))
              cache.append((x, W, h))
              x = h
          up = 2 * (x - y) / len(y)
          norms = []
          for inp, W, h in cache[::-1]:
              dz = up * h * (1 - h)
              norms.append(np.sqrt(np.sum((dz.T @ inp) ** 2)))
              up = dz @ W
          return np.array(norms[::-1])
  - mistake: adds 1e-8 under the root, which swamps tiny norms
    code: |
      import numpy as np

      def layer_gradient_norms(x, y, weights):
          H = [x]
          for W in weights:
              H.append(1 / (1 + np.exp(-H[-1].dot(W.T))))
          delta = 2 * (H[-1] - y) / y.size
          r = np.empty(len(weights))
          for l in range(len(weights), 0, -1):
              delta = delta * H[l] * (1 - H[l])
              dW = delta.T.dot(H[l - 1])
              r[l - 1] = np.sqrt((dW * dW).sum() + 1e-8)
              delta = delta.dot(weights[l - 1])
          return r
  - mistake: measures the gradient for z rather than W, and lists the last layer first
    code: |
      import numpy as np

      def layer_gradient_norms(x, y, weights):
          outs = []
          a = x
          for W in weights:
              a = 1 / (1 + np.exp(-a @ W.T))
              outs.append(a)
          g = 2 * (a - y) / a.size
          ans = []
          for W, o in zip(reversed(weights), reversed(outs)):
              g = g * o * (1 - o)
              ans.append(np.linalg.norm(g))
              g = g @ W
          return np.array(ans)
xavier_init:
  right:
  - |
    import math
    import numpy as np

    def xavier_init(n_in: int, n_out: int, rng: np.random.Generator) -> np.ndarray:
        bound = math.sqrt(3 / n_in)
        return ((2 * rng.random((n_out, n_in)) - 1) * bound).astype(np.float32)
  - |
    import numpy as np

    def xavier_init(n_in, n_out, rng):
        W = []
        for neuron in range(n_out):
            W.append([rng.normal(0, n_in ** -0.5) for _ in range(n_in)])
        return np.array(W)
  - |
    xavier_init=lambda n_in,n_out,rng:rng.standard_normal((n_in,n_out)).T/n_in**.5
  wrong:
  - mistake: passes the variance as the standard deviation
    code: |
      def xavier_init(n_in, n_out, rng):
          return rng.normal(loc=0, scale=1 / n_in, size=(n_out, n_in))
  - mistake: uses the uniform bound 1/sqrt(n_in), so the variance is a third of the target
    code: |
      import numpy as np

      def xavier_init(n_in: int, n_out: int, rng: np.random.Generator) -> np.ndarray:
          k = 1 / np.sqrt(n_in)
          return rng.uniform(-k, k, (n_out, n_in))
  - mistake: uses Glorot's variance 2/(n_in + n_out)
    code: |
      import math

      def xavier_init(n_in, n_out, rng):
          limit = math.sqrt(6 / (n_in + n_out))
          return rng.uniform(low=-limit, high=limit, size=[n_out, n_in])
  - mistake: draws one row and repeats it, so all neurons are identical
    code: |
      import numpy as np

      def xavier_init(n_in, n_out, rng):
          row = rng.normal(0, np.sqrt(1 / n_in), n_in)
          return np.array([row] * n_out)
he_init:
  right:
  - |
    import math
    import numpy as np

    def kaiming_uniform_(tensor, generator, gain=math.sqrt(2)):
        bound = gain * math.sqrt(3 / tensor.shape[1])
        tensor[...] = generator.uniform(-bound, bound, tensor.shape)
        return tensor

    def he_init(n_in, n_out, rng):
        return kaiming_uniform_(np.empty((n_out, n_in)), rng)
  - |
    import math
    import numpy as np

    def he_init(n_in: int, n_out: int, rng: np.random.Generator) -> np.ndarray:
        # n v / 2 = 1
        W = rng.standard_normal(n_in * n_out, dtype=np.float32)
        W /= math.sqrt(n_in / 2)
        return W.reshape(n_out, n_in)
  - |
    import numpy as np

    def he_init(n_in, n_out, rng):
        v = 2.0 / n_in
        W = np.zeros((n_out, n_in))
        for j in range(n_in):
            W[:, j] = rng.normal(scale=v ** 0.5, size=n_out)
        return W

    if __name__ == '__main__':
        print(he_init(200, 100, np.random.default_rng(0)).var())
  wrong:
  - mistake: 'halves the variance instead of doubling it: 1/(2 n_in)'
    code: |
      import numpy as np

      def he_init(n_in, n_out, rng):
          v = 1 / (2 * n_in)
          return rng.normal(0, np.sqrt(v), (n_out, n_in))
  - mistake: scales by shape[0], which is n_out
    code: |
      import numpy as np

      def he_init(n_in: int, n_out: int, rng: np.random.Generator) -> np.ndarray:
          W = rng.standard_normal((n_out, n_in))
          fan_in = W.shape[0]
          return W * np.sqrt(2 / fan_in)
  - mistake: uses rng.random (uniform on 0 to 1) as if it were a standard normal
    code: |
      import math

      def he_init(n_in, n_out, rng):
          return rng.random((n_out, n_in)) * math.sqrt(2 / n_in)
  - mistake: puts the 2 outside the root, and returns shape (n_in, n_out)
    code: |
      import numpy as np

      def he_init(n_in, n_out, rng):
          std = 2 / np.sqrt(n_in)
          return std * rng.normal(size=(n_in, n_out))
residual_block:
  right:
  - |
    import numpy as np


    def residual_block(x: np.ndarray, W1: np.ndarray, b1: np.ndarray, W2: np.ndarray, b2: np.ndarray) -> np.ndarray:
        y = np.zeros_like(x)
        for n, sample in enumerate(x):
            hid = [max(t, 0.0) for t in W1.dot(sample) + b1]
            y[n] = sample + W2.dot(hid) + b2
        return y
  - |
    import numpy as np


    def residual_block(x, W1, b1, W2, b2):
        out = np.einsum('bf,hf->bh', x, W1) + b1
        out[out < 0] = 0
        out = np.einsum('bh,fh->bf', out, W2) + b2
        out += x
        return out
  - |
    import numpy as np


    def residual_block(x, W1, b1, W2, b2):
        X = x.T
        m = X.shape[1]
        Z = W1 @ X + np.tile(b1[:, None], (1, m))
        Y = X + W2 @ ((Z + abs(Z)) / 2) + np.tile(b2[:, None], (1, m))
        return Y.T
  wrong:
  - mistake: applies a ReLU after the addition, as in ResNet
    code: |
      import numpy as np


      def relu(t):
          return t.clip(min=0)

      def residual_block(x: np.ndarray, W1: np.ndarray, b1: np.ndarray, W2: np.ndarray, b2: np.ndarray) -> np.ndarray:
          identity = x
          out = relu(x @ W1.T + b1)
          out = out @ W2.T + b2
          return relu(out + identity)
  - mistake: np.max(z, 0) reduces over samples instead of being a ReLU
    code: |
      import numpy as np


      def residual_block(x, W1, b1, W2, b2):
          z = x @ W1.T + b1
          return x + np.max(z, 0) @ W2.T + b2
  - mistake: overwrites x, so the skip adds the hidden activations instead of the input
    code: |
      import numpy as np


      def residual_block(x, W1, b1, W2, b2):
          x = np.maximum(np.dot(x, W1.T) + b1, 0)
          x = x + np.dot(x, W2.T) + b2
          return x
  - mistake: adds b1 after the ReLU and leaves out b2
    code: |
      import numpy as np


      def residual_block(x: np.ndarray, W1: np.ndarray, b1: np.ndarray, W2: np.ndarray, b2: np.ndarray) -> np.ndarray:
          hidden = np.maximum(0, np.matmul(x, W1.T)) + b1
          return x + np.matmul(hidden, W2.T)
residual_backward:
  right:
  - |
    def residual_backward(grad_y, z, W1, W2):
        return grad_y+(grad_y@W2*(z>0))@W1
  - |
    import numpy as np


    def residual_backward(grad_y, z, W1, W2):
        rows = []
        for g, zz in zip(grad_y, z):
            J = np.eye(len(g)) + W2 @ np.diag(np.heaviside(zz, 0)) @ W1
            rows.append(J.T @ g)
        return np.vstack(rows)
  - |
    import numpy as np


    def residual_backward(grad_y: np.ndarray, z: np.ndarray, W1: np.ndarray, W2: np.ndarray) -> np.ndarray:
        S, F = grad_y.shape
        dx = grad_y.copy()
        for s in range(S):
            for k in range(z.shape[1]):
                if z[s, k] < 0:
                    continue
                dz = sum(grad_y[s, f] * W2[f, k] for f in range(F))
                dx[s] += dz * W1[k]
        return dx
  wrong:
  - mistake: adds 1 for the skip path instead of grad_y
    code: |
      import numpy as np


      def residual_backward(grad_y, z, W1, W2):
          dh = grad_y @ W2
          dz = np.where(z > 0, dh, 0)
          return 1 + dz @ W1
  - mistake: masks on the sign of the gradient instead of the sign of z
    code: |
      def residual_backward(grad_y, z, W1, W2):
          d = grad_y.dot(W2)
          d[d < 0] = 0
          return d.dot(W1) + grad_y
  - mistake: uses sign(z) as the ReLU derivative, which gives -1 for inactive units
    code: |
      import numpy as np


      def residual_backward(grad_y: np.ndarray, z: np.ndarray, W1: np.ndarray, W2: np.ndarray) -> np.ndarray:
          return grad_y + np.einsum('sf,fh,sh,hg->sg', grad_y, W2, np.sign(z), W1)
  - mistake: leaves out the skip path and averages over samples again
    code: |
      def residual_backward(grad_y, z, W1, W2):
          m = len(grad_y)
          dZ = (grad_y @ W2) * (z > 0).astype(float)
          dX = dZ @ W1 / m
          return dX
clip_by_norm:
  right:
  - |
    import numpy as np


    def clip_by_norm(grad, max_norm):
        return grad * (max_norm / max(max_norm, np.linalg.norm(grad)))
  - |
    import numpy as np
    import math

    def clip_by_norm(grad: np.ndarray, max_norm: float) -> np.ndarray:
        length = math.hypot(*grad.flatten())
        if length > max_norm:
            grad *= max_norm / length
        return grad
  - |
    import numpy as np


    def clip_by_norm(grad, max_norm):
        ss = 0
        for g in grad.flat:
            ss = ss + g * g
        nrm = ss ** 0.5
        if nrm <= max_norm:
            print("no clipping needed")
            return grad.copy()
        return np.array([g / nrm * max_norm for g in grad.flat]).reshape(grad.shape)
  wrong:
  - mistake: ord=2 is the spectral norm for a matrix
    code: |
      import numpy as np


      def clip_by_norm(grad, max_norm):
          n = np.linalg.norm(grad, 2)
          return grad * max_norm / n if n > max_norm else grad
  - mistake: normalises before rescaling, so an all-zero gradient gives NaN
    code: |
      import numpy as np


      def clip_by_norm(grad: np.ndarray, max_norm: float) -> np.ndarray:
          n = np.sqrt((grad ** 2).sum())
          direction = grad / n
          return direction * min(n, max_norm)
  - mistake: compares the squared norm with max_norm
    code: |
      import numpy as np


      def clip_by_norm(grad, max_norm):
          sq = np.sum(grad * grad)
          if sq > max_norm:
              return grad * max_norm / np.sqrt(sq)
          return grad
  - mistake: clips each row of a matrix separately
    code: |
      import numpy as np


      def clip_by_norm(grad, max_norm):
          norms = np.linalg.norm(grad, axis=-1, keepdims=True)
          return grad / np.maximum(1, norms / max_norm)
clip_by_global_norm:
  right:
  - |
    import numpy as np


    def clip_by_global_norm(grads: list[np.ndarray], max_norm: float) -> list[np.ndarray]:
        total_norm = np.linalg.norm([np.linalg.norm(g) for g in grads])
        if total_norm > max_norm:
            for g in grads:
                g *= max_norm / total_norm
        return grads
  - |
    import numpy as np


    def clip_by_global_norm(grads, max_norm):
        c = max(1, sum(np.vdot(g, g) for g in grads) ** .5 / max_norm)
        return [g / c for g in grads]
  - |
    import math
    import numpy as np

    def sumsq(item):
        if np.ndim(item) == 0:
            return float(item) ** 2
        return sum(sumsq(part) for part in item)

    def clip_by_global_norm(grads, max_norm):
        size = math.sqrt(sum(map(sumsq, grads)))
        factor = 1.0
        if size > max_norm:
            factor = max_norm / size
        result = []
        for arr in grads:
            result.append(np.multiply(arr, factor))
        return result
  wrong:
  - mistake: adds the norms of the arrays instead of their squares
    code: |
      import numpy as np


      def clip_by_global_norm(grads: list[np.ndarray], max_norm: float) -> list[np.ndarray]:
          total = sum(np.linalg.norm(g) for g in grads)
          if total <= max_norm:
              return grads
          return [g * max_norm / total for g in grads]
  - mistake: rebinds the loop variable, so nothing is scaled
    code: |
      import numpy as np


      def clip_by_global_norm(grads, max_norm):
          norm = np.sqrt(sum(np.sum(g ** 2) for g in grads))
          if norm > max_norm:
              for g in grads:
                  g = g * (max_norm / norm)
          return grads
  - mistake: recomputes the global norm after each array has been scaled, so the factors differ
    code: |
      import numpy as np


      def gnorm(gs):
          return np.linalg.norm(np.concatenate([g.ravel() for g in gs]))

      def clip_by_global_norm(grads, max_norm):
          out = list(grads)
          if gnorm(out) > max_norm:
              for i in range(len(out)):
                  out[i] = out[i] * max_norm / gnorm(out)
          return out
  - mistake: Python float division by a zero norm crashes on all-zero gradients
    code: |
      import numpy as np
      import math

      def clip_by_global_norm(grads: list[np.ndarray], max_norm: float) -> list[np.ndarray]:
          norm = math.sqrt(sum((g * g).sum() for g in grads))
          coef = min(1.0, float(max_norm) / norm)
          return [coef * g for g in grads]
three_way_split:
  right:
  - |
    import numpy as np
    def three_way_split(n,n_val,n_test,rng):v,t,r=np.split(rng.random(n).argsort(),[n_val,n_val+n_test]);return r,v,t
  - |
    import numpy as np

    def three_way_split(n, n_val, n_test, rng):
        hat = list(range(n))

        def draw(k):
            return np.array([hat.pop(rng.integers(len(hat))) for _ in range(k)], dtype=int)

        val = draw(n_val)
        test = draw(n_test)
        return np.array(hat), val, test
  - |
    import numpy as np

    def three_way_split(n, n_val, n_test, rng):
        labels = np.repeat([0, 1, 2], [n - n_val - n_test, n_val, n_test])
        rng.shuffle(labels)
        return tuple(np.flatnonzero(labels == k) for k in range(3))

    print(three_way_split(8, 2, 1, np.random.default_rng(0)))
  wrong:
  - mistake: negative slices break when n_test is 0
    code: |
      import numpy as np

      def three_way_split(n, n_val, n_test, rng):
          idx = rng.permutation(n)
          return idx[:-(n_val + n_test)], idx[-(n_val + n_test):-n_test], idx[-n_test:]
  - mistake: draws val and test independently, so they can overlap
    code: |
      import numpy as np

      def three_way_split(n, n_val, n_test, rng):
          val = rng.choice(n, n_val, replace=False)
          test = rng.choice(n, n_test, replace=False)
          train = np.setdiff1d(np.arange(n), np.union1d(val, test))
          return train, val, test
  - mistake: discards the result of rng.permutation, so nothing is shuffled
    code: |
      import numpy as np

      def three_way_split(n, n_val, n_test, rng):
          indices = np.arange(n)
          rng.permutation(indices)
          k = n - n_val - n_test
          return indices[:k], indices[k:k + n_val], indices[k + n_val:]
  - mistake: sorts the held-out indices before dividing them, so val always gets the lower ones
    code: |
      import numpy as np

      def three_way_split(n, n_val, n_test, rng):
          held = np.zeros(n, dtype=bool)
          held[rng.choice(n, size=n_val + n_test, replace=False)] = True
          rest = np.where(held)[0]
          return np.where(~held)[0], rest[:n_val], rest[n_val:]
polynomial_errors:
  right:
  - |
    import numpy as np

    def polynomial_errors(x_train, y_train, x_val, y_val, degree):
        A = np.vander(x_train, degree + 1)
        theta = np.linalg.pinv(A) @ y_train
        r1 = A @ theta - y_train
        r2 = np.vander(x_val, degree + 1) @ theta - y_val
        return r1 @ r1 / len(r1), r2 @ r2 / len(r2)
  - |
    import numpy as np

    def mse(coeffs, xs, ys):
        total = 0.0
        for x, y in zip(xs, ys):
            guess = 0.0
            for c in coeffs:
                guess = guess * x + c
            total += (guess - y) ** 2
        return total / len(xs)

    def polynomial_errors(x_train, y_train, x_val, y_val, degree):
        coeffs = np.polyfit(x_train, y_train, degree)
        print("coefficients", coeffs)
        return mse(coeffs, x_train, y_train), mse(coeffs, x_val, y_val)
  - |
    import numpy as np
    from numpy.polynomial import Polynomial

    def polynomial_errors(x_train, y_train, x_val, y_val, degree):
        model = Polynomial.fit(x_train, y_train, degree)
        return tuple(float(np.square(model(x) - y).mean()) for x, y in [(x_train, y_train), (x_val, y_val)])
  wrong:
  - mistake: reads polyfit's coefficients as lowest power first
    code: |
      import numpy as np

      def polynomial_errors(x_train, y_train, x_val, y_val, degree):
          c = np.polyfit(x_train, y_train, degree)
          f = lambda x: sum(c[k] * x ** k for k in range(degree + 1))
          return np.mean((f(x_train) - y_train) ** 2), np.mean((f(x_val) - y_val) ** 2)
  - mistake: divides the validation error by the size of the training set
    code: |
      import numpy as np

      def polynomial_errors(x_train, y_train, x_val, y_val, degree):
          m = len(x_train)
          p = np.poly1d(np.polyfit(x_train, y_train, degree))
          J_train = sum((p(x_train) - y_train) ** 2) / m
          J_val = sum((p(x_val) - y_val) ** 2) / m
          return J_train, J_val
  - mistake: takes the training error from polyfit's residuals, which are empty for an exact fit with degree + 1 points
    code: |
      import numpy as np

      def polynomial_errors(x_train, y_train, x_val, y_val, degree):
          c, res, *_ = np.polyfit(x_train, y_train, degree, full=True)
          return res[0] / x_train.size, np.mean((np.polyval(c, x_val) - y_val) ** 2)
  - mistake: 'two mistakes: builds powers only up to degree - 1, and returns the root of the MSE'
    code: |
      import numpy as np

      def polynomial_errors(x_train, y_train, x_val, y_val, degree):
          phi = lambda x: x[:, None] ** np.arange(degree)
          w = np.linalg.lstsq(phi(x_train), y_train, rcond=None)[0]
          err = lambda x, y: np.linalg.norm(phi(x) @ w - y) / np.sqrt(len(y))
          return err(x_train, y_train), err(x_val, y_val)
bias_variance:
  right:
  - |
    from statistics import fmean, pvariance

    def bias_variance(preds, truth):
        biases = []
        spreads = []
        for column, t in zip(preds.T.tolist(), truth):
            biases.append((fmean(column) - t) ** 2)
            spreads.append(pvariance(column))
        return fmean(biases), fmean(spreads)
  - |
    import numpy as np

    def bias_variance(preds, truth):
        # mse = bias^2 + variance
        err = preds - truth
        mse = np.einsum("ij,ij->", err, err) / err.size
        b2 = np.mean(err.mean(0) ** 2)
        return b2, mse - b2
  - |
    import numpy as np

    def bias_variance(preds, truth):
        M, P = preds.shape
        centre = np.ones(M) @ preds / M
        preds -= centre
        return np.linalg.norm(centre - truth) ** 2 / P, np.linalg.norm(preds, "fro") ** 2 / (M * P)
  wrong:
  - mistake: averages the bias over the points before squaring it
    code: |
      import numpy as np
      def bias_variance(preds, truth): return (preds.mean(0) - truth).mean() ** 2, preds.var(0).mean()
  - mistake: takes the variance over all entries instead of per point
    code: |
      import numpy as np

      def bias_variance(preds, truth):
          avg = np.average(preds, axis=0)
          squared_bias = np.average((avg - truth) ** 2)
          variance = np.var(preds)
          return squared_bias, variance
  - mistake: measures the variance about the truth instead of the mean prediction
    code: |
      def bias_variance(preds, truth):
          fits, points = preds.shape
          B = V = 0
          for j in range(points):
              m = sum(preds[:, j]) / fits
              B += (m - truth[j]) ** 2
              for i in range(fits):
                  V += (preds[i, j] - truth[j]) ** 2 / fits
          return B / points, V / points
  - mistake: 'two mistakes: absolute instead of squared bias, and variance with N - 1'
    code: |
      import numpy as np

      def bias_variance(preds, truth):
          bias = np.abs(preds.mean(axis=0) - truth)
          var = preds.var(axis=0, ddof=1)
          return bias.mean().item(), var.mean().item()
l2_penalty:
  right:
  - |
    import numpy as np
    l2_penalty=lambda w,lam:(lam*np.vdot(w,w),lam*(w+w))
  - |
    import numpy as np

    def l2_penalty(w, lam):
        total = 0
        grad = np.zeros(w.shape)
        for where, value in np.ndenumerate(w):
            total = total + pow(value, 2)
            grad[where] = 2 * lam * value
        print("penalty =", lam * total)
        return lam * total, grad
  - |
    import numpy as np

    def l2_penalty(w, lam):
        each = lambda v: lam * np.square(v)
        h = 1e-3
        return float(each(w).sum()), (each(w + h) - each(w - h)) / (2 * h)
  wrong:
  - mistake: norm(w, 2) is the spectral norm for a matrix
    code: |
      import numpy as np

      def l2_penalty(w, lam):
          return lam * np.linalg.norm(w, 2) ** 2, 2 * lam * w
  - mistake: built-in sum leaves a vector of column sums for a matrix
    code: |
      def l2_penalty(w, lam):
          penalty = lam * sum(w * w)
          grad = lam * 2 * w
          return (penalty, grad)
  - mistake: gradient lacks the factor 2
    code: |
      import numpy as np

      def l2_penalty(w, lam):
          weight_decay = lam * w
          return np.sum(weight_decay * w), weight_decay
  - mistake: squares w in place, so the gradient uses the squared weights
    code: |
      import numpy as np

      def l2_penalty(w, lam):
          sq = w
          sq **= 2
          return lam * sq.sum(), 2 * lam * w
l2_regularised_loss:
  right:
  - |
    import numpy as np

    def l2_regularised_loss(data_loss: float, layers: list[tuple[np.ndarray, np.ndarray]], lam: float) -> float:
        theta = np.concatenate([np.ravel(W) for W, _ in layers])
        return float(data_loss + lam * theta.dot(theta))
  - |
    def l2_regularised_loss(data_loss, layers, lam):
        pen = 0
        for layer in layers:
            for row in layer[0]:
                for w in row:
                    pen = pen + w * w
        return data_loss + pen * lam
  - |
    import numpy as np

    def l2_regularised_loss(data_loss, layers, lam):
        return sum((lam * np.trace(np.transpose(W) @ W) for W, b in layers), data_loss)
  wrong:
  - mistake: penalises the biases too
    code: |
      def l2_regularised_loss(data_loss, layers, lam):
          return data_loss + lam * sum((p ** 2).sum() for layer in layers for p in layer)
  - mistake: sums the layers' norms without squaring them
    code: |
      import numpy as np

      def l2_regularised_loss(data_loss: float, layers: list[tuple[np.ndarray, np.ndarray]], lam: float) -> float:
          reg = 0.0
          for W, b in layers:
              reg += np.linalg.norm(W)
          return data_loss + lam * reg
  - mistake: returns from inside the loop, so only the first layer is penalised
    code: |
      import numpy as np

      def l2_regularised_loss(data_loss, layers, lam):
          loss = data_loss
          for W, b in layers:
              loss += lam * np.sum(W * W)
              return loss
  - mistake: multiplies the running total by lam at every layer
    code: |
      import numpy as np

      def l2_regularised_loss(data_loss, layers, lam):
          penalty = 0
          for i in range(len(layers)):
              penalty += np.square(layers[i][0]).sum()
              penalty *= lam
          return data_loss + penalty
weight_decay_step:
  right:
  - |
    import numpy as np

    def weight_decay_step(w: np.ndarray, grad: np.ndarray, lr: float, lam: float) -> np.ndarray:
        w *= 1 - 2 * lr * lam
        w -= lr * grad
        return w
  - |
    import numpy as np

    def weight_decay_step(w, grad, lr, lam):
        if np.ndim(w) == 2:
            return np.vstack([weight_decay_step(r, g, lr, lam) for r, g in zip(w, grad)])
        return np.array([wi - lr * (gi + 2 * lam * wi) for wi, gi in zip(w, grad)])
  - |
    import numpy as np

    def d_penalty(w, lam):
        return lam * (w + w)

    def weight_decay_step(w, grad, lr, lam):
        total = np.sum([grad, d_penalty(w, lam)], axis=0)
        return np.subtract(w, lr * total)
  wrong:
  - mistake: drops the factor 2 from the penalty's gradient
    code: |
      def weight_decay_step(w, grad, lr, lam):
          d_p = grad + lam * w
          return w - lr * d_p
  - mistake: decays the weights after the data step, so the gradient step is shrunk too
    code: |
      import numpy as np

      def weight_decay_step(w: np.ndarray, grad: np.ndarray, lr: float, lam: float) -> np.ndarray:
          w = w - lr * grad
          w = w - lr * 2 * lam * w
          return w
  - mistake: does not scale the decay by the learning rate
    code: |
      def weight_decay_step(w, grad, lr, lam):
          return w - lr * grad - 2 * lam * w
  - mistake: keeps the sum in the penalty's gradient, adding 2*lam*sum(w) to every entry
    code: |
      import numpy as np

      def weight_decay_step(w, grad, lr, lam):
          reg = 2 * lam * np.sum(w)
          return w - lr * (grad + reg)
l1_penalty:
  right:
  - |
    import numpy as np

    def l1_penalty(w,lam):g=np.copysign(lam,w);return np.vdot(g,w),g
  - |
    import numpy as np

    def l1_penalty(w: np.ndarray, lam: float) -> tuple[float, np.ndarray]:
        size = np.sqrt(w ** 2)
        return float(lam * size.sum()), lam * w / size
  - |
    import math
    import numpy as np

    def l1_penalty(w, lam):
        f = lambda u: lam * math.fsum(abs(u).ravel())
        grad = np.zeros(w.shape)
        for i in np.ndindex(w.shape):
            step = np.zeros(w.shape)
            step[i] = 1e-3
            grad[i] = (f(w + step) - f(w - step)) / 2e-3
        return f(w), grad
  wrong:
  - mistake: np.linalg.norm(w, 1) is the largest column sum for a matrix
    code: |
      import numpy as np

      def l1_penalty(w, lam):
          return lam * np.linalg.norm(w, 1), lam * np.sign(w)
  - mistake: leaves lam out of the gradient
    code: |
      import numpy as np

      def l1_penalty(w: np.ndarray, lam: float) -> tuple[float, np.ndarray]:
          penalty = lam * np.abs(w).sum()
          grad = np.where(w > 0, 1.0, -1.0)
          return penalty, grad
  - mistake: the built-in sum leaves a vector of column sums for a matrix
    code: |
      import numpy as np

      def l1_penalty(w, lam):
          return lam * sum(abs(w)), lam * np.sign(w)
  - mistake: takes the absolute value of the sum, and uses a 0/1 step for the gradient
    code: |
      def l1_penalty(w, lam):
          p = lam * abs(w.sum())
          g = lam * (w > 0)
          return p, g
soft_threshold_step:
  right:
  - |
    import numpy as np

    def soft_threshold_step(w: np.ndarray, grad: np.ndarray, lr: float, lam: float) -> np.ndarray:
        u = w - lr * grad
        return u - u.clip(-lr * lam, lr * lam)
  - |
    import numpy as np

    def shrink(v, t):
        if v > t:
            return v - t
        elif v < -t:
            return v + t
        else:
            return 0.0

    def soft_threshold_step(w, grad, lr, lam):
        moved = w - lr * grad
        return np.array([shrink(v, lr * lam) for v in moved.ravel()]).reshape(w.shape)
  - |
    relu = lambda t: t * (t > 0)

    def soft_threshold_step(w, grad, lr, lam):
        w -= lr * grad
        return relu(w - lr * lam) - relu(-w - lr * lam)
  wrong:
  - mistake: takes the sign from the weights before the descent step
    code: |
      import numpy as np

      def soft_threshold_step(w, grad, lr, lam):
          u = w - lr * grad
          return np.sign(w) * np.maximum(np.abs(u) - lr * lam, 0)
  - mistake: thresholds by lam rather than lr * lam
    code: |
      import numpy as np

      def soft_threshold_step(w: np.ndarray, grad: np.ndarray, lr: float, lam: float) -> np.ndarray:
          z = w - lr * grad
          return np.where(abs(z) > lam, z - lam * np.sign(z), 0.0)
  - mistake: zeroes small weights after shrinking them, so those within twice the threshold are lost
    code: |
      import numpy as np

      def soft_threshold_step(w, grad, lr, lam):
          t = lr * lam
          u = w - lr * grad
          u -= t * np.sign(u)
          u[np.abs(u) <= t] = 0
          return u
  - mistake: 'hard threshold: zeroes small weights but does not shrink the others'
    code: |
      import numpy as np

      def soft_threshold_step(w, grad, lr, lam):
          new = w - lr * grad
          keep = np.abs(new) > lr * lam
          return new * keep
elastic_net_penalty:
  right:
  - |
    def elastic_net_penalty(w, lam1, lam2):
        a = abs(w)
        return (a * (lam1 + lam2 * a)).sum(), w * (lam1 / a + 2 * lam2)
  - |
    import numpy as np


    def elastic_net_penalty(w, lam1, lam2):
        cost = lambda t: lam1 * np.abs(t) + lam2 * t ** 2
        h = 1e-3
        return float(cost(w).sum()), (cost(w + h) - cost(w - h)) / (2 * h)
  - |
    import numpy as np


    def elastic_net_penalty(w: np.ndarray, lam1: float, lam2: float) -> tuple[float, np.ndarray]:
        pen = 0.0
        grad = []
        for t in w.ravel().tolist():
            if t > 0:
                pen += lam1 * t
                grad.append(2 * lam2 * t + lam1)
            else:
                pen -= lam1 * t
                grad.append(2 * lam2 * t - lam1)
            pen += lam2 * t * t
        return pen, np.array(grad).reshape(w.shape)
  wrong:
  - mistake: norm(w, 1) is the largest column sum for a matrix, not the sum of all |w|
    code: |
      import numpy as np


      def elastic_net_penalty(w, lam1, lam2):
          penalty = lam1 * np.linalg.norm(w, 1) + lam2 * np.linalg.norm(w) ** 2
          return penalty, lam1 * np.sign(w) + 2 * lam2 * w
  - mistake: the derivative of |w| is taken as a 0/1 step
    code: |
      import numpy as np


      def elastic_net_penalty(w, lam1, lam2):
          l1, l2 = np.abs(w).sum(), np.square(w).sum()
          return lam1 * l1 + lam2 * l2, lam1 * (w > 0) + 2 * lam2 * w
  - mistake: the built-in sum reduces only the first axis, so a matrix gives a vector penalty
    code: |
      import numpy as np


      def elastic_net_penalty(w: np.ndarray, lam1: float, lam2: float) -> tuple[float, np.ndarray]:
          P = lam1 * sum(abs(w)) + lam2 * sum(w ** 2)
          G = lam1 * w / abs(w) + lam2 * 2 * w
          return P, G
  - mistake: squares the sum instead of summing squares, and the L2 gradient lacks its factor 2
    code: |
      import numpy as np


      def elastic_net_penalty(w, lam1, lam2):
          value = lam1 * np.sum(np.abs(w)) + lam2 * np.sum(w) ** 2
          grad = lam1 * np.sign(w) + lam2 * w
          return value, grad
dropout:
  right:
  - |
    def dropout(x, p, rng, training):
        return x * rng.binomial(1, 1 - p, x.shape) / (1 - p) if training else x
  - |
    import numpy as np


    def dropout(x: np.ndarray, p: float, rng: np.random.Generator, training: bool) -> np.ndarray:
        if training == False:
            return x
        out = np.zeros(x.shape)
        for i in range(x.shape[0]):
            for j in range(x.shape[1]):
                if rng.integers(100) >= round(100 * p):
                    out[i, j] = x[i, j] / (1 - p)
        return out
  - |
    class Dropout:
        def __init__(self, p, gen):
            self.p, self.gen, self.training = p, gen, True
        def forward(self, t):
            if not self.training or self.p == 0:
                return t
            return t * self.gen.choice([0.0, 1 / (1 - self.p)], size=t.shape, p=[self.p, 1 - self.p])

    def dropout(x, p, rng, training):
        layer = Dropout(p, rng)
        layer.training = training
        return layer.forward(x)
  wrong:
  - mistake: one mask is shared by all samples
    code: |
      import numpy as np


      def dropout(x, p, rng, training):
          if not training:
              return x
          keep = rng.uniform(size=x.shape[1]) >= p
          return np.where(keep, x / (1 - p), 0.0)
  - mistake: drops a fixed number of entries instead of dropping each independently
    code: |
      import numpy as np


      def dropout(x: np.ndarray, p: float, rng: np.random.Generator, training: bool) -> np.ndarray:
          if training:
              flat = x.flatten() / (1 - p)
              flat[rng.choice(x.size, round(p * x.size), replace=False)] = 0
              return flat.reshape(x.shape)
          return x
  - mistake: thresholds normal draws instead of uniform ones
    code: |
      def dropout(x, p, rng, training):
          if training:
              mask = rng.standard_normal(x.shape) > p
              x = x * mask / (1 - p)
          return x
  - mistake: keeps entries with probability p, and also scales by 1 - p at evaluation
    code: |
      def dropout(x, p, rng, training):
          if training:
              mask = rng.random(x.shape) < p
              return mask * x / (1 - p)
          else:
              return x * (1 - p)
dropout_backward:
  right:
  - |
    import numpy as np


    def dropout_backward(grad_out: np.ndarray, kept: np.ndarray, p: float) -> np.ndarray:
        g = np.zeros_like(grad_out)
        alive = kept.astype(bool)
        g[alive] = grad_out[alive] / (1 - p)
        return g
  - |
    import numpy as np


    def dropout_backward(grad_out, kept, p):
        scale = 1 / (1 - p)
        return np.array([[g * scale if k == 1 else 0.0 for g, k in zip(gr, kr)]
                         for gr, kr in zip(grad_out, kept)])
  - |
    def dropout_backward(grad_out, kept, p):
        grad_out *= kept
        grad_out /= 1.0 - p
        return grad_out
  wrong:
  - mistake: scales by the observed share of survivors instead of 1 - p
    code: |
      import numpy as np


      def dropout_backward(grad_out: np.ndarray, kept: np.ndarray, p: float) -> np.ndarray:
          keep_prob = kept.mean()
          return grad_out * kept / keep_prob
  - mistake: undoes the scaling by multiplying by 1 - p
    code: |
      import numpy as np


      def dropout_backward(grad_out, kept, p):
          # the backward pass reverses the forward pass
          return np.multiply(grad_out, kept) * (1 - p)
  - mistake: indexes with an integer mask, which zeroes rows 0 and 1 instead of the dropped entries
    code: |
      def dropout_backward(grad_out, kept, p):
          g = grad_out / (1 - p)
          dropped = (1 - kept).astype(int)
          g[dropped] = 0
          return g
  - mistake: missing brackets round 1 - p
    code: |
      import numpy as np


      def dropout_backward(grad_out: np.ndarray, kept: np.ndarray, p: float) -> np.ndarray:
          dx = kept * grad_out * 1 / 1 - p
          return dx
early_stopping:
  right:
  - |
    import numpy as np


    def early_stopping(val_losses, patience):
        for e in range(1, len(val_losses) + 1):
            best = int(np.argmin(val_losses[:e])) + 1
            if e - best >= patience:
                break
        return e, best
  - |
    class EarlyStopper:
        def __init__(self, patience):
            self.left = self.patience = patience
            self.best = None
            self.best_epoch = 0
        def __call__(self, epoch, loss):
            if self.best is None or loss < self.best:
                self.best, self.best_epoch, self.left = loss, epoch, self.patience
            else:
                self.left -= 1
            return self.left == 0

    def early_stopping(val_losses, patience):
        stopper = EarlyStopper(patience)
        for epoch, loss in enumerate(val_losses, start=1):
            if stopper(epoch, loss):
                print("Early stopping at", epoch)
                return epoch, stopper.best_epoch
        return len(val_losses), stopper.best_epoch
  - |
    import numpy as np


    def early_stopping(val_losses: np.ndarray, patience: int) -> tuple[int, int]:
        n = len(val_losses)
        ep = np.arange(1, n + 1)
        better = np.r_[True, val_losses[1:] < np.minimum.accumulate(val_losses)[:-1]]
        last = np.maximum.accumulate(ep * better)
        hits = np.flatnonzero(ep - last >= patience)
        i = hits[0] if hits.size else n - 1
        return ep[i], last[i]
  wrong:
  - mistake: the best epoch is the global argmin, which may come after the stop
    code: |
      import numpy as np


      def early_stopping(val_losses, patience):
          low, wait = np.inf, 0
          for i, L in enumerate(val_losses):
              if L < low:
                  low, wait = L, 0
              else:
                  wait += 1
              if wait == patience:
                  break
          return i + 1, int(np.argmin(val_losses)) + 1
  - mistake: starts the best loss at 999, which fails for losses in the thousands
    code: |
      def early_stopping(val_losses, patience):
          best = 999
          best_epoch = 1
          bad = 0
          for i in range(len(val_losses)):
              if val_losses[i] < best:
                  best = val_losses[i]
                  best_epoch = i + 1
                  bad = 0
              else:
                  bad += 1
                  if bad >= patience:
                      return i + 1, best_epoch
          return len(val_losses), best_epoch
  - mistake: never resets the counter after an improvement
    code: |
      import numpy as np


      def early_stopping(val_losses: np.ndarray, patience: int) -> tuple[int, int]:
          b = 0
          strikes = 0
          for i in range(1, len(val_losses)):
              if val_losses[i] < val_losses[b]:
                  b = i
              else:
                  strikes += 1
              if strikes == patience:
                  return (i + 1, b + 1)
          return (len(val_losses), b + 1)
  - mistake: compares with the previous epoch instead of the best, and counts a tie as an improvement
    code: |
      def early_stopping(val_losses, patience):
          best = 1
          e = 1
          while e < len(val_losses) and e - best < patience:
              e += 1
              if val_losses[e - 1] <= val_losses[e - 2]:
                  best = e
          return e, best
keep_best_weights:
  right:
  - |
    import numpy as np
    def keep_best_weights(w,train_epoch,val_loss,epochs):return min([train_epoch(w)or w.copy()for _ in range(epochs)],key=val_loss)
  - |
    import copy
    import numpy as np

    class Checkpoint:
        def __init__(self):
            self.loss = None
            self.state = None

        def update(self, loss, state):
            if self.loss is None or loss < self.loss:
                self.loss, self.state = loss, copy.deepcopy(state)

    def keep_best_weights(w, train_epoch, val_loss, epochs):
        ckpt = Checkpoint()
        for epoch in range(epochs):
            train_epoch(w)
            loss = val_loss(w)
            print(f"Epoch {epoch + 1}/{epochs} val_loss={loss:.4f}")
            ckpt.update(loss, w)
        w[...] = ckpt.state  # load_state_dict
        return w
  - |
    import numpy as np

    def keep_best_weights(w, train_epoch, val_loss, epochs):
        # find the best epoch on a trial copy, then train again up to it
        trial = np.array(w)
        losses = np.zeros(epochs)
        for k in range(epochs):
            train_epoch(trial)
            losses[k] = val_loss(trial)
        for k in range(np.argmin(losses) + 1):
            train_epoch(w)
        return w
  wrong:
  - mistake: saves a view (w[:]) instead of a copy, so it returns the final weights
    code: |
      import numpy as np

      def keep_best_weights(w, train_epoch, val_loss, epochs):
          lowest = np.inf
          for e in range(epochs):
              train_epoch(w)
              if val_loss(w) < lowest:
                  lowest = val_loss(w)
                  saved = w[:]
          return saved
  - mistake: treats the starting weights as a candidate
    code: |
      import numpy as np

      def keep_best_weights(w, train_epoch, val_loss, epochs):
          best = (val_loss(w), w.copy())
          for _ in range(epochs):
              train_epoch(w)
              now = val_loss(w)
              if now < best[0]:
                  best = (now, w.copy())
          return best[1]
  - mistake: a dict keyed by loss keeps the latest of tied epochs
    code: |
      import numpy as np

      def keep_best_weights(w, train_epoch, val_loss, epochs):
          seen = {}
          for i in range(epochs):
              train_epoch(w)
              seen[float(val_loss(w))] = np.copy(w)
          return seen[min(seen)]
  - mistake: stops at the first epoch that does not improve, missing a later better one
    code: |
      import numpy as np

      def keep_best_weights(w, train_epoch, val_loss, epochs):
          best_w, best_loss = None, float("inf")
          for epoch in range(1, epochs + 1):
              train_epoch(w)
              loss = val_loss(w)
              if loss >= best_loss:
                  break  # overfitting
              best_w, best_loss = w.copy(), loss
          return best_w
batchnorm_forward:
  right:
  - |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        mu = x.mean(0)
        var = np.einsum("nd,nd->d", x, x) / len(x) - mu * mu
        scale = gamma * (var + eps) ** -0.5
        return x * scale + (beta - mu * scale)
  - |
    import math
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        N = len(x)
        for j in range(len(x[0])):
            s = 0.0
            for i in range(N):
                s += x[i][j]
            mu = s / N
            q = 0.0
            for i in range(N):
                q += (x[i][j] - mu) ** 2
            for i in range(N):
                x[i][j] = gamma[j] * (x[i][j] - mu) / math.sqrt(q / N + eps) + beta[j]
        return x
  - |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        N = x.shape[0]
        C = np.eye(N) - np.ones((N, N)) / N  # centring matrix
        Xc = C @ x
        s2 = np.diag(Xc.T @ Xc) / N
        Y = Xc @ np.diag(gamma / np.sqrt(s2 + eps)) + np.tile(beta, (N, 1))
        return Y.astype(np.float32)
  wrong:
  - mistake: adds eps outside the square root
    code: |
      import numpy as np
      def batchnorm_forward(x, gamma, beta, eps): return gamma * (x - x.mean(0)) / (x.std(0) + eps) + beta
  - mistake: normalises each sample over its features, like LayerNorm
    code: |
      import numpy as np

      def batchnorm_forward(x, gamma, beta, eps):
          mean = x.mean(-1, keepdims=True)
          var = x.var(-1, keepdims=True)
          return (x - mean) / np.sqrt(var + eps) * gamma + beta
  - mistake: never passes eps to the layer, so the default 1e-5 is always used
    code: |
      import numpy as np

      class BatchNorm1d:
          def __init__(self, weight, bias, eps=1e-5):
              self.weight, self.bias, self.eps = weight, bias, eps

          def forward(self, x):
              return self.weight * (x - x.mean(0)) / np.sqrt(x.var(0) + self.eps) + self.bias

      def batchnorm_forward(x, gamma, beta, eps):
          return BatchNorm1d(gamma, beta).forward(x)
  - mistake: 'two mistakes: uses the standard deviation as the variance, and adds beta before scaling'
    code: |
      import numpy as np

      def batchnorm_forward(x, gamma, beta, eps):
          mu = np.mean(x, axis=0)
          sigma2 = np.std(x, axis=0)
          xhat = (x - mu) / np.sqrt(sigma2 + eps)
          return gamma * (xhat + beta)
batchnorm_param_count:
  right:
  - |
    batchnorm_param_count=lambda channels:sum(channels*2)
  - |
    import numpy as np

    def batchnorm_param_count(channels):
        params = []
        for c in channels:
            params.append(np.ones(c))   # gamma
            params.append(np.zeros(c))  # beta
        return sum(p.size for p in params)

    print(batchnorm_param_count([8, 16]))
  - |
    import numpy as np

    def batchnorm_param_count(channels: list[int]) -> int:
        return np.dot(channels, np.full(len(channels), 2))
  wrong:
  - mistake: also counts the running mean and variance as learnable
    code: |
      def batchnorm_param_count(channels):
          per_channel = ["weight", "bias", "running_mean", "running_var"]
          return len(per_channel) * sum(channels)
  - mistake: returns inside the loop, counting only the first layer
    code: |
      def batchnorm_param_count(channels):
          total = 0
          for c in channels:
              total += 2 * c
              return total
  - mistake: counts two parameters per layer instead of per channel
    code: |
      def batchnorm_param_count(channels):
          gammas = len(channels)
          betas = len(channels)
          return gammas + betas
  - mistake: keys the layers by channel count, so layers of equal width count once
    code: |
      def batchnorm_param_count(channels):
          layers = {c: 2 * c for c in channels}
          return sum(layers.values())
batchnorm_running_stats:
  right:
  - |
    import numpy as np

    def batchnorm_running_stats(running_mean, running_var, x, momentum):
        for buf, stat in ((running_mean, x.mean(0)), (running_var, x.var(0))):
            buf += (1 - momentum) * (stat - buf)
        return running_mean, running_var
  - |
    import numpy as np

    def batchnorm_running_stats(running_mean, running_var, x, momentum):
        means, variances = [], []
        for j, col in enumerate(zip(*x)):
            avg = sum(col) / len(col)
            var = sum(v * v for v in col) / len(col) - avg * avg
            means.append(momentum * running_mean[j] + (1 - momentum) * avg)
            variances.append(momentum * running_var[j] + (1 - momentum) * var)
        return np.array(means), np.array(variances)
  - |
    import numpy as np

    def blend(old, new, m):
        return np.average([old, new], axis=0, weights=[m, 1 - m]).astype(np.float32)

    def batchnorm_running_stats(running_mean, running_var, x, momentum):
        return blend(running_mean, np.mean(x, 0), momentum), blend(running_var, np.std(x, 0) ** 2, momentum)

    if __name__ == "__main__":
        print(batchnorm_running_stats(np.array([0., 10]), np.ones(2), np.array([[0., 10], [4, 30]]), 0.9))
  wrong:
  - mistake: measures the batch variance about the updated running mean
    code: |
      import numpy as np

      def batchnorm_running_stats(running_mean, running_var, x, momentum):
          mu = x.mean(axis=0)
          mu = momentum * running_mean + (1 - momentum) * mu
          var = ((x - mu) ** 2).mean(axis=0)
          var = momentum * running_var + (1 - momentum) * var
          return mu, var
  - mistake: blends in the standard deviation instead of the variance
    code: |
      import numpy as np

      def batchnorm_running_stats(running_mean, running_var, x, momentum):
          ema = lambda r, s: momentum * r + (1 - momentum) * s
          return ema(running_mean, x.mean(0)), ema(running_var, x.std(0))
  - mistake: omits the axis, so all features share one batch mean and variance
    code: |
      import numpy as np

      def batchnorm_running_stats(running_mean, running_var, x, momentum):
          m = momentum
          rm = m * running_mean + (1 - m) * np.mean(x)
          rv = m * running_var + (1 - m) * np.var(x)
          return rm, rv
  - mistake: 'two mistakes from PyTorch: momentum weights the batch statistic, and the variance uses N - 1'
    code: |
      import numpy as np

      def batchnorm_running_stats(running_mean, running_var, x, momentum):
          running_mean = (1 - momentum) * running_mean + momentum * x.mean(0)
          running_var = (1 - momentum) * running_var + momentum * x.var(0, ddof=1)
          return running_mean, running_var
batchnorm_inference:
  right:
  - |
    import numpy as np

    def batchnorm_inference(x: np.ndarray, gamma: np.ndarray, beta: np.ndarray, running_mean: np.ndarray, running_var: np.ndarray, eps: float) -> np.ndarray:
        scale = gamma * (running_var + eps) ** -0.5
        shift = beta - scale * running_mean
        return x @ np.diag(scale) + shift
  - |
    import math
    import numpy as np

    def batchnorm_inference(x, gamma, beta, running_mean, running_var, eps):
        rows, cols = x.shape
        y = [[0.0] * cols for _ in range(rows)]
        for j in range(cols):
            sd = math.sqrt(running_var[j] + eps)
            for i in range(rows):
                y[i][j] = gamma[j] * (x[i][j] - running_mean[j]) / sd + beta[j]
        return np.array(y)
  - |
    import numpy as np

    def batchnorm_inference(x, gamma, beta, running_mean, running_var, eps):
        x -= running_mean
        x /= np.sqrt(running_var + eps)
        x *= gamma
        x += beta
        return x
  wrong:
  - mistake: uses the running statistics only for a single row, and batch statistics otherwise
    code: |
      import numpy as np

      def batchnorm_inference(x, gamma, beta, running_mean, running_var, eps):
          if len(x) > 1:
              mu, var = x.mean(0), x.var(0)
          else:
              mu, var = running_mean, running_var
          return gamma * (x - mu) / np.sqrt(var + eps) + beta
  - mistake: adds eps outside the root
    code: |
      import numpy as np

      def batchnorm_inference(x: np.ndarray, gamma: np.ndarray, beta: np.ndarray, running_mean: np.ndarray, running_var: np.ndarray, eps: float) -> np.ndarray:
          xhat = (x - running_mean) / (np.sqrt(running_var) + eps)
          return gamma * xhat + beta
  - mistake: squares the stored variance as if it were a standard deviation
    code: |
      def batchnorm_inference(x, gamma, beta, running_mean, running_var, eps):
          return gamma * (x - running_mean) / (running_var ** 2 + eps) ** 0.5 + beta
  - mistake: folds the layer into scale and shift but leaves gamma out of the shift
    code: |
      import numpy as np

      def batchnorm_inference(x, gamma, beta, running_mean, running_var, eps):
          inv = 1 / np.sqrt(running_var + eps)
          k = gamma * inv
          c = beta - running_mean * inv
          return k * x + c
batchnorm_per_channel:
  right:
  - |
    import math
    import numpy as np

    def batchnorm_per_channel(x, gamma, beta, eps):
        out = np.empty(x.shape)
        for c in range(x.shape[1]):
            vals = x[:, c].ravel().tolist()
            mu = sum(vals) / len(vals)
            var = sum((v - mu) ** 2 for v in vals) / len(vals)
            out[:, c] = gamma[c] * (x[:, c] - mu) / math.sqrt(var + eps) + beta[c]
        return out
  - |
    import numpy as np

    def batchnorm_per_channel(x: np.ndarray, gamma: np.ndarray, beta: np.ndarray, eps: float) -> np.ndarray:
        t = np.moveaxis(x, 1, -1)
        flat = t.reshape(-1, t.shape[-1])
        y = (t - flat.mean(0)) / np.sqrt(flat.var(0) + eps) * gamma + beta
        return np.moveaxis(y, -1, 1)
  - |
    import numpy as np

    def batchnorm_per_channel(x, gamma, beta, eps):
        m = x.size // len(gamma)
        mu = np.einsum('nchw->c', x) / m
        var = np.einsum('nchw,nchw->c', x, x) / m - mu * mu
        e = lambda v: v[:, None, None]
        return e(gamma / np.sqrt(var + eps)) * (x - e(mu)) + e(beta)
  wrong:
  - mistake: reshapes to (channels, -1) without moving the channel axis first, mixing channels
    code: |
      import numpy as np

      def batchnorm_per_channel(x, gamma, beta, eps):
          C = x.shape[1]
          f = x.reshape(C, -1)
          f = (f - f.mean(1, keepdims=True)) / np.sqrt(f.var(1, keepdims=True) + eps)
          return f.reshape(x.shape) * gamma.reshape(C, 1, 1) + beta.reshape(C, 1, 1)
  - mistake: does not reshape gamma and beta, so they broadcast along the width
    code: |
      import numpy as np

      def batchnorm_per_channel(x: np.ndarray, gamma: np.ndarray, beta: np.ndarray, eps: float) -> np.ndarray:
          mu = x.mean(axis=(0, 2, 3), keepdims=True)
          var = x.var(axis=(0, 2, 3), keepdims=True)
          return gamma * (x - mu) / np.sqrt(var + eps) + beta
  - mistake: averages the per-image variances, missing the spread between images
    code: |
      import numpy as np

      def batchnorm_per_channel(x, gamma, beta, eps):
          mu = x.mean((2, 3)).mean(0)
          var = x.var((2, 3)).mean(0)
          r = lambda v: v.reshape(1, -1, 1, 1)
          return r(gamma) * (x - r(mu)) / np.sqrt(r(var) + eps) + r(beta)
  - mistake: uses the unbiased variance, dividing by the count minus 1
    code: |
      import numpy as np

      def batchnorm_per_channel(x, gamma, beta, eps):
          chans = []
          for c, (g, b) in enumerate(zip(gamma, beta)):
              v = x[:, c, :, :]
              chans.append(g * (v - v.mean()) / np.sqrt(v.var(ddof=1) + eps) + b)
          return np.stack(chans, axis=1)
batchnorm_backward:
  right:
  - |
    import numpy as np

    def batchnorm_backward(grad_out: np.ndarray, x: np.ndarray, gamma: np.ndarray, eps: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        N = x.shape[0]
        xmu = x - x.mean(axis=0)
        var = (xmu ** 2).mean(axis=0)
        dxhat = grad_out * gamma
        dvar = np.sum(dxhat * xmu, axis=0) * -0.5 * (var + eps) ** -1.5
        dmu = -np.sum(dxhat, axis=0) / np.sqrt(var + eps) - 2 * dvar * xmu.mean(axis=0)
        dx = dxhat / np.sqrt(var + eps) + dvar * 2 * xmu / N + dmu / N
        return dx, np.sum(grad_out * xmu, axis=0) / np.sqrt(var + eps), grad_out.sum(axis=0)
  - |
    import math
    import numpy as np

    def batchnorm_backward(grad_out, x, gamma, eps):
        N, D = x.shape
        gx, gg, gb = np.zeros((N, D)), np.zeros(D), np.zeros(D)
        for j in range(D):
            col, g = x[:, j], grad_out[:, j]
            sd = math.sqrt(np.var(col) + eps)
            h = (col - np.mean(col)) / sd
            Jac = (np.eye(N) - 1 / N - np.outer(h, h) / N) / sd
            gx[:, j] = gamma[j] * Jac @ g
            gg[j] = g @ h
            gb[j] = sum(g)
        return gx, gg, gb
  - |
    def batchnorm_backward(grad_out,x,gamma,eps):
        g=grad_out;m=x.mean(0);r=((x*x).mean(0)-m*m+eps)**-.5;h=(x-m)*r;a=(g*h).sum(0);b=g.sum(0)
        return gamma*r*(g-(b+h*a)/len(x)),a,b
  wrong:
  - mistake: treats the mean and variance as constants
    code: |
      import numpy as np

      def batchnorm_backward(grad_out, x, gamma, eps):
          std = np.sqrt(x.var(0) + eps)
          xhat = (x - x.mean(0)) / std
          return grad_out * gamma / std, (grad_out * xhat).sum(0), grad_out.sum(0)
  - mistake: averages the gamma and beta gradients over the batch instead of summing
    code: |
      import numpy as np

      def batchnorm_backward(grad_out: np.ndarray, x: np.ndarray, gamma: np.ndarray, eps: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
          s = np.sqrt(np.var(x, axis=0) + eps)
          n = (x - np.mean(x, axis=0)) / s
          dbeta = np.mean(grad_out, axis=0)
          dgamma = np.mean(grad_out * n, axis=0)
          dx = gamma / s * (grad_out - dbeta - n * dgamma)
          return dx, dgamma, dbeta
  - mistake: leaves eps out of the variance's gradient term
    code: |
      import numpy as np

      def batchnorm_backward(grad_out, x, gamma, eps):
          N = len(x)
          c = x - x.mean(0)
          var = x.var(0)
          inv = 1 / np.sqrt(var + eps)
          dx = gamma * inv / N * (N * grad_out - grad_out.sum(0) - c / var * (grad_out * c).sum(0))
          return dx, (grad_out * c * inv).sum(0), grad_out.sum(0)
  - mistake: forgets gamma in grad_x, and uses raw x instead of x-hat for grad_gamma
    code: |
      def batchnorm_backward(grad_out, x, gamma, eps):
          sd = (x.var(axis=0) + eps) ** 0.5
          xh = (x - x.mean(axis=0)) / sd
          grad_x = (grad_out - grad_out.mean(axis=0) - xh * (grad_out * xh).mean(axis=0)) / sd
          return grad_x, (grad_out * x).sum(axis=0), grad_out.sum(axis=0)
grid_search:
  right:
  - |
    from itertools import product

    def grid_search(val_loss, lrs, lams):
        return min(((a, b, val_loss(a, b)) for a, b in product(lrs, lams)), key=lambda t: t[2])
  - |
    from collections.abc import Callable
    import numpy as np

    def grid_search(val_loss: Callable[[float, float], float], lrs: list[float], lams: list[float]) -> tuple[float, float, float]:
        table = np.array([[val_loss(lr, lam) for lam in lams] for lr in lrs])
        i, j = np.unravel_index(table.argmin(), table.shape)
        return lrs[i], lams[j], table[i, j]
  - |
    def grid_search(val_loss, lrs, lams):
        best = 999999
        for i in range(len(lrs)):
            for j in range(len(lams)):
                loss = val_loss(lrs[i], lams[j])
                print(f"lr={lrs[i]} lam={lams[j]} loss={loss:.4f}")
                if loss < best:
                    best, bi, bj = loss, i, j
        return lrs[bi], lams[bj], best
  wrong:
  - mistake: takes the minimum of (loss, lr, lam) tuples, so ties go to the smallest value, not the first
    code: |
      def grid_search(val_loss, lrs, lams):
          loss, lr, lam = min((val_loss(a, b), a, b) for a in lrs for b in lams)
          return lr, lam, loss
  - mistake: tests 'not best_loss' for the first trial, so a best loss of 0 gets replaced
    code: |
      from collections.abc import Callable

      def grid_search(val_loss: Callable[[float, float], float], lrs: list[float], lams: list[float]) -> tuple[float, float, float]:
          best_loss = None
          for lr in lrs:
              for lam in lams:
                  cur = val_loss(lr, lam)
                  if not best_loss or cur < best_loss:
                      best_loss, pair = cur, (lr, lam)
          return (*pair, best_loss)
  - mistake: tunes the rate with the first strength and then the strength, rather than trying every pair
    code: |
      def grid_search(val_loss, lrs, lams):
          lr = min(lrs, key=lambda r: val_loss(r, lams[0]))
          lam = min(lams, key=lambda l: val_loss(lr, l))
          return lr, lam, val_loss(lr, lam)
  - mistake: starts the best loss at 1000, and uses <= so the last tie wins
    code: |
      def grid_search(val_loss, lrs, lams):
          answer = (0, 0, 1000)
          for lr in lrs:
              for lam in lams:
                  L = val_loss(lr, lam)
                  if L <= answer[2]:
                      answer = (lr, lam, L)
          return answer
log_uniform:
  right:
  - |
    def log_uniform(low, high, n, rng):
        return low*(high/low)**rng.random(n)
  - |
    import math
    import numpy as np

    def log_uniform(low: float, high: float, n: int, rng: np.random.Generator) -> np.ndarray:
        draws = []
        for _ in range(n):
            expo = rng.uniform(math.log2(low), math.log2(high))
            draws.append(2 ** expo)
        return np.array(draws)
  - |
    import numpy as np


    def log_uniform(low, high, n, rng):
        a, b = np.log10([low, high])
        r = b - (b - a) * rng.uniform(size=n)
        return np.clip(np.power(10.0, r), low, high)

    if __name__ == "__main__":
        print(log_uniform(1e-4, 0.1, 4, np.random.default_rng(0)))
  wrong:
  - mistake: 'mixes bases: log10 going in and exp coming out'
    code: |
      import numpy as np


      def log_uniform(low, high, n, rng):
          u = rng.uniform(np.log10(low), np.log10(high), size=n)
          return np.exp(u)
  - mistake: rounds the exponent bounds, as if low and high were powers of 10
    code: |
      import numpy as np


      def log_uniform(low: float, high: float, n: int, rng: np.random.Generator) -> np.ndarray:
          a = round(np.log10(low))
          b = round(np.log10(high))
          return 10.0 ** (a + (b - a) * rng.random(n))
  - mistake: shuffles a fixed log-spaced grid instead of drawing independently
    code: |
      import numpy as np


      def log_uniform(low, high, n, rng):
          grid = np.geomspace(low, high, n)
          return rng.permutation(grid)
  - mistake: sorts the values instead of keeping the order drawn
    code: |
      import numpy as np


      def log_uniform(low, high, n, rng):
          samples = np.exp(rng.uniform(np.log(low), np.log(high), n))
          samples.sort()
          return samples
kfold:
  right:
  - |
    import numpy as np


    def kfold(n: int, k: int) -> list[tuple[np.ndarray, np.ndarray]]:
        i = np.arange(n)
        return [(i[i % k != f], i[i % k == f]) for f in range(k)]
  - |
    import numpy as np


    def kfold(n, k):
        parts = np.array_split(np.random.default_rng().permutation(n), k)
        return [(np.concatenate(parts[:j] + parts[j + 1:]), parts[j]) for j in range(k)]
  - |
    import numpy as np


    def kfold(n, k):
        pairs = []
        for f in range(k):
            lo = f * n // k
            hi = (f + 1) * n // k
            train = []
            val = []
            for i in range(n):
                if lo <= i < hi:
                    val.append(i)
                else:
                    train.append(i)
            pairs.append((np.array(train), np.array(val)))
        return pairs
  wrong:
  - mistake: the last fold takes the whole remainder, so sizes can differ by more than 1
    code: |
      import numpy as np


      def kfold(n: int, k: int) -> list[tuple[np.ndarray, np.ndarray]]:
          size = n // k
          idx = np.arange(n)
          res = []
          for f in range(k):
              val = idx[f * size:] if f == k - 1 else idx[f * size:(f + 1) * size]
              res.append((np.setdiff1d(idx, val), val))
          return res
  - mistake: reshuffles for every fold, so validation sets overlap
    code: |
      import numpy as np


      def kfold(n, k):
          rng = np.random.default_rng(42)
          out = []
          for f in range(k):
              val = np.array_split(rng.permutation(n), k)[f]
              out.append((np.delete(np.arange(n), val), val))
          return out
  - mistake: returns (val, train) instead of (train, val)
    code: |
      import numpy as np


      def kfold(n, k):
          everything = set(range(n))
          return [(v, np.array(sorted(everything - set(v)))) for v in np.array_split(np.arange(n), k)]
  - mistake: np.delete removes by position from a shuffled array, so train and val overlap
    code: |
      import numpy as np


      def kfold(n: int, k: int) -> list[tuple[np.ndarray, np.ndarray]]:
          order = np.random.RandomState(0).permutation(n)
          folds = []
          for val in np.array_split(order, k):
              folds.append((np.delete(order, val), val))
          return folds
choose_by_cv:
  right:
  - |
    def choose_by_cv(val_error, settings, folds):
        return min(((s, sum(val_error(s, *f) for f in folds) / len(folds)) for s in settings), key=lambda t: t[1])
  - |
    import numpy as np


    def choose_by_cv(val_error, settings, folds):
        E = np.zeros((len(folds), len(settings)))
        for i in range(len(folds)):
            for j in range(len(settings)):
                E[i, j] = val_error(settings[j], folds[i][0], folds[i][1])
        cv = E.mean(axis=0)
        j = cv.argmin()
        return settings[j], cv[j]
  - |
    from collections.abc import Callable
    import numpy as np
    import statistics

    def choose_by_cv(val_error: Callable[[float, np.ndarray, np.ndarray], float], settings: list[float], folds: list[tuple[np.ndarray, np.ndarray]]) -> tuple[float, float]:
        table = {}
        for s in settings:
            table[s] = statistics.fmean([val_error(s, tr, va) for tr, va in folds])
            print("setting", s, "->", table[s])
        winner = sorted(table, key=table.get)[0]
        return winner, table[winner]
  wrong:
  - mistake: weights folds by their validation size
    code: |
      import numpy as np


      def choose_by_cv(val_error, settings, folds):
          sizes = [len(v) for _, v in folds]
          scores = [np.average([val_error(s, t, v) for t, v in folds], weights=sizes) for s in settings]
          return settings[int(np.argmin(scores))], min(scores)
  - mistake: the list of errors is not cleared between settings
    code: |
      import numpy as np


      def choose_by_cv(val_error, settings, folds):
          errors = []
          best, best_score = None, float("inf")
          for s in settings:
              for train, val in folds:
                  errors.append(val_error(s, train, val))
              if np.mean(errors) < best_score:
                  best, best_score = s, np.mean(errors)
          return best, best_score
  - mistake: '''not best_score'' treats a perfect score of 0 as unset, so a later setting replaces it'
    code: |
      from collections.abc import Callable
      import numpy as np


      def choose_by_cv(val_error: Callable[[float, np.ndarray, np.ndarray], float], settings: list[float], folds: list[tuple[np.ndarray, np.ndarray]]) -> tuple[float, float]:
          best = best_score = None
          for s in settings:
              score = sum(val_error(s, t, v) for t, v in folds) / len(folds)
              if not best_score or score < best_score:
                  best, best_score = s, score
          return best, best_score
  - mistake: returns the index instead of the setting, and the total instead of the mean
    code: |
      import numpy as np


      def choose_by_cv(val_error, settings, folds):
          totals = np.array([sum(val_error(s, a, b) for a, b in folds) for s in settings])
          return totals.argmin(), totals.min()
