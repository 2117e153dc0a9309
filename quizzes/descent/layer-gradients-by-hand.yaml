title:
  en: One layer backwards, on a batch
  zh: 在一个批量上反向通过一层
order: 80
given:
  x: integer(-2, 3, 2, 2)
  W: nonzero(-3, 3, 2, 2)
  dz: nonzero(-2, 3, 2, 2)
require:
  - (dz[0] != dz[1]).all() and (x[0] != x[1]).all()
prompt:
  en: |
    A dense layer computes $z = xW^T + b$ on a batch of two samples. Each row of $x$ and of $z$ is a sample, and
    each row of $W$ is a neuron. The gradient that arrives from the loss already includes any averaging over the batch.

    - $x = {{ x | matrix }}$
    - $W = {{ W | matrix }}$
    - $\partial L / \partial z = {{ dz | matrix }}$
  zh: |
    一个全连接层在含两个样本的批量上计算 $z = xW^T + b$。$x$ 和 $z$ 每行是一个样本，$W$ 每行是一个神经元。从损失传来的梯度已包含对批量取平均的系数。

    - $x = {{ x | matrix }}$
    - $W = {{ W | matrix }}$
    - $\partial L / \partial z = {{ dz | matrix }}$
steps:
  dL_db:
    ask: $\partial L / \partial b$
    value: dense_backward(x, W, dz)[2]
    how:
      en: 'Both samples use the same biases, so add their rows: ${{ dz[0] }} + {{ dz[1] }}$.'
      zh: 两个样本共用偏置，所以把两行相加：${{ dz[0] }} + {{ dz[1] }}$。
  dL_dW:
    ask:
      en: $\partial L / \partial W$, laid out like $W$
      zh: $\partial L / \partial W$，排列方式与 $W$ 相同
    value: dense_backward(x, W, dz)[1]
    how: $(\partial L / \partial z)^T x = {{ dz.T | matrix }} \times {{ x | matrix }}$
  dL_dx:
    ask:
      en: $\partial L / \partial x$, laid out like $x$
      zh: $\partial L / \partial x$，排列方式与 $x$ 相同
    value: dense_backward(x, W, dz)[0]
    how: $(\partial L / \partial z) W = {{ dz | matrix }} \times {{ W | matrix }}$
hints:
  - en: Write out one output, $z_{ni} = \sum_j x_{nj} W_{ij} + b_i$, for sample $n$ and neuron $i$.
    zh: 写出样本 $n$、神经元 $i$ 的输出：$z_{ni} = \sum_j x_{nj} W_{ij} + b_i$。
  - en: A weight or a bias serves both samples, so add over samples. An input feeds both neurons, so add over neurons.
    zh: 权重和偏置为两个样本共用，所以对样本求和；每个输入送往两个神经元，所以对神经元求和。
  - en: With $G = \partial L / \partial z$, you need the column sums of $G$, then $G^T x$, then $GW$.
    zh: 记 $G = \partial L / \partial z$，你需要的依次是 $G$ 的各列之和、$G^T x$ 和 $GW$。
mistakes:
  bias-wrong-axis:
    dL_db: dz.sum(axis=1)
    say:
      en: You added over the neurons. Each bias collects its own column, over the samples.
      zh: 你对神经元求了和。每个偏置应把自己那一列对样本求和。
  averaged-again:
    dL_db: dz.mean(axis=0)
    dL_dW: dz.T @ x / 2
    say:
      en: You averaged over the batch. Any averaging is already in $\partial L / \partial z$, so only add.
      zh: 你对批量取了平均。取平均的系数已在 $\partial L / \partial z$ 里，只需求和。
  weight-gradient-transposed:
    dL_dW: x.T @ dz
    say:
      en: Your $\partial L / \partial W$ is transposed. It has one row per neuron, like $W$.
      zh: 你的 $\partial L / \partial W$ 是转置的。它应和 $W$ 一样每行对应一个神经元。
  no-transpose:
    dL_dW: dz @ x
    say:
      en: That product pairs neurons with samples. Transpose $\partial L / \partial z$, so that the sum runs over samples.
      zh: 这个乘积把神经元和样本对应了起来。要先转置 $\partial L / \partial z$，求和才是对样本进行的。
  weights-transposed:
    dL_dx: dz @ W.T
    say:
      en: You used $W^T$, as the forward pass does. Going backwards, use $W$ itself.
      zh: 你像前向传播那样用了 $W^T$。反向时应使用 $W$ 本身。
