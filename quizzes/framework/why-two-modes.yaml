title:
  en: Why two modes?
  zh: 为什么要有两种模式？
order: 125
given:
  mean: integer(1, 6)
  deviation: pick(2, 4, 5)
  x: integer(8, 15)
  gamma: integer(2, 4)
  beta: nonzero(-3, 3)
prompt:
  en: |
    A trained BatchNorm layer has one feature, with $\gamma = {{ gamma }}$ and $\beta = {{ beta }}$. Its running mean is {{ mean }},
    and its running variance is {{ deviation ** 2 }}. You give it a batch of just one sample, $x = {{ x }}$.
    Its $\epsilon$ is tiny, and only prevents a division by 0.
  zh: |
    一个训练好的批量归一化层只有一个特征，$\gamma = {{ gamma }}$，$\beta = {{ beta }}$。它的滑动均值是 {{ mean }}，滑动方差是 {{ deviation ** 2 }}。你给它一个只含一个样本的批量，$x = {{ x }}$。它的 $\epsilon$ 极小，只用来避免除以 0。
steps:
  in_test:
    ask:
      en: the output in test mode
      zh: 测试模式下的输出
    value: gamma * (x - mean) / deviation + beta
    how:
      en: Use the running values, ${{ gamma }} \times ({{ x }} - {{ mean }}) / {{ deviation }} {{ beta | signed }}$.
      zh: 使用滑动值：${{ gamma }} \times ({{ x }} - {{ mean }}) / {{ deviation }} {{ beta | signed }}$。
  in_training:
    ask:
      en: the output if the layer is left in training mode
      zh: 这一层仍处于训练模式时的输出
    value: beta
    how:
      en: One sample is its own mean, so $x - \mu = 0$ and only $\beta$ is left, whatever $x$ is.
      zh: 单个样本的均值就是它自己，所以 $x - \mu = 0$，无论 $x$ 是多少都只剩下 $\beta$。
  kept_apart:
    ask:
      en: Why are the running values not in `params`?
      zh: 滑动值为什么不放在 `params` 里？
    choice:
      no-gradient:
        text:
          en: They are measured, not moved by gradients
          zh: 它们是统计出来的，不靠梯度更新
        right: true
      fixed:
        text:
          en: They stay the same throughout the training
          zh: 它们在整个训练过程中保持不变
        why:
          en: They change with every training batch. It is `forward` that changes them, not the optimiser.
          zh: 每个训练批量都会改变它们，只是改变它们的是 `forward`，而不是优化器。
      unneeded:
        text:
          en: They are thrown away when training ends
          zh: 训练结束后它们就被丢掉了
        why:
          en: After training is just when they are used.
          zh: 它们恰恰是在训练结束后才用到的。
decimals: 2
hints:
  - en: Test mode uses the running values. Training mode uses the batch's own mean and variance.
    zh: 测试模式用滑动值。训练模式用批量自己的均值和方差。
  - en: What is $x - \mu$ when the batch holds only $x$?
    zh: 批量里只有 $x$ 时，$x - \mu$ 是多少？
mistakes:
  no-root:
    in_test: gamma * (x - mean) / deviation ** 2 + beta
    say:
      en: You divided by the variance. Divide by its square root.
      zh: 你除以了方差。应当除以它的平方根。
  shift-forgotten:
    in_training: "0"
    say:
      en: The normalised value is 0, but $\beta$ is still added.
      zh: 归一化后的值是 0，但还要加上 $\beta$。
