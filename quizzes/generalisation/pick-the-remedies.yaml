title:
  en: Choosing remedies
  zh: 选择对策
order: 50
given:
  over: pick(0, 1)
  goal: integer(93, 97)
  train: goal + integer(1, 2) if over else goal - integer(15, 25)
  val: train - (integer(15, 25) if over else integer(1, 2))
prompt:
  en: |
    An image classifier is trained with dropout and a little weight decay. It ends with a training
    accuracy of {{ train }}% and a validation accuracy of {{ val }}%, both measured with dropout off.
    Other models reach {{ goal }}% on the same validation set.
  zh: |
    一个图像分类器在训练时用了 Dropout 和少量权重衰减。最终训练准确率为 {{ train }}%，验证准确率为 {{ val }}%，两者都是关闭 Dropout 后测得的。其他模型在同一验证集上能达到 {{ goal }}%。
steps:
  fault:
    ask:
      en: What is its main fault?
      zh: 它的主要问题是什么？
    choice:
      over:
        text:
          en: Overfitting
          zh: 过拟合
        right: over == 1
        why:
          en: Then training would be far better than validation.
          zh: 那样的话，训练表现会远好于验证表现。
      under:
        text:
          en: Underfitting
          zh: 欠拟合
        right: over == 0
        why:
          en: Then even the training accuracy would be poor.
          zh: 那样的话，连训练准确率也会很差。
  remedies:
    ask:
      en: Which changes are standard remedies for that fault?
      zh: 哪些改动是针对这个问题的常规对策？
    choices:
      data:
        text:
          en: Collect more training images
          zh: 收集更多训练图像
        right: "'over' in fault"
        why:
          en: More data does not help a model that cannot fit what it has.
          zh: 模型连现有数据都拟合不了，更多数据也无济于事。
      augment:
        text:
          en: Add flipped and cropped copies of the training images
          zh: 加入训练图像翻转和裁剪后的副本
        right: "'over' in fault"
        why:
          en: Augmentation makes the training set harder still to fit.
          zh: 数据增强会使训练集更难拟合。
      decay:
        text:
          en: Strengthen the weight decay
          zh: 加大权重衰减
        right: "'over' in fault"
        why:
          en: That restrains a model that is already too restrained.
          zh: 这会进一步限制一个本已受限过多的模型。
      stop:
        text:
          en: Stop when the validation loss starts to rise
          zh: 在验证损失开始上升时停止
        right: "'over' in fault"
        why:
          en: Stopping early cannot raise a poor training accuracy.
          zh: 早停不能提高很差的训练准确率。
      wider:
        text:
          en: Make the layers wider
          zh: 加宽各层
        right: "'under' in fault"
        why:
          en: The model already fits its training set, so it does not lack capacity.
          zh: 模型已经拟合了训练集，并不缺容量。
      features:
        text:
          en: Give it more input features
          zh: 提供更多输入特征
        right: "'under' in fault"
        why:
          en: More features give the model more ways to memorise.
          zh: 更多特征只会给模型更多死记硬背的途径。
      longer:
        text:
          en: Train for longer
          zh: 训练更长时间
        right: "'under' in fault"
        why:
          en: Longer training fits the training set still more closely.
          zh: 训练更久只会更紧地贴合训练集。
      dropout:
        text:
          en: Lower the dropout rate
          zh: 降低 Dropout 比例
        right: "'under' in fault"
        why:
          en: Less regularisation tends to widen the gap.
          zh: 减弱正则化往往会拉大差距。
hints:
  - en: Does the model fail on data that it has seen, or only on data that it has not?
    zh: 模型是在见过的数据上就做不好，还是只在没见过的数据上做不好？
  - en: Underfitting calls for more freedom or more time to fit. Overfitting calls for more data or less freedom.
    zh: 欠拟合需要更大的自由度或更长的拟合时间；过拟合需要更多数据或更小的自由度。
