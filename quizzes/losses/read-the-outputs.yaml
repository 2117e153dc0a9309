title:
  en: From outputs to accuracy
  zh: 从输出到准确率
order: 22
given:
  outputs: np.array([shuffled(row) for row in sample([[0.7, 0.2, 0.1], [0.4, 0.35, 0.25], [0.45, 0.4, 0.15], [0.8, 0.15, 0.05], [0.6, 0.3, 0.1], [0.45, 0.3, 0.25]], 4)])
  truth: (outputs.argmax(axis=1) + shuffled([0, 1, pick(0, 2), pick(0, 0, 1)])) % 3
textbook:
  outputs: [[0.7, 0.2, 0.1], [0.25, 0.35, 0.4], [0.3, 0.6, 0.1], [0.15, 0.45, 0.4]]
  truth: [0, 2, 0, 1]
prompt:
  en: |
    A classifier has the classes 0, 1 and 2. Its softmax outputs on four samples are:

    - {{ outputs[0] }}, with true class {{ truth[0] }}
    - {{ outputs[1] }}, with true class {{ truth[1] }}
    - {{ outputs[2] }}, with true class {{ truth[2] }}
    - {{ outputs[3] }}, with true class {{ truth[3] }}
  zh: |
    某分类器的类别为 0、1、2。它在四个样本上的 softmax 输出如下：

    - {{ outputs[0] }}，真实类别为 {{ truth[0] }}
    - {{ outputs[1] }}，真实类别为 {{ truth[1] }}
    - {{ outputs[2] }}，真实类别为 {{ truth[2] }}
    - {{ outputs[3] }}，真实类别为 {{ truth[3] }}
steps:
  target:
    ask:
      en: the one-hot target of the first sample
      zh: 第一个样本的独热目标向量
    value: one_hot(truth, 3)[0]
    how:
      en: The target has a 1 at the true class, {{ truth[0] }}, counting from 0.
      zh: 目标向量在真实类别 {{ truth[0] }} 处为 1，位置从 0 数起。
  predicted:
    ask:
      en: the four predicted classes
      zh: 四个预测类别
    value: outputs.argmax(axis=1)
    how:
      en: Take the position of each sample's largest output.
      zh: 取每个样本最大输出所在的位置。
  share:
    ask:
      en: the accuracy, from 0 to 1
      zh: 准确率，用 0 到 1 之间的数表示
    value: accuracy(one_hot(predicted, 3), truth)
    how:
      en: The predictions match the true classes {{ truth }} in {{ (predicted == truth).sum() }} of the 4 places.
      zh: 预测与真实类别 {{ truth }} 在 4 个位置中有 {{ (predicted == truth).sum() }} 个相同。
    arithmetic: true
hints:
  - en: The target depends only on the true class, and the prediction only on the outputs.
    zh: 目标向量只取决于真实类别，预测只取决于输出。
  - en: The largest output wins, even if it is below 0.5. The classes count from 0.
    zh: 最大的输出胜出，即使它小于 0.5。类别从 0 开始计数。
  - en: The first prediction is class {{ predicted[0] }}. Count the matches with {{ truth }}, and divide by 4.
    zh: 第一个预测是类别 {{ predicted[0] }}。数一数与 {{ truth }} 相同的个数，再除以 4。
mistakes:
  target-from-prediction:
    target: one_hot(outputs.argmax(axis=1), 3)[0]
    when: outputs[0].argmax() != truth[0]
    say:
      en: Your 1 is at the predicted class. A target marks the true class.
      zh: 你的 1 放在了预测类别上。目标向量标记的是真实类别。
  counts-from-one:
    predicted: outputs.argmax(axis=1) + 1
    share: accuracy(outputs, truth)
    say:
      en: You counted the classes from 1. Here they count from 0.
      zh: 你从 1 开始给类别编号。这里是从 0 开始的。
  error-rate:
    share: (predicted != truth).mean()
    when: share != 0.5
    say:
      en: That is the share of wrong predictions.
      zh: 这是预测错误的比例。
  count:
    share: (predicted == truth).sum()
    say:
      en: That is the number of right predictions. Divide by the number of samples.
      zh: 这是预测正确的个数。还要除以样本数。
  mean-probability:
    share: outputs[np.arange(4), truth].mean()
    say:
      en: You averaged the probabilities of the true classes. For accuracy, each sample is simply right or wrong.
      zh: 你对真实类别的概率取了平均。计算准确率时，每个样本只有对或错。
