title:
  en: Spot the leak
  zh: 找出数据泄漏
order: 25
given:
  copies: integer(3, 9)
  scans: integer(4, 12)
  tries: 10 * integer(2, 6)
  before: shuffled([0, 1, pick(0, 1)])
prompt:
  en: |
    Each of these projects reports its test accuracy as an estimate for new data. A leak is any
    way in which test samples, or close relatives of them, have helped to build or choose the model.
  zh: |
    下面每个项目都把测试准确率当作对新数据表现的估计。只要测试样本或与之高度相似的样本以任何方式参与了模型的构建或选择，就是泄漏。
steps:
  projects:
    ask:
      en: Sort the projects.
      zh: 给这些项目分类。
    groups:
      leak:
        en: there is a leak
        zh: 有泄漏
      sound:
        en: the method is sound
        zh: 做法正确
    items:
      augment:
        text:
          en: '{% if before[0] %}Each image gets {{ copies }} shifted copies, and then all are split at random{% else %}The images are split at random, and then each training image gets {{ copies }} shifted copies{% endif %}'
          zh: '{% if before[0] %}先给每张图像生成 {{ copies }} 个平移副本，再把全部图像随机划分{% else %}先随机划分图像，再给每张训练图像生成 {{ copies }} 个平移副本{% endif %}'
        group: "'leak' if before[0] else 'sound'"
        why:
          en: '{% if before[0] %}Copies of one image fall on both sides of the split.{% else %}Only training images are copied, so no test image has a copy in the training set.{% endif %}'
          zh: '{% if before[0] %}同一张图像的副本会落在划分的两侧。{% else %}只复制了训练图像，所以训练集中没有测试图像的副本。{% endif %}'
      select:
        text:
          en: The inputs most correlated with the label are picked {% if before[1] %}on all the data, before the split{% else %}on the training set, after the split{% endif %}
          zh: '{% if before[1] %}划分之前，在全部数据上{% else %}划分之后，在训练集上{% endif %}挑出与标签最相关的输入特征'
        group: "'leak' if before[1] else 'sound'"
        why:
          en: 'Picking inputs is part of fitting, and here it sees {% if before[1] %}the test labels{% else %}only the training labels{% endif %}.'
          zh: '挑选特征是拟合的一部分，而这里{% if before[1] %}用到了测试标签{% else %}只用了训练标签{% endif %}。'
      patients:
        text:
          en: A model for new patients has {{ scans }} scans of each patient, and the {% if before[2] %}scans{% else %}patients{% endif %} are split at random
          zh: 模型要用于新病人；每位病人有 {{ scans }} 张影像，按{% if before[2] %}影像{% else %}病人{% endif %}随机划分
        group: "'leak' if before[2] else 'sound'"
        why:
          en: '{% if before[2] %}A patient with scans on both sides is not new to the model.{% else %}All the scans of a patient stay on one side, so the test patients are new to the model.{% endif %}'
          zh: '{% if before[2] %}如果一位病人在两侧都有影像，对模型来说就不是新病人。{% else %}同一位病人的影像都在同一侧，所以测试集中的病人对模型来说都是新的。{% endif %}'
      seeds:
        text:
          en: Of {{ tries }} random seeds, the one with the best test accuracy is kept
          zh: 在 {{ tries }} 个随机种子中，保留测试准确率最高的那个
        group: leak
        why:
          en: Choosing by the test score spends the test set, even though it gives no gradients.
          zh: 按测试成绩做选择会使测试集失效，即使它不产生梯度。
      statistics:
        text:
          en: Test inputs are standardised with the training set's mean and standard deviation
          zh: 用训练集的均值和标准差来标准化测试输入
        group: sound
        why:
          en: Information may flow from training to test, only not back.
          zh: 信息可以从训练集流向测试集，只是不能反过来。
  effect:
    ask:
      en: What does a leak usually do to the reported accuracy?
      zh: 泄漏通常会怎样影响所报告的准确率？
    choice:
      flatters:
        text:
          en: It makes it higher than new data will give
          zh: 它会高于在新数据上的准确率
        right: true
      understates:
        text:
          en: It makes it lower than new data will give
          zh: 它会低于在新数据上的准确率
        why:
          en: The model has been suited to these very samples, so it does better on them.
          zh: 模型已经迎合了这些样本，所以在它们上面表现更好。
      nothing:
        text:
          en: Nothing, if no test gradient was taken
          zh: 只要没在测试集上求梯度，就没有影响
        why:
          en: Choices and near-copies carry information just as gradients do.
          zh: 选择和近似副本同梯度一样会传递信息。
hints:
  - en: Imagine that the test set arrived only after the model was finished. Could the project have gone the same way?
    zh: 设想测试集在模型完成之后才送到。这个项目还能照原样进行吗？
  - en: Look for choices that saw test labels, and for test samples with close relatives in the training set.
    zh: 留意哪些选择看到了测试标签，以及哪些测试样本在训练集中有“近亲”。
