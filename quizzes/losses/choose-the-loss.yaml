title:
  en: Choose the loss
  zh: 选择损失函数
order: 68
prompt:
  en: Each task below needs an output layer and a loss to match.
  zh: 下列每个任务都需要一个输出层和与之匹配的损失函数。
steps:
  tasks:
    ask:
      en: Which is the usual choice for each task?
      zh: 每个任务通常选用哪一种？
    groups:
      categorical:
        en: one softmax over the outputs, with categorical cross-entropy
        zh: 对所有输出做一次 softmax，配多分类交叉熵
      binary:
        en: a sigmoid on each output, with binary cross-entropy
        zh: 每个输出各用一个 sigmoid，配二元交叉熵
      squared:
        en: linear outputs, with mean squared error
        zh: 线性输出，配均方误差
    items:
      digit:
        text:
          en: Read which digit, 0 to 9, an image shows
          zh: 识别图像上是 0 到 9 中的哪个数字
        group: categorical
        why:
          en: Exactly one class is right. The digits are names here, so 8 is no nearer to 9 than 1 is.
          zh: 恰好只有一个类别正确。这里的数字只是名称，8 并不比 1 更接近 9。
      next-word:
        text:
          en: Predict the next word, from a fixed vocabulary
          zh: 从固定的词表中预测下一个词
        group: categorical
        why:
          en: Exactly one word comes next, so the probabilities should sum to 1.
          zh: 下一个词只有一个，所以各概率之和应为 1。
      instruments:
        text:
          en: List all the instruments, out of twelve, that play in a recording
          zh: 列出一段录音中用到了十二种乐器中的哪些
        group: binary
        why:
          en: Several can play at once, so each is a yes-or-no question of its own.
          zh: 多种乐器可以同时演奏，所以每一种都是独立的是非题。
      spam:
        text:
          en: Give the chance that a message is spam, from a single output
          zh: 用单个输出给出一封邮件是垃圾邮件的概率
        group: binary
        why:
          en: This is one yes-or-no question, and a softmax over a single output is always 1.
          zh: 这是一个是非题，而对单个输出做 softmax 结果恒为 1。
      temperature:
        text:
          en: Forecast tomorrow's highest temperature
          zh: 预报明天的最高气温
        group: squared
        why:
          en: The target is a quantity, not a class or a probability.
          zh: 目标是一个连续数值，而不是类别或概率。
      position:
        text:
          en: Estimate the three coordinates of a robot's hand
          zh: 估计机械手的三个坐标
        group: squared
        why:
          en: The three outputs are quantities, which can be negative and need not sum to 1.
          zh: 三个输出都是连续数值，可以为负，其和也不必为 1。
  not_accuracy:
    ask:
      en: Why not train a classifier by gradient descent on its accuracy?
      zh: 为什么不直接对准确率做梯度下降来训练分类器？
    choice:
      flat:
        text:
          en: Small changes to the weights nearly always leave it as it was
          zh: 权重的微小变化几乎从不改变它
        right: true
      maximised:
        text:
          en: It has to be maximised, and descent can only minimise
          zh: 它需要最大化，而梯度下降只能最小化
        why:
          en: A minus sign would cure that. It would still have no slope to follow.
          zh: 加个负号就能解决这一点，但它仍然没有可用的斜率。
      costly:
        text:
          en: It takes far longer to compute than the cross-entropy
          zh: 它的计算比交叉熵慢得多
        why:
          en: It needs only the largest output of each sample, which is cheap to find.
          zh: 它只需要每个样本的最大输出，计算量很小。
      two-classes:
        text:
          en: It is defined only when there are exactly two classes
          zh: 它只在恰好有两个类别时才有定义
        why:
          en: The share of right predictions is defined for any number of classes.
          zh: 无论有多少个类别，预测正确的比例都有定义。
hints:
  - en: Ask first whether the target is a quantity or a class.
    zh: 先判断目标是连续数值还是类别。
  - en: If it is a class, ask whether exactly one output is right, or each is a yes or a no.
    zh: 如果是类别，再判断是恰好一个输出正确，还是每个输出各自回答是或否。
  - en: Accuracy is a count, so it moves in jumps. What is its slope between them?
    zh: 准确率是计数得来的，所以它是跳跃变化的。在两次跳跃之间，它的斜率是多少？
