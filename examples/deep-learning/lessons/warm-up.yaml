title: {en: Warming up, zh: 热身}
order: 1
text:
  en: A network takes batches of one shape, so sentences of different lengths are padded first.
  zh: 网络接收的是形状一致的批量数据，所以长短不一的句子要先补齐。
