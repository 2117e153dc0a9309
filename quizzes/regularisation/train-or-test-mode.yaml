title:
  en: Training mode and test mode
  zh: 训练模式与测试模式
order: 86
given:
  x: integer(5, 12)
  mean: integer(1, 4)
  deviation: pick(2, 4, 5)
  gamma: pick(2, 3, 0.5)
  beta: nonzero(-3, 3)
textbook: {x: 6, mean: 2, deviation: 2, gamma: 3, beta: 1}
prompt:
  en: |
    A network has dropout and BatchNorm. One BatchNorm feature has $\gamma = {{ gamma }}$,
    $\beta = {{ beta }}$, a running mean of {{ mean }} and a running variance of {{ deviation ** 2 }}; $\epsilon$ is tiny
    but positive. A batch of just one sample reaches it, with the value {{ x }}.
  zh: |
    某网络含有 Dropout 和批量归一化。其中一个特征的批量归一化参数为 $\gamma = {{ gamma }}$、$\beta = {{ beta }}$，滑动均值为 {{ mean }}，滑动方差为 {{ deviation ** 2 }}；$\epsilon$ 是很小的正数。现有一个只含一个样本的批量到达该层，取值为 {{ x }}。
steps:
  y_test:
    ask:
      en: the output in test mode
      zh: 测试模式下的输出
    value: batchnorm_inference(x, gamma, beta, mean, deviation ** 2, 0)
    how: ${{ gamma }} \times ({{ x }} - {{ mean }}) / {{ deviation }} {{ beta | signed }}$
  y_train:
    ask:
      en: what the formula gives if the layer is left in training mode
      zh: 若该层仍处于训练模式，按公式得到的输出
    value: batchnorm_forward(np.array([x]), gamma, beta, 1e-5)[0]
    how:
      en: A lone sample is its own batch mean, so $\hat{x} = 0$ and only $\beta$ is left, whatever the input.
      zh: 单个样本就是批量的均值，所以 $\hat{x} = 0$，无论输入是什么，都只剩下 $\beta$。
  modes:
    ask:
      en: In which mode is each true?
      zh: 每一条在哪种模式下成立？
    groups:
      training:
        en: training only
        zh: 仅训练模式
      test:
        en: test only
        zh: 仅测试模式
      both:
        en: both
        zh: 两种模式都成立
    items:
      coupled:
        text:
          en: A sample's output depends on the others in its batch
          zh: 一个样本的输出依赖于同批量的其他样本
        group: training
        why:
          en: Only batch statistics tie samples together, and test mode does not use them.
          zh: 只有批量统计量会把样本联系起来，而测试模式不用它们。
      rescaled:
        text:
          en: Dropout multiplies the units that it keeps by $1 / (1 - p)$
          zh: Dropout 把保留的单元乘以 $1 / (1 - p)$
        group: training
        why:
          en: The scaling makes up for dropped units, and test mode drops none.
          zh: 缩放是为了补偿被丢弃的单元，而测试模式不丢弃单元。
      updated:
        text:
          en: The running statistics change
          zh: 滑动统计量会改变
        group: training
        why:
          en: They are gathered in training, and frozen afterwards.
          zh: 它们在训练时累积，之后保持不变。
      repeatable:
        text:
          en: With the weights fixed, one input always gives one output
          zh: 权重固定时，同一输入总是得到同一输出
        group: test
        why:
          en: In training, both the dropout mask and the rest of the batch vary.
          zh: 训练时，Dropout 掩码和批量中的其他样本都会变化。
      affine:
        text:
          en: BatchNorm multiplies by $\gamma$ and adds $\beta$
          zh: 批量归一化乘以 $\gamma$ 并加上 $\beta$
        group: both
        why:
          en: They are part of the model, like weights. Only the statistics differ between the modes.
          zh: 它们和权重一样是模型的一部分。两种模式的区别只在统计量。
decimals: 2
arithmetic: true
hints:
  - en: The two modes use the same formula, with different means and variances.
    zh: 两种模式的公式相同，只是均值和方差不同。
  - en: Test mode uses the running statistics. Training mode uses the batch's own.
    zh: 测试模式用滑动统计量，训练模式用批量自己的统计量。
  - en: The mean of a batch of one is that sample. What does that make $x - \mu$?
    zh: 只含一个样本的批量，其均值就是这个样本。这时 $x - \mu$ 是多少？
mistakes:
  divides-by-variance:
    y_test: gamma * (x - mean) / deviation ** 2 + beta
    say:
      en: You divided by the variance. Divide by its square root.
      zh: 你除以了方差。应当除以它的平方根。
  no-scale-or-shift:
    y_test: (x - mean) / deviation
    say:
      en: That is $\hat{x}$. $\gamma$ and $\beta$ apply in test mode too.
      zh: 这是 $\hat{x}$。测试模式下同样要用 $\gamma$ 和 $\beta$。
  batch-statistics-in-test:
    y_test: beta
    say:
      en: That comes from the batch's own statistics. Test mode uses the running ones.
      zh: 这是用批量自己的统计量算出的。测试模式用的是滑动统计量。
  running-statistics-in-training:
    y_train: gamma * (x - mean) / deviation + beta
    say:
      en: Training mode updates the running statistics, but normalises with the batch's own.
      zh: 训练模式会更新滑动统计量，但归一化用的是批量自己的统计量。
  shift-forgotten:
    y_train: "0"
    say:
      en: $\hat{x}$ is 0, but $\beta$ is still added.
      zh: $\hat{x}$ 是 0，但还要加上 $\beta$。
