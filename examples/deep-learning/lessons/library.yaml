title: {en: A small library, zh: 一个小型框架}
order: 3
text:
  en: Layers with the same two methods can be chained, and one optimiser can train them all.
  zh: 只要各层都有同样的两个方法，就能把它们串起来，再用同一个优化器训练。
