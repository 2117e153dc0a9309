title:
  en: The order of a training loop
  zh: 训练循环的顺序
order: 110
prompt:
  en: These things happen in one epoch of mini-batch training, up to its first update.
  zh: 在小批量训练的一轮中，到第一次更新为止会发生下面这些事。
steps:
  loop:
    ask:
      en: Put them in order.
      zh: 请按先后顺序排列。
    ordering:
      shuffle:
        en: Shuffle the training set
        zh: 打乱训练集
      batch:
        text:
          en: Take the next mini-batch
          zh: 取出下一个小批量
        why:
          en: The batches are cut from the shuffled data.
          zh: 小批量是从打乱后的数据中切出来的。
      forward:
        text:
          en: Run the forward pass
          zh: 做前向传播
        why:
          en: The forward pass needs a batch of inputs.
          zh: 前向传播需要一批输入。
      loss:
        text:
          en: Compute the loss
          zh: 计算损失
        why:
          en: The loss compares the predictions with the labels, so it needs predictions.
          zh: 损失要比较预测值和标签，所以得先有预测值。
      backward:
        text:
          en: Run the backward pass
          zh: 做反向传播
        why:
          en: The backward pass starts from the loss.
          zh: 反向传播从损失开始。
      update:
        text:
          en: Update the weights
          zh: 更新权重
        why:
          en: Every gradient is computed before any weight moves.
          zh: 所有梯度算完之后，权重才会改变。
hints:
  - en: Ask what each step needs before it can begin.
    zh: 想一想每一步开始之前需要什么。
  - en: One of these happens once an epoch, and the rest once a batch.
    zh: 其中一项每轮做一次，其余的每批做一次。
  - en: A loss needs predictions, gradients need a loss, and an update needs gradients.
    zh: 算损失要有预测值，求梯度要有损失，更新要有梯度。
