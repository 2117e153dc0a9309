title:
  en: BatchNorm's learnable parameters
  zh: 批量归一化的可学习参数
order: 76
given:
  channels: 4 * integer(3, 64)
textbook: {channels: 8}
prompt:
  en: |
    A BatchNorm layer follows a convolution with {{ channels }} output channels. How many
    learnable parameters does the BatchNorm layer have?
  zh: |
    一个卷积层有 {{ channels }} 个输出通道，其后是一个批量归一化层。这个批量归一化层有多少个可学习参数？
steps:
  learnable:
    ask:
      en: the number of learnable parameters
      zh: 可学习参数的个数
    value: batchnorm_param_count([channels])
    how:
      en: Each of the {{ channels }} channels learns a scale $\gamma$ and a shift $\beta$.
      zh: '{{ channels }} 个通道各自学习一个缩放 $\gamma$ 和一个平移 $\beta$。'
arithmetic: true
hints:
  - en: After normalising, BatchNorm computes $\gamma \hat{x} + \beta$.
    zh: 归一化之后，批量归一化层计算 $\gamma \hat{x} + \beta$。
  - en: Means and variances are measured from the data. Gradient descent does not change them.
    zh: 均值和方差是从数据中统计出来的，梯度下降不会更新它们。
  - en: Each channel has one $\gamma$ and one $\beta$.
    zh: 每个通道有一个 $\gamma$ 和一个 $\beta$。
mistakes:
  running-statistics:
    learnable: 4 * channels
    say:
      en: You counted the running statistics, as Keras's total does. They are stored, but not learned.
      zh: 你像 Keras 的参数总数那样，把滑动统计量也算上了。它们只是被保存，并不是学出来的。
  one-pair-per-layer:
    learnable: 2
    say:
      en: You counted one pair for the layer. There is one pair per channel.
      zh: 你给整层只算了一对参数。每个通道都有一对。
  scale-only:
    learnable: channels
    say:
      en: Each channel learns a shift $\beta$ as well as a scale $\gamma$.
      zh: 每个通道除了缩放 $\gamma$，还要学习平移 $\beta$。
  nothing-learned:
    learnable: 0
    say:
      en: The normalising learns nothing, but the scale and shift that follow it do.
      zh: 归一化本身没有参数要学，但随后的缩放和平移有。
