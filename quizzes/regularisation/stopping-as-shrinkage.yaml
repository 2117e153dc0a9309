title:
  en: Why stopping early regularises
  zh: 早停为什么有正则化作用
order: 64
given:
  target: integer(2, 9)
  lr: pick(0.05, 0.1, 0.15, 0.2)
  count: integer(2, 4)
textbook: {target: 3, lr: 0.1, count: 2}
prompt:
  en: |
    Gradient descent minimises the training loss $(w - {{ target }})^2$ from $w = 0$, with learning
    rate {{ lr }}, but is stopped after {{ count }} steps. Another run adds the penalty
    $\lambda w^2$ and goes on until it converges.
  zh: |
    从 $w = 0$ 出发，以学习率 {{ lr }} 用梯度下降最小化训练损失 $(w - {{ target }})^2$，但只走 {{ count }} 步就停止。另一次训练加上惩罚项 $\lambda w^2$，并一直训练到收敛。
steps:
  _factor:
    value: 1 - 2 * lr
    how:
      en: Each step multiplies the distance to {{ target }} by $1 - 2\alpha$.
      zh: 每一步把到 {{ target }} 的距离乘以 $1 - 2\alpha$。
    decimals: exact
  _left:
    value: _factor ** count
    how:
      en: The share of the distance that is left is ${{ _factor }}^{ {{ count }} }$.
      zh: 剩余距离所占的比例为 ${{ _factor }}^{ {{ count }} }$。
    decimals: 3
  w_stopped:
    ask:
      en: the weight when the first run stops
      zh: 第一次训练停止时的权重
    value: target * (1 - _left)
    how: ${{ target }} - {{ target }} \times {{ _left }}$
    decimals: 3
  lam:
    ask:
      en: the $\lambda$ with which the second run ends at that same weight
      zh: 使第二次训练收敛到同一权重的 $\lambda$
    value: target / w_stopped - 1
    how:
      en: At convergence $2(w - {{ target }}) + 2\lambda w = 0$, so $\lambda = {{ target }} / w - 1$.
      zh: 收敛时 $2(w - {{ target }}) + 2\lambda w = 0$，所以 $\lambda = {{ target }} / w - 1$。
    decimals: 2
  later:
    ask:
      en: What is stopping later like?
      zh: 更晚停止相当于什么？
    choice:
      weaker:
        text:
          en: A smaller $\lambda$
          zh: 更小的 $\lambda$
        right: true
      stronger:
        text:
          en: A larger $\lambda$
          zh: 更大的 $\lambda$
        why:
          en: More steps take the weight further from 0, and a larger $\lambda$ holds it nearer.
          zh: 步数越多，权重离 0 越远；而更大的 $\lambda$ 会让它更靠近 0。
      unchanged:
        text:
          en: The same $\lambda$
          zh: 相同的 $\lambda$
        why:
          en: The weight goes on growing, so the matching $\lambda$ must change.
          zh: 权重还在继续增大，对应的 $\lambda$ 必然会变。
arithmetic: true
hints:
  - en: The gradient is $2(w - {{ target }})$. Take {{ count }} ordinary steps from 0.
    zh: 梯度是 $2(w - {{ target }})$。从 0 开始走 {{ count }} 步普通的梯度下降。
  - en: The penalised run ends where the slope of its whole loss is 0.
    zh: 带惩罚项的训练会停在总损失导数为 0 的地方。
  - en: Put your stopped weight into $2(w - {{ target }}) + 2\lambda w = 0$, and solve for $\lambda$.
    zh: 把停止时的权重代入 $2(w - {{ target }}) + 2\lambda w = 0$，解出 $\lambda$。
mistakes:
  no-factor-two:
    _factor: 1 - lr
    say:
      en: The derivative of a square has a factor of 2.
      zh: 平方的导数有系数 2。
  stale-gradient:
    w_stopped: count * 2 * lr * target
    say:
      en: You reused the first gradient. It shrinks as w nears {{ target }}.
      zh: 你一直在用第一步的梯度。w 接近 {{ target }} 时梯度会变小。
  distance-left:
    w_stopped: target * _left
    say:
      en: That is the distance still to go. Subtract it from {{ target }}.
      zh: 这是还剩下的距离。要用 {{ target }} 减去它。
  pytorch-form:
    lam: 2 * (target / w_stopped - 1)
    say:
      en: You took the penalty's slope as $\lambda w$, which is PyTorch's form. Here it is $2\lambda w$.
      zh: 你把惩罚项的导数当成了 $\lambda w$，那是 PyTorch 的写法。这里是 $2\lambda w$。
  one-plus-lambda:
    lam: target / w_stopped
    say:
      en: That is $1 + \lambda$. Subtract 1.
      zh: 这是 $1 + \lambda$，还要减去 1。
