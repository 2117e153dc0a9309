title:
  en: The chain rule through a hidden layer
  zh: 穿过隐藏层的链式法则
order: 70
symbols: {x: any, h: [-0.95, 0.95], w2: any}
given:
  bias: nonzero(-4, 4)
  target: integer(2, 9)
require:
  - bias != target
prompt:
  en: |
    A network computes $h = \tanh(w_1 x)$ and then $\hat{y} = w_2 h {{ bias | signed }}$. The loss is $L = (\hat{y} - {{ target }})^2$.

    Give each derivative in terms of $x$, $h$ and $w_2$ only. The slope of $\tanh z$ is $1 - \tanh^2 z$.
  zh: |
    网络先计算 $h = \tanh(w_1 x)$，再计算 $\hat{y} = w_2 h {{ bias | signed }}$。损失为 $L = (\hat{y} - {{ target }})^2$。

    只用 $x$、$h$ 和 $w_2$ 表示各个导数。$\tanh z$ 的导数是 $1 - \tanh^2 z$。
steps:
  _dL_dyhat:
    formula: 2 * (w2 * h + bias - target)
    how: $\partial L / \partial \hat{y} = 2(\hat{y} - {{ target }})$
  dL_dw2:
    ask: $\partial L / \partial w_2$
    formula: factor(_dL_dyhat * h)
    how:
      en: Multiply $\partial L / \partial \hat{y}$ by $\partial \hat{y} / \partial w_2 = h$.
      zh: 用 $\partial L / \partial \hat{y}$ 乘以 $\partial \hat{y} / \partial w_2 = h$。
  dL_dh:
    ask: $\partial L / \partial h$
    formula: factor(_dL_dyhat * w2)
    how:
      en: Multiply $\partial L / \partial \hat{y}$ by $\partial \hat{y} / \partial h = w_2$.
      zh: 用 $\partial L / \partial \hat{y}$ 乘以 $\partial \hat{y} / \partial h = w_2$。
  dL_dw1:
    ask: $\partial L / \partial w_1$
    formula: dL_dh * (1 - h ** 2) * x
    how:
      en: Multiply $\partial L / \partial h$ by the slope of tanh, $1 - h^2$, and by the input $x$.
      zh: 用 $\partial L / \partial h$ 乘以 tanh 的导数 $1 - h^2$，再乘以输入 $x$。
hints:
  - en: All three begin with $\partial L / \partial \hat{y}$. Write it with $w_2 h {{ bias | signed }}$ in place of $\hat{y}$.
    zh: 三个导数都从 $\partial L / \partial \hat{y}$ 开始。把其中的 $\hat{y}$ 换成 $w_2 h {{ bias | signed }}$。
  - en: In the product $w_2 h$, each factor's derivative is the other factor.
    zh: 在乘积 $w_2 h$ 中，对一个因子的导数就是另一个因子。
  - en: Reuse $\partial L / \partial h$. From $h$ to $w_1$ there are two more factors, $1 - h^2$ and $x$.
    zh: 复用 $\partial L / \partial h$。从 $h$ 到 $w_1$ 还有两个因子：$1 - h^2$ 和 $x$。
mistakes:
  no-factor-two:
    _dL_dyhat: w2 * h + bias - target
    say:
      en: The derivative of a square has a factor of 2, and this loss has no ½ to cancel it.
      zh: 平方求导会产生系数 2，而这个损失没有 ½ 来抵消它。
  bias-left-out:
    _dL_dyhat: 2 * (w2 * h - target)
    say:
      en: The output's bias is part of $\hat{y}$, so it stays in the error.
      zh: 输出的偏置是 $\hat{y}$ 的一部分，所以误差里仍然有它。
  weight-left-out:
    dL_dh: _dL_dyhat
    say:
      en: On its way back to $h$, the gradient passes through $w_2$. Multiply by it.
      zh: 梯度传回 $h$ 的途中要经过 $w_2$，需要乘上它。
  slope-left-out:
    dL_dw1: dL_dh * x
    say:
      en: You left out the slope of tanh.
      zh: 你漏掉了 tanh 的导数。
  tanh-twice:
    dL_dw1: dL_dh * (1 - tanh(h) ** 2) * x
    say:
      en: $h$ has been through tanh already, so the slope is $1 - h^2$.
      zh: $h$ 已经过了 tanh，所以导数是 $1 - h^2$。
  input-left-out:
    dL_dw1: dL_dh * (1 - h ** 2)
    say:
      en: That is the gradient for the product $w_1 x$. For $w_1$, multiply by $x$.
      zh: 这是对乘积 $w_1 x$ 的梯度。求 $w_1$ 的梯度还要乘以 $x$。
