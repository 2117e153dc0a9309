title:
  en: A whole network's regularised loss
  zh: 整个网络的正则化损失
order: 14
prompt:
  en: |
    Return the loss that a network minimises under L2 regularisation: `data_loss`
    plus the penalty $\lambda \sum w^2$ (with no ½), as one number.

    `layers` is a list with one pair `(W, b)` for each layer: its weight matrix and
    its bias vector. The sum covers the weights of every layer. As usual, biases
    are not penalised. `lam` is $\lambda$.
  zh: |
    返回网络在 L2 正则化下要最小化的损失：`data_loss` 加上惩罚项 $\lambda \sum w^2$（不带 ½），结果是一个数。

    `layers` 是一个列表，每层对应一对 `(W, b)`，即该层的权重矩阵和偏置向量。求和涵盖每一层的权重；按照惯例，偏置不受惩罚。`lam` 即 $\lambda$。
example: l2_regularised_loss(0.5, [(np.array([[1.0], [-2.0]]), np.array([1.0, 1.0])), (np.array([[3.0, 1.0]]), np.array([2.0]))], 0.1)
cases:
  one layer: l2_regularised_loss(uniform(0.2, 2), [(normal(3, 2), normal(3))], decimal(0.05, 0.4, 0.01))
  two layers: l2_regularised_loss(uniform(0.2, 2), [(normal(3, 2), normal(3)), (normal(1, 3), normal(1))], decimal(0.05, 0.4, 0.01))
  three layers: l2_regularised_loss(uniform(0.2, 2), [(normal(2, 3), normal(2)), (normal(4, 2), normal(4)), (normal(2, 4), normal(2))], decimal(0.05, 0.4, 0.01))
hints:
  - en: The matrices have different shapes, so take them one at a time.
    zh: 各层矩阵的形状不同，所以要逐个处理。
  - en: Loop with `for W, b in layers`, and keep a running total. You will not need `b`.
    zh: 用 `for W, b in layers` 循环并累加。`b` 用不上。
  - en: Add up `(W ** 2).sum()` over the layers, multiply by `lam`, and add `data_loss`.
    zh: 把各层的 `(W ** 2).sum()` 加起来，乘以 `lam`，再加上 `data_loss`。
mistakes:
  biases-penalised:
    per_layer: "[(W ** 2).sum() + (b ** 2).sum() for W, b in layers]"
    say:
      en: You penalise the biases too. Only the weights count.
      zh: 你把偏置也算进了惩罚项。只有权重才计入。
  norms-not-squared:
    per_layer: "[np.linalg.norm(W) for W, b in layers]"
    say:
      en: You add up the layers' norms. Add up their squared norms.
      zh: 你加的是各层的范数。应当加范数的平方。
  averaged-in-layer:
    per_layer: "[(W ** 2).mean() for W, b in layers]"
    say:
      en: You average the squares within a layer. Sum them.
      zh: 你在层内对平方取了平均。应当求和。
  square-of-sum:
    per_layer: "[W.sum() ** 2 for W, b in layers]"
    say:
      en: You square each layer's sum. Square the weights first.
      zh: 你对每层的和取了平方。应当先把权重平方。
  last-layer-only:
    total: per_layer[-1]
    say:
      en: Only the last layer counts in your penalty. Is the total replaced, where it should be added to?
      zh: 你的惩罚项只算了最后一层。是不是把累加写成了赋值？
  first-layer-only:
    total: per_layer[0]
    say:
      en: Only the first layer counts in your penalty. Is `return` inside the loop?
      zh: 你的惩罚项只算了第一层。`return` 是不是写在循环里了？
  halved-form:
    penalty: lam * total / 2
    say:
      en: That is the form with a ½, which matches PyTorch's `weight_decay`. This problem has no ½.
      zh: 这是带 ½ 的写法，对应 PyTorch 的 `weight_decay`。本题不带 ½。
  penalty-only:
    return: penalty
    say:
      en: You return the penalty alone. Add `data_loss`.
      zh: 你只返回了惩罚项。还要加上 `data_loss`。
  data-loss-scaled:
    return: lam * data_loss + penalty
    say:
      en: You multiply the data loss by `lam` too. Only the sum of squares is scaled.
      zh: 你把数据损失也乘了 `lam`。只有平方和才乘它。
also_right:
  flattened:
    total: (np.concatenate([W.ravel() for W, b in layers]) ** 2).sum()
  single-precision:
    per_layer: "[(W.astype(np.float32) ** 2).sum() for W, b in layers]"
