title:
  en: Choosing an optimiser
  zh: 选择优化器
order: 130
given:
  millions: integer(2, 30)
prompt:
  en: You are about to train a network with {{ millions }} million parameters.
  zh: 你准备训练一个网络，参数量为 {{ millions }}M（M 表示百万，即 {{ millions * 100 }} 万个参数）。
steps:
  memory:
    ask:
      en: Sort the optimisers by what they remember.
      zh: 按各优化器记住的内容分类。
    groups:
      direction:
        en: only a running direction
        zh: 只记累积的方向
      size:
        en: only running sizes, which set each parameter's rate
        zh: 只记累积的大小，用来决定每个参数的学习率
      both:
        en: a running direction and running sizes
        zh: 方向和大小都记
    items:
      nesterov:
        text:
          en: Nesterov momentum
          zh: Nesterov 动量
        group: direction
        why:
          en: Nesterov momentum keeps a velocity, and has one rate for all parameters.
          zh: Nesterov 动量保存速度，所有参数共用一个学习率。
      adagrad:
        text: Adagrad
        group: size
        why:
          en: Adagrad keeps squared gradients, and steps along the current gradient.
          zh: Adagrad 保存梯度的平方，沿当前梯度更新。
      rmsprop:
        text: RMSProp
        group: size
        why:
          en: RMSProp averages squared gradients, and has no velocity.
          zh: RMSProp 对梯度的平方求平均，没有速度。
      adadelta:
        text: Adadelta
        group: size
        why:
          en: Adadelta averages squared gradients and squared steps. Neither has a sign.
          zh: Adadelta 对梯度的平方和更新量的平方求平均，两者都没有方向。
      adam:
        text: Adam
        group: both
        why:
          en: Adam is RMSProp with momentum.
          zh: Adam 就是加上动量的 RMSProp。
      nadam:
        text: Nadam
        group: both
        why:
          en: Nadam is Adam with Nesterov's look-ahead.
          zh: Nadam 就是加上 Nesterov 前瞻的 Adam。
  state:
    ask:
      en: how many millions of numbers Adam keeps between steps, besides the parameters; give digits only
      zh: 除参数本身外，Adam 在两步之间要保存多少个数（以百万为单位，只写数字）
    value: 2 * millions
    how:
      en: Each parameter has its own $m$ and $v$, so $2 \times {{ millions }}$.
      zh: 每个参数都有自己的 $m$ 和 $v$，所以是 $2 \times {{ millions }}$。
  start:
    ask:
      en: Which are sensible first choices?
      zh: 哪些适合作为首选？
    choices:
      adam:
        text:
          en: Adam, with its default $\beta_1$, $\beta_2$ and $\epsilon$
          zh: Adam，$\beta_1$、$\beta_2$ 和 $\epsilon$ 取默认值
        right: true
      momentum:
        text:
          en: SGD with momentum, and $\beta$ about 0.9
          zh: 带动量的 SGD，$\beta$ 取 0.9 左右
        right: true
      frictionless:
        text:
          en: SGD with momentum, and $\beta$ exactly 1
          zh: 带动量的 SGD，$\beta$ 正好取 1
        why:
          en: With $\beta = 1$ the velocity never dies away, so the weights do not settle.
          zh: $\beta = 1$ 时速度永不衰减，权重无法稳定下来。
      search:
        text:
          en: Adam, after a wide search over $\beta_2$ and $\epsilon$
          zh: Adam，先大范围搜索 $\beta_2$ 和 $\epsilon$
        why:
          en: Those defaults usually do. Spend the effort on the learning rate.
          zh: 这些默认值通常就够用了，精力应当花在学习率上。
arithmetic: true
hints:
  - en: An average of gradients keeps a direction. An average of squares keeps only a size.
    zh: 梯度的平均保留方向，平方的平均只保留大小。
  - en: Adadelta is a relative of RMSProp, and Nadam of Adam.
    zh: Adadelta 是 RMSProp 的近亲，Nadam 是 Adam 的近亲。
  - en: Adam's $m$ and $v$ each have the shape of the parameters.
    zh: Adam 的 $m$ 和 $v$ 都与参数形状相同。
also_right:
  written-in-full:
    state: 2 * millions * 10 ** 6
mistakes:
  one-average:
    state: millions
    say:
      en: That is one number for each parameter, as in momentum. Adam keeps both $m$ and $v$.
      zh: 这是像动量法那样每个参数保存一个数。Adam 要同时保存 $m$ 和 $v$。
  corrected-stored:
    state: 4 * millions
    say:
      en: The corrected averages are worked out afresh at each step. Only $m$ and $v$ are kept.
      zh: 修正后的平均值每一步都重新计算，保存的只有 $m$ 和 $v$。
  parameters-counted:
    state: 3 * millions
    say:
      en: That is three numbers for each parameter. Besides the parameter itself, only $m$ and $v$ are kept.
      zh: 这相当于每个参数三个数。除参数本身外，保存的只有 $m$ 和 $v$。
