title:
  en: Where the scaling goes
  zh: 缩放应放在哪一步
order: 18
prompt:
  en: You have one table of raw data. You will train a network on standardised features, measure it, and put it to use.
  zh: 你有一张原始数据表。你要在标准化后的特征上训练一个网络，评估它，然后投入使用。
steps:
  procedure:
    ask:
      en: Put the work in order.
      zh: 请排列这些步骤。
    ordering:
      split:
        text:
          en: Set the test rows aside
          zh: 把测试样本分出来
      statistics:
        text:
          en: Find each feature's mean and standard deviation
          zh: 求每个特征的均值和标准差
        why:
          en: Statistics that are found before the split include the test rows.
          zh: 在划分之前求出的统计量会包含测试样本。
      scale:
        text:
          en: Standardise the training rows
          zh: 对训练样本做标准化
        why:
          en: Standardising needs the statistics of the training rows.
          zh: 标准化需要用到训练样本的统计量。
      train:
        text:
          en: Train the network
          zh: 训练网络
        why:
          en: The network trains on inputs that are already standardised.
          zh: 网络要在已经标准化的输入上训练。
      measure:
        text:
          en: Measure the test loss
          zh: 计算测试损失
        why:
          en: The test rows measure the finished network.
          zh: 测试样本用来评估训练好的网络。
  facts:
    ask:
      en: What is sure to be true afterwards?
      zh: 完成之后，哪些说法一定成立？
    choices:
      training-centred:
        text:
          en: Each feature has mean 0 on the training rows
          zh: 每个特征在训练样本上的均值为 0
        right: true
      statistics-kept:
        text:
          en: New inputs need the stored training statistics
          zh: 新的输入要用保存下来的训练集统计量
        right: true
      test-centred:
        text:
          en: Each feature has mean 0 on the test rows
          zh: 每个特征在测试样本上的均值为 0
        why:
          en: The test rows are shifted by the training mean, which is seldom exactly their own.
          zh: 测试样本减去的是训练集的均值，它很少恰好等于测试集自己的均值。
      bounded:
        text:
          en: Every training value lies between −1 and 1
          zh: 每个训练值都在 −1 和 1 之间
        why:
          en: The deviation is 1, but single values can lie several deviations from the mean.
          zh: 标准差是 1，但单个值可以偏离均值好几个标准差。
      normal:
        text:
          en: Each feature has a normal distribution
          zh: 每个特征都服从正态分布
        why:
          en: Shifting and scaling do not change the shape of a distribution.
          zh: 平移和缩放不会改变分布的形状。
hints:
  - en: The test rows stand in for data that you have not yet seen.
    zh: 测试样本代表的是你还没见过的数据。
  - en: The mean and the deviation are found from data, just as the weights are.
    zh: 均值和标准差与权重一样，都是从数据中得到的。
  - en: One fixed shift and one fixed scale for each feature, taken from the training rows, serve every input from then on.
    zh: 每个特征的平移量和缩放量都取自训练样本，此后固定不变，用于所有输入。
