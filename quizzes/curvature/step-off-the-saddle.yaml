title:
  en: Stepping off a saddle
  zh: 走下鞍点
order: 60
given:
  p: pick([1, 2], [2, 1], [1, -2], [2, -1])
  q: "[p[1], -p[0]]"
  weights: shuffled([integer(1, 3), integer(-3, -1)])
  H: weights[0] * np.outer(p, p) + weights[1] * np.outer(q, q)
  loss: integer(2, 6)
  size: pick(0.1, 0.2)
prompt:
  en: |
    At a critical point the loss is {{ loss }} and the Hessian is $H = {{ H | matrix }}$. The
    vectors $p = {{ p }}$ and $q = {{ q }}$ are eigenvectors of $H$.
  zh: |
    在某临界点处，损失为 {{ loss }}，海森矩阵为 $H = {{ H | matrix }}$。向量 $p = {{ p }}$ 和 $q = {{ q }}$ 都是 $H$ 的特征向量。
steps:
  eigenvalues:
    ask:
      en: the eigenvalue of $p$, then that of $q$
      zh: 先写 $p$ 的特征值，再写 $q$ 的特征值
    value: "[p @ H @ p / (p @ p), q @ H @ q / (q @ q)]"
    how:
      en: Compare $Hp = {{ np.dot(H, p) }}$ with $p$, and $Hq = {{ np.dot(H, q) }}$ with $q$.
      zh: 比较 $Hp = {{ np.dot(H, p) }}$ 与 $p$，以及 $Hq = {{ np.dot(H, q) }}$ 与 $q$。
  downhill:
    ask:
      en: Along which directions does a small step lower the loss?
      zh: 沿哪些方向走一小步能降低损失？
    choices:
      along-p:
        text: $p$
        right: eigenvalues[0] < 0
        why:
          en: With a positive eigenvalue, the loss rises both ways along the vector.
          zh: 特征值为正时，沿该向量的正反两个方向，损失都上升。
      against-p:
        text: $-p$
        right: eigenvalues[0] < 0
        why:
          en: With a positive eigenvalue, the loss rises both ways along the vector.
          zh: 特征值为正时，沿该向量的正反两个方向，损失都上升。
      along-q:
        text: $q$
        right: eigenvalues[1] < 0
        why:
          en: With a positive eigenvalue, the loss rises both ways along the vector.
          zh: 特征值为正时，沿该向量的正反两个方向，损失都上升。
      against-q:
        text: $-q$
        right: eigenvalues[1] < 0
        why:
          en: With a positive eigenvalue, the loss rises both ways along the vector.
          zh: 特征值为正时，沿该向量的正反两个方向，损失都上升。
  new_loss:
    ask:
      en: the second-order estimate of the loss after a step $v$ of {{ size }} times one of the vectors that you chose
      zh: 取位移 $v$ 为你所选的某个向量的 {{ size }} 倍，求走完这一步后损失的二阶估计
    value: taylor_estimate(loss, np.zeros(2), eigenvalues.min() * np.eye(2), 0, size * p)
    decimals: 3
    how: $L + \frac{1}{2} \lambda \|v\|^2 = {{ loss }} + 0.5 \times {{ eigenvalues.min() | bracket }} \times {{ size }}^2 \times 5$
    arithmetic: true
hints:
  - en: Multiply each vector by $H$. By what factor has it been stretched?
    zh: 用 $H$ 乘每个向量，看看它被拉伸了多少倍。
  - en: The gradient is zero, so the loss changes by about $\frac{1}{2} v^T H v$. Does reversing $v$ change that?
    zh: 梯度为零，所以损失的变化约为 $\frac{1}{2} v^T H v$。把 $v$ 反向会改变这个值吗？
  - en: For an eigenvector, $v^T H v = \lambda \|v\|^2$. Here $\|v\|^2 = 5 \times {{ size }}^2$.
    zh: 对特征向量，有 $v^T H v = \lambda \|v\|^2$。这里 $\|v\|^2 = 5 \times {{ size }}^2$。
mistakes:
  length-not-divided-out:
    eigenvalues: "[p @ H @ p, q @ H @ q]"
    say:
      en: Those are $p^T H p$ and $q^T H q$. The vectors do not have length 1, so divide by their squared lengths.
      zh: 这是 $p^T H p$ 和 $q^T H q$。这两个向量的模长不是 1，还要除以模长的平方。
  diagonal-as-eigenvalues:
    eigenvalues: np.diag(H)
    when: H[0, 0] * H[1, 1] < 0
    say:
      en: Those are the diagonal entries. Find the $\lambda$ for which $Hp = \lambda p$.
      zh: 这些是对角元素。应求满足 $Hp = \lambda p$ 的 $\lambda$。
  no-half:
    new_loss: loss + eigenvalues.min() * 5 * size ** 2
    say:
      en: The second-order term lacks its ½.
      zh: 二阶项少了 ½。
  unit-length-assumed:
    new_loss: loss + eigenvalues.min() * size ** 2 / 2
    say:
      en: You took the eigenvector to have length 1. Its squared length is 5.
      zh: 你把特征向量的模长当成了 1。它的模长平方是 5。
  change-only:
    new_loss: eigenvalues.min() * 5 * size ** 2 / 2
    say:
      en: That is the change in the loss. Add the loss at the critical point.
      zh: 这是损失的变化量。还要加上临界点处的损失。
