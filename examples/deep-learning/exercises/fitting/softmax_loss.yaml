title: {en: Find the mistake in a loss, zh: 找出损失函数里的错误}
order: 2
prompt:
  en: |
    `scores` has shape (N, C), and `y` holds N class numbers. The function should return the mean cross-entropy of
    the softmax, and its gradient for `scores`. The code that you are given has one mistake. Find it and fix it.
  zh: |
    `scores` 的形状是 (N, C)，`y` 是 N 个类别编号。函数应返回 softmax 的平均交叉熵，以及它对 `scores` 的梯度。给出的代码里有一处错误，请找出并改正。
starter: {mistake: divided-by-classes}
example: softmax_loss([[0, 0]], [1])
cases:
  a batch:
    call: softmax_loss(normal(4, 3), labels(3, 4))
    edges:
      - softmax_loss(1000 * normal(4, 3), labels(3, 4))
  many classes: softmax_loss(normal(2, 5), labels(5, 2))
mistakes:
  divided-by-classes:
    dscores: (np.exp(log_p) - targets) / len(targets[0])
    say:
      en: The loss is right, but the gradient has the wrong size. What is the mean taken over?
      zh: 损失是对的，但梯度的大小不对。平均是对什么取的？
  summed:
    dscores: np.exp(log_p) - targets
    say:
      en: That is the gradient of the summed loss. The loss here is a mean.
      zh: 这是损失之和的梯度，而这里的损失是平均值。
