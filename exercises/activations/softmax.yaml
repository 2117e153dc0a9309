title: Softmax
order: 30
prompt: |
  Turn logits into probabilities: $p_i = e^{z_i} / \sum_j e^{z_j}$.

  `z` is either one vector of logits, or a matrix with one sample per row. Return
  an array of the same shape in which each sample sums to 1. It must work for any
  finite logits, however large, and however far apart the rows are.
example: softmax([[0, 0], [0, 1]])
cases:
  one vector: softmax(normal(5))
  a batch: softmax(normal(4, 3))
  huge logits: softmax(normal(4, 3) + [1000, 1000, pick(1000, -1000)])
  rows far apart: softmax(normal(2, 3) + [[0], [-2000]])
hints:
  - Adding the same number to every logit of a row leaves its probabilities as they were.
  - Subtract each row's largest logit before `np.exp`, and nothing can overflow.
  - Use `axis=-1, keepdims=True` for both the maximum and the sum.
mistakes:
  whole-array:
    shifted: z - z.max()
    total: exp.sum()
    or:
      - total: exp.sum()
    say: Your whole array sums to 1, but each row should.
  down-the-batch:
    shifted: z - z.max(axis=0, keepdims=True)
    total: exp.sum(axis=0, keepdims=True)
    say: Your columns sum to 1. Each row is a sample, so normalise along the last axis.
  sum-loses-axis:
    total: exp.sum(axis=-1)
    say: The row sums lose their axis, so they line up with the columns. Use `keepdims=True`.
  max-loses-axis:
    shifted: z - z.max(axis=-1)
    say: The row maxima lose their axis, so they line up with the columns. Use `keepdims=True`.
  matrices-only:
    exp: np.exp(shifted) + 0 * z.sum(axis=1, keepdims=True)
    say: A single vector has no axis 1. `axis=-1` serves vectors and matrices alike.
  no-shift:
    shifted: z
    say: exp overflows on large logits. What can you subtract for free?
  one-shift-for-all:
    shifted: z - z.max()
    say: You subtract one maximum from every row, so a much lower row becomes 0/0. Subtract each row's own.
  shift-in-numerator-only:
    total: np.exp(z).sum(axis=-1, keepdims=True)
    say: You shift the logits on top of the fraction but not in the sum below it.
  shift-after-exp:
    exp: np.exp(z) - z.max(axis=-1, keepdims=True)
    say: Subtract the maximum before exponentiating, not after.
  no-exp:
    exp: z
    say: You divide the logits by their sum. Exponentiate them first.
  not-normalised:
    return: exp
    say: You exponentiate, but never divide by the sum.
  sigmoid-instead:
    return: sigmoid(z)
    say: That is a sigmoid of each logit. Those do not sum to 1.
  log-probabilities:
    return: shifted - np.log(total)
    say: You return the logarithms of the probabilities.
also_right:
  through-log-softmax:
    return: np.exp(shifted - np.log(total))
  guarded:
    return: exp / (total + 1e-7)
  loops:
    code: |
      def softmax(z):
          if z.ndim == 2:
              return [softmax(row) for row in z]
          exps = [math.exp(logit - max(z)) for logit in z]
          return [each / sum(exps) for each in exps]
