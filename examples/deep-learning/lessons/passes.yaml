title: {en: Forward and backward passes, zh: 前向与反向传播}
order: 2
text:
  en: A layer works out its output, and keeps whatever it will need to pass a gradient back.
  zh: 每一层算出自己的输出，并保存反向传递梯度时要用到的东西。
