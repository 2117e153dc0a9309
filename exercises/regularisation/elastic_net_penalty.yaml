title:
  en: The elastic net
  zh: 弹性网络
order: 38
prompt:
  en: |
    The elastic net uses both penalties: $\lambda_1 \sum |w| + \lambda_2 \sum w^2$ (with
    no ½). Return `(penalty, grad)`: its value, and its gradient with respect to `w`.

    `w` is a vector or a matrix in which no entry is 0. `lam1` and `lam2` are
    $\lambda_1$ and $\lambda_2$. The penalty is one number, and the gradient has the shape of `w`.
  zh: |
    弹性网络同时使用两种惩罚：$\lambda_1 \sum |w| + \lambda_2 \sum w^2$（不带 ½）。返回 `(penalty, grad)`：它的值，以及它对 `w` 的梯度。

    `w` 是不含 0 的向量或矩阵。`lam1` 和 `lam2` 即 $\lambda_1$ 和 $\lambda_2$。惩罚项是一个数，梯度的形状与 `w` 相同。
example: elastic_net_penalty([3, -4], 0.5, 0.1)
cases:
  mostly L1: elastic_net_penalty(uniform(0.1, 3, 5) * (2 * bits(5) - 1), decimal(0.55, 0.9, 0.05), decimal(0.02, 0.2, 0.01))
  mostly L2: elastic_net_penalty(uniform(0.1, 3, 4) * (2 * bits(4) - 1), decimal(0.02, 0.2, 0.01), decimal(0.55, 0.9, 0.05))
  a matrix: elastic_net_penalty(uniform(0.1, 3, 3, 2) * (2 * bits(3, 2) - 1), decimal(0.05, 0.2, 0.01), decimal(0.25, 0.4, 0.01))
hints:
  - en: The gradient of a sum is the sum of the gradients.
    zh: 和的梯度等于梯度的和。
  - en: Work out the L1 part with `lam1` and the L2 part with `lam2`, and then add them.
    zh: 用 `lam1` 算 L1 部分，用 `lam2` 算 L2 部分，再相加。
  - en: The gradient is `lam1 * np.sign(w) + 2 * lam2 * w`.
    zh: 梯度是 `lam1 * np.sign(w) + 2 * lam2 * w`。
mistakes:
  strengths-swapped:
    penalty: lam2 * np.abs(w).sum() + lam1 * (w ** 2).sum()
    grad: lam2 * np.sign(w) + 2 * lam1 * w
    say:
      en: You swap the strengths. `lam1` goes with the absolute values and `lam2` with the squares.
      zh: 你把两个系数弄反了。`lam1` 对应绝对值，`lam2` 对应平方。
  mixing-ratio:
    penalty: lam1 * (lam2 * np.abs(w).sum() + (1 - lam2) * (w ** 2).sum() / 2)
    grad: lam1 * (lam2 * np.sign(w) + (1 - lam2) * w)
    say:
      en: That is scikit-learn's form, with one strength and a mixing ratio. Here each part has its own strength.
      zh: 这是 scikit-learn 的写法，用一个总强度和一个混合比例。本题中两部分各有自己的系数。
  halved-form:
    l2: lam2 * (w ** 2).sum() / 2
    l2_grad: lam2 * w
    say:
      en: You put a ½ on the L2 part, as some books do. This problem has none.
      zh: 你像有些书那样给 L2 部分乘了 ½。本题不带 ½。
  no-factor-two:
    l2_grad: lam2 * w
    say:
      en: The L2 part of your gradient lacks its factor 2.
      zh: 梯度的 L2 部分少了系数 2。
  norm-not-squared:
    l2: lam2 * np.linalg.norm(w)
    say:
      en: The L2 part of your penalty uses the norm. It needs the squared norm.
      zh: 惩罚项的 L2 部分用的是范数。应当用范数的平方。
  signed:
    l1: lam1 * w.sum()
    say:
      en: Weights of opposite sign cancel in your L1 part. Take absolute values first.
      zh: 你的 L1 部分里正负权重相互抵消了。要先取绝对值。
  sign-lost:
    l1_grad: lam1
    say:
      en: The L1 part of your gradient is always positive. It takes the sign of the weight.
      zh: 梯度的 L1 部分总是正的。它应与权重同号。
  l1-gradient-missing:
    l1_grad: "0"
    say:
      en: Your gradient has only the L2 part. Add the slope of the L1 part.
      zh: 你的梯度只有 L2 部分。还要加上 L1 部分的斜率。
also_right:
  from-the-parts:
    penalty: l1_penalty(w, lam1)[0] + l2_penalty(w, lam2)[0]
    grad: l1_penalty(w, lam1)[1] + l2_penalty(w, lam2)[1]
  guarded-ratio: {l1_grad: lam1 * w / (np.abs(w) + 1e-7)}
  single-precision: {w: w.astype(np.float32)}
equivalent:
  lam1 * np.sign(w) -> lam1 / np.sign(w): Each sign is 1 or −1.
