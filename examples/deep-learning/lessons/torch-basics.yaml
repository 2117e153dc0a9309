title: {en: PyTorch, zh: PyTorch}
order: 5
text:
  en: PyTorch records the forward pass, and so can do the backward pass for you.
  zh: PyTorch 会记录前向传播的过程，因此能替你完成反向传播。
