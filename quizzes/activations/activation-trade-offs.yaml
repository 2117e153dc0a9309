title:
  en: Merits and faults
  zh: 各自的优缺点
order: 80
prompt:
  en: You are choosing the activation for the hidden layers of a deep network. Each candidate has a price.
  zh: 你要为一个深层网络的隐藏层选择激活函数。每个候选都有代价。
steps:
  match:
    ask:
      en: Match each description to its activation.
      zh: 把每条描述与对应的激活函数配对。
    groups:
      sigmoid: sigmoid
      tanh: tanh
      relu: ReLU
      elu: ELU
      maxout: maxout
      linear:
        en: linear
        zh: 线性函数
    items:
      gate:
        text:
          en: Its output can be read as a probability, but it shrinks every gradient at least fourfold
          zh: 输出可以当作概率，但每个梯度都至少缩小到四分之一
        group: sigmoid
        why:
          en: The sigmoid lies between 0 and 1, and its slope is at most 0.25.
          zh: sigmoid 介于 0 和 1 之间，斜率最大为 0.25。
      centred:
        text:
          en: It is centred on 0, but saturates at both ends
          zh: 以 0 为中心，但两端都会饱和
        group: tanh
        why:
          en: tanh is symmetric about 0, and flattens towards −1 and 1.
          zh: tanh 关于原点对称，并在接近 −1 和 1 时变平。
      cheap:
        text:
          en: It costs one comparison, but a neuron can stop learning for good
          zh: 只需一次比较，但神经元可能永远停止学习
        group: relu
        why:
          en: ReLU's slope is exactly 0 for every negative input.
          zh: 对所有负输入，ReLU 的斜率都恰好为 0。
      curved:
        text:
          en: It has negative outputs and no ceiling, but needs an exponential
          zh: 可以输出负数且没有上限，但需要计算指数
        group: elu
        why:
          en: ELU follows $x$ on the right, and an exponential on the left.
          zh: ELU 在右侧等于 $x$，在左侧是指数曲线。
      learned:
        text:
          en: It learns its own shape, but at least doubles the parameters
          zh: 能学出自己的形状，但参数至少翻倍
        group: maxout
        why:
          en: Each of maxout's pieces has its own weights and bias.
          zh: Maxout 的每个分支都有自己的权重和偏置。
      straight:
        text:
          en: It never saturates, but makes depth pointless
          zh: 从不饱和，但会让深度失去意义
        group: linear
        why:
          en: A stack of linear layers is one affine map.
          zh: 多个线性层叠在一起只是一个仿射变换。
  relu_claims:
    ask:
      en: You replace the sigmoids with ReLUs. Which claims hold?
      zh: 你把 sigmoid 换成了 ReLU。哪些说法成立？
    choices:
      active:
        text:
          en: An active ReLU passes a gradient back at full size
          zh: 激活的 ReLU 会把梯度原样传回
        right: true
      weights:
        text:
          en: Small weights can still shrink a gradient at each layer
          zh: 较小的权重仍可能使梯度逐层缩小
        right: true
      ended:
        text:
          en: Gradients can no longer vanish, however deep the network
          zh: 无论网络多深，梯度都不会再消失
        why:
          en: ReLU only eases the problem. Inactive neurons block gradients, and the weights still multiply them.
          zh: ReLU 只是缓解了问题。未激活的神经元会挡住梯度，权重也仍会与梯度相乘。
      saturates:
        text:
          en: A large positive input still makes the slope fade
          zh: 很大的正输入仍会使斜率趋于 0
        why:
          en: ReLU's slope is 1 for every positive input, however large.
          zh: 无论正输入多大，ReLU 的斜率都是 1。
      centred:
        text:
          en: The hidden outputs are now centred on 0
          zh: 隐藏层的输出现在以 0 为中心
        why:
          en: ReLU's outputs are never negative.
          zh: ReLU 的输出不会为负。
hints:
  - en: Sketch each curve. Where is it flat, and which values can it take?
    zh: 画出每条曲线的草图：它在哪里是平的？能取哪些值？
  - en: On its way back through a layer, a gradient is multiplied by the activation's slope and by the weights.
    zh: 梯度反向经过一层时，要乘以激活函数的斜率，还要乘以权重。
  - en: Changing the activation changes the slopes, to 0 or 1 for ReLU, and leaves the weights' part as it was.
    zh: 更换激活函数只改变斜率（ReLU 的斜率是 0 或 1），权重的作用不变。
