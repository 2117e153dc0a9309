title:
  en: Learned or chosen?
  zh: 学到的还是选定的？
order: 5
prompt:
  en: A network with BatchNorm and dropout is trained by gradient descent.
  zh: 用梯度下降训练一个带批量归一化和 Dropout 的网络。
steps:
  kinds:
    ask:
      en: Sort these.
      zh: 给下列各项分类。
    groups:
      learned:
        en: a parameter, learned from the training set
        zh: 参数，从训练集中学到
      chosen:
        en: a hyperparameter, set beforehand
        zh: 超参数，事先设定
    items:
      bias:
        text:
          en: A hidden layer's biases
          zh: 隐藏层的偏置
        group: learned
        why:
          en: Biases have gradients and are updated with the weights.
          zh: 偏置有梯度，和权重一起更新。
      gamma:
        text:
          en: BatchNorm's scale $\gamma$
          zh: 批量归一化的缩放系数 $\gamma$
        group: learned
        why:
          en: It starts at 1 and is then trained like a weight.
          zh: 它从 1 开始，之后像权重一样被训练。
      rate:
        text:
          en: The learning rate
          zh: 学习率
        group: chosen
        why:
          en: It controls the updates and is not itself updated by them.
          zh: 它控制更新，自己却不被更新。
      width:
        text:
          en: The width of a hidden layer
          zh: 隐藏层的宽度
        group: chosen
        why:
          en: The architecture is fixed before training starts.
          zh: 网络结构在训练开始前就已确定。
      drop:
        text:
          en: The dropout rate
          zh: Dropout 比例
        group: chosen
        why:
          en: The training loss would always prefer no dropout.
          zh: 训练损失总是偏向不用 Dropout。
  data:
    ask:
      en: On which data should you compare choices of hyperparameters?
      zh: 应该在哪个数据集上比较不同的超参数取值？
    choice:
      validation:
        text:
          en: The validation set
          zh: 验证集
        right: true
      training:
        text:
          en: The training set
          zh: 训练集
        why:
          en: The training error always favours the largest model.
          zh: 训练误差总是偏向最大的模型。
      test:
        text:
          en: The test set
          zh: 测试集
        why:
          en: A test set used for choosing no longer measures new data.
          zh: 测试集一旦用于选择，就不能再衡量在新数据上的表现。
hints:
  - en: Ask of each one whether backpropagation computes a gradient for it.
    zh: 对每一项都问一问：反向传播会为它计算梯度吗？
  - en: Hyperparameters are compared on data that the weights have not fitted, and that the final report does not need.
    zh: 比较超参数所用的数据，既不能被权重拟合过，也不能是最终报告要用的。
