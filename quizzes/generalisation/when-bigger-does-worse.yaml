title:
  en: When a bigger network does worse
  zh: 更大的网络反而更差
order: 55
given:
  small: integer(3, 6)
  big: small * integer(4, 8)
  stuck: pick(0, 1)
  train_small: decimal(0.03, 0.06, 0.01)
  val_small: train_small + 0.01
  val_big: decimal(0.25, 0.45, 0.01)
  train_big: val_big - 0.02 if stuck else decimal(0.002, 0.009, 0.001)
prompt:
  en: |
    Two ReLU networks of the same width learn a simple function from the same data, with no
    regularisation.

    - With {{ small }} layers, the training MSE is {{ train_small }} and the validation MSE is {{ val_small }}.
    - With {{ big }} layers, the training MSE is {{ train_big }} and the validation MSE is {{ val_big }}.
  zh: |
    两个宽度相同的 ReLU 网络用同样的数据学习一个简单函数，都不加正则化。

    - {{ small }} 层的网络：训练均方误差为 {{ train_small }}，验证均方误差为 {{ val_small }}。
    - {{ big }} 层的网络：训练均方误差为 {{ train_big }}，验证均方误差为 {{ val_big }}。
steps:
  cause:
    ask:
      en: Why does the deeper network do worse on the validation set?
      zh: 为什么更深的网络在验证集上更差？
    choice:
      training:
        text:
          en: Training has failed to find good weights
          zh: 训练没能找到好的权重
        right: stuck == 1
        why:
          en: Its training error is lower than the small network's, so the optimiser did its job.
          zh: 它的训练误差比小网络还低，说明优化器尽到了职责。
      overfitting:
        text:
          en: It has overfitted the training data
          zh: 它对训练数据过拟合了
        right: stuck == 0
        why:
          en: An overfitted network would have the lower training error.
          zh: 过拟合的网络应该有更低的训练误差。
      capacity:
        text:
          en: It cannot represent the function
          zh: 它无法表示这个函数
        why:
          en: It could copy the small network and pass the result through its other layers.
          zh: 它完全可以照搬小网络，再让其余各层原样传递结果。
  action:
    ask:
      en: You must keep at least this depth. What should you try first?
      zh: 你必须至少保持这个深度。应该首先尝试什么？
    choice:
      optimise:
        text:
          en: Better initialisation, or residual connections
          zh: 改进初始化，或加入残差连接
        right: "'training' in cause"
        why:
          en: Those make fitting easier, so they are for a high training error.
          zh: 这些方法让拟合更容易，针对的是训练误差高的情形。
      regularise:
        text:
          en: More training data, or some weight decay
          zh: 增加训练数据，或加入权重衰减
        right: "'overfitting' in cause"
        why:
          en: Those narrow a gap, but do not lower a high training error.
          zh: 这些方法能缩小差距，却不能降低很高的训练误差。
      grow:
        text:
          en: Still more layers of the same kind
          zh: 再加更多同样的层
        right: "'capacity' in cause"
        why:
          en: The small network shows that capacity is not what is lacking.
          zh: 小网络的表现说明，缺的并不是容量。
hints:
  - en: The validation errors alone cannot tell you. Compare the training errors.
    zh: 只看验证误差是判断不了的。比较一下训练误差。
  - en: The deeper network can represent everything that the shallow one can. Could its best training error be higher?
    zh: 浅层网络能表示的，深层网络都能表示。它所能达到的最低训练误差可能更高吗？
