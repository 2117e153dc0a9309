title:
  en: Which remedies work?
  zh: 哪些办法有效？
order: 120
given:
  depth: pick(20, 25, 30, 40)
  power: integer(9, 13)
prompt:
  en: |
    Two networks train badly under plain gradient descent.

    - Network P has {{ depth }} sigmoid layers. Its training loss hardly falls, and its first layer's gradient is about $10^{-{{ power }} }$ times its last layer's.
    - Network Q learns well for a while. Then, on one batch, its gradient norm leaps a thousandfold and its loss becomes NaN.
  zh: |
    两个网络用普通梯度下降训练，效果都不好。

    - 网络 P 有 {{ depth }} 个 sigmoid 层。它的训练损失几乎不下降，第一层的梯度约为最后一层的 $10^{-{{ power }} }$ 倍。
    - 网络 Q 起初学得很好，随后在某个批量上梯度范数猛增上千倍，损失变成了 NaN。
steps:
  for_p:
    ask:
      en: Which changes tackle the cause of P's trouble?
      zh: 哪些改动针对的是 P 出问题的原因？
    choices:
      relu:
        text:
          en: Use ReLU with He initialisation
          zh: 改用 ReLU 并配合 He 初始化
        right: true
      batchnorm:
        text:
          en: Put BatchNorm before each sigmoid
          zh: 在每个 sigmoid 之前加批量归一化
        right: true
      residual:
        text:
          en: Add residual connections
          zh: 加入残差连接
        right: true
      data:
        text:
          en: Collect more training data
          zh: 收集更多训练数据
        why:
          en: Every new sample's gradient passes through the same small slopes.
          zh: 每个新样本的梯度仍要经过同样的小导数。
      rate:
        text:
          en: Raise the learning rate
          zh: 调大学习率
        why:
          en: The rate scales all layers alike, so the first stays just as far behind the last.
          zh: 学习率对各层的缩放相同，第一层与最后一层的差距不变。
      clip:
        text:
          en: Clip the gradient by its norm
          zh: 按范数裁剪梯度
        why:
          en: Clipping only shortens gradients, and these are too short already.
          zh: 裁剪只会缩短梯度，而这里的梯度已经太小了。
  for_q:
    ask:
      en: Which change guards Q against such a batch?
      zh: 哪项改动能防止 Q 因这样的批量而崩溃？
    choice:
      clip:
        text:
          en: Clip the gradient by its norm
          zh: 按范数裁剪梯度
        right: true
      larger:
        text:
          en: Start from larger weights
          zh: 使用更大的初始权重
        why:
          en: Larger weights tend to make the product of the layers' factors larger still.
          zh: 更大的权重往往使各层因子的乘积更大。
      longer:
        text:
          en: Keep training for more epochs
          zh: 继续训练更多轮
        why:
          en: Once the weights are NaN, every later update is NaN too.
          zh: 权重一旦变成 NaN，之后的每次更新也都是 NaN。
      data:
        text:
          en: Collect more training data
          zh: 收集更多训练数据
        why:
          en: More data puts no limit on the size of any one step.
          zh: 增加数据并不能限制任何一步的大小。
  commoner:
    ask:
      en: Which is true of deep sigmoid networks with small starting weights?
      zh: 对初始权重较小的深层 sigmoid 网络，哪种说法正确？
    choice:
      vanish-input:
        text:
          en: Gradients usually vanish, most of all near the input
          zh: 通常是梯度消失，且靠近输入处最严重
        right: true
      vanish-output:
        text:
          en: Gradients usually vanish, most of all near the output
          zh: 通常是梯度消失，且靠近输出处最严重
        why:
          en: The gradient starts at the output, so the layers there have the fewest factors.
          zh: 梯度从输出端出发，那里的层连乘的因子最少。
      explode-input:
        text:
          en: Gradients usually explode, most of all near the input
          zh: 通常是梯度爆炸，且靠近输入处最严重
        why:
          en: A sigmoid's slope is at most 0.25, so growth needs large weights.
          zh: sigmoid 的导数至多为 0.25，梯度要增大就需要很大的权重。
      explode-output:
        text:
          en: Gradients usually explode, most of all near the output
          zh: 通常是梯度爆炸，且靠近输出处最严重
        why:
          en: Few factors have built up near the output, and each slope is at most 0.25.
          zh: 靠近输出处连乘的因子很少，而且每个导数至多为 0.25。
hints:
  - en: Name each network's fault first. Is its gradient too small or too large?
    zh: 先判断每个网络的问题：梯度是太小还是太大？
  - en: P's gradient is a product of one factor per layer. Which changes alter those factors?
    zh: P 的梯度是每层一个因子的连乘积。哪些改动会改变这些因子？
  - en: P needs each layer's factor nearer to 1. Q needs a limit on the size of a step.
    zh: P 需要让每层的因子更接近 1。Q 需要限制单步的大小。
