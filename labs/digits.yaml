title:
  en: Your network reads handwritten digits
  zh: 用你的网络识别手写数字
order: 110
needs: [dense, relu, relu_derivative, cross_entropy_from_logits, accuracy, softmax_ce_gradient,
  dense_backward, minibatches, adam_step, he_init]
notice:
  en: |
    The exercises make up this whole 64-32-10 network: initialisation, layers, loss, gradients,
    batches and Adam. Right code reads about 97 in 100 digits that it never trained on. Look at
    those that it misreads: would you get them all?

    Data: Optical Recognition of Handwritten Digits, by E. Alpaydin and C. Kaynak, from the UCI
    Machine Learning Repository, as shipped with scikit-learn.
  zh: |
    这个 64-32-10 网络完全由练习中的函数搭成：初始化、各层、损失、梯度、分批和 Adam。
    代码正确时，每 100 个从未训练过的数字，它能认对约 97 个。看看它认错的那些：你都能认对吗？

    数据：Optical Recognition of Handwritten Digits，
    作者 E. Alpaydin 和 C. Kaynak，来自 UCI 机器学习数据库，
    随 scikit-learn 提供。
settings:
  hidden:
    about:
      en: number of hidden units
      zh: 隐藏单元的个数
    default: 32
    min: 1
    max: 128
  rate:
    about:
      en: learning rate of the first epoch
      zh: 第一轮的学习率
    default: 0.05
    min: 0.0001
    max: 1
  epochs:
    about:
      en: number of epochs
      zh: 训练轮数
    default: 8
    min: 1
    max: 40
labels:
  install:
    en: This lab needs scikit-learn for its data. Install it with `pip install scikit-learn`.
    zh: 这个实验的数据来自 scikit-learn。请用 `pip install scikit-learn` 安装。
  training_loss:
    en: training loss
    zh: 训练损失
  accuracy:
    en: accuracy on held-out digits
    zh: 留出数据上的准确率
  misread:
    en: 'Misread: label → prediction'
    zh: 认错的数字：标签 → 预测
  loss_outcome:
    en: 'Training loss: {first:.3f} in the first epoch, {last:.3f} in the last'
    zh: 训练损失：第一轮 {first:.3f}，最后一轮 {last:.3f}
  accuracy_outcome:
    en: 'Accuracy on {count} held-out digits: {accuracy:.1%} (misread: {misread})'
    zh: '{count} 个留出数字上的准确率：{accuracy:.1%}（认错 {misread} 个）'
