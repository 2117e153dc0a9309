title:
  en: Reading gradient norms
  zh: 解读梯度范数
order: 40
given:
  factor: pick(0.1, 0.2, 0.25, 0.5, 2, 4, 5)
  last: pick(0.1, 0.2, 0.5, 1, 2)
prompt:
  en: |
    The figure shows the norm of each layer's gradient in a new 7-layer network. Layer 1 reads the input.
    Layer 7's norm is {{ last }}, and layer 5's is {{ last * factor ** 2 }}.
  zh: |
    图中是一个刚初始化的 7 层网络各层的梯度范数。第 1 层读取输入。第 7 层的范数为 {{ last }}，第 5 层为 {{ last * factor ** 2 }}。
figure:
  x: np.arange(1, 8)
  x_label:
    en: layer
    zh: 层
  y_label:
    en: gradient norm
    zh: 梯度范数
  log: true
  curves:
    - label:
        en: norm
        zh: 范数
      y: last * float(factor) ** (7 - x)
  describe:
    en: The norms lie on a straight line on a logarithmic axis.
    zh: 在对数坐标下，各层的范数位于一条直线上。
steps:
  per_layer:
    ask:
      en: what the norm is multiplied by for each layer that the gradient goes back
      zh: 梯度每向输入端传回一层，范数乘以多少
    value: float(factor)
    how:
      en: Going back two layers, from 7 to 5, multiplies it by {{ factor ** 2 }}. Take the root.
      zh: 从第 7 层传回第 5 层，经过两层，范数变为 {{ factor ** 2 }} 倍。再开平方根。
    figures: 2
  ratio:
    ask:
      en: the first layer's norm ÷ the last layer's in a similar network of 13 layers
      zh: 在类似的 13 层网络中，第一层的范数 ÷ 最后一层的范数
    value: per_layer ** 12
    how:
      en: There are 12 steps from layer 13 to layer 1, so it is ${{ per_layer }}^{12}$.
      zh: 从第 13 层到第 1 层共 12 步，所以是 ${{ per_layer }}^{12}$。
    figures: 2
  symptom:
    ask:
      en: What should you expect from plain gradient descent, at a rate that suits the last layer?
      zh: 若用适合最后一层的学习率做普通梯度下降，会出现什么情况？
    choice:
      frozen:
        text:
          en: The layers near the input hardly change
          zh: 靠近输入的层几乎不变
        right: per_layer < 1
        why:
          en: That is the sign of vanishing gradients, where the norm falls towards the input.
          zh: 这是梯度消失的表现，那时范数越靠近输入越小。
      wild:
        text:
          en: The layers near the input take huge steps
          zh: 靠近输入的层步子极大
        right: per_layer >= 1
        why:
          en: That is the sign of exploding gradients, where the norm rises towards the input.
          zh: 这是梯度爆炸的表现，那时范数越靠近输入越大。
      even:
        text:
          en: All the layers move at about the same pace
          zh: 各层的变化速度大致相同
        why:
          en: A step is the rate times the gradient, and these gradients differ greatly.
          zh: 步长等于学习率乘以梯度，而这些梯度相差悬殊。
arithmetic: true
hints:
  - en: The gradient travels from the last layer to the first, so read the figure from right to left.
    zh: 梯度从最后一层传向第一层，所以要从右往左看图。
  - en: A straight line on a logarithmic axis means the same factor at each step.
    zh: 对数坐标下的直线表示每一步都乘以同一个因子。
  - en: Divide a layer's norm by the next layer's. Between 13 layers there are 12 such steps.
    zh: 用某一层的范数除以后一层的范数。13 层之间共有 12 个这样的步骤。
mistakes:
  read-forwards:
    per_layer: 1 / factor
    say:
      en: That is the factor from input to output. The gradient travels the other way.
      zh: 这是从输入到输出方向的因子。梯度的传播方向与此相反。
  two-layers-at-once:
    per_layer: float(factor) ** 2
    say:
      en: That is the factor for two layers. Take its root.
      zh: 这是两层的因子，还要开平方根。
  one-step-too-many:
    ratio: per_layer ** 13
    say:
      en: From layer 13 to layer 1 there are 12 steps, not 13.
      zh: 从第 13 层到第 1 层是 12 步，不是 13 步。
  same-depth:
    ratio: per_layer ** 6
    say:
      en: That is the ratio for the 7 layers shown. The question is about 13.
      zh: 这是图中 7 层网络的比值。题目问的是 13 层。
