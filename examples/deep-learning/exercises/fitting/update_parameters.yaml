title: {en: Updating a dict of parameters, zh: 更新参数字典}
order: 1
prompt:
  en: |
    `params` and `grads` are dicts of arrays with the same keys. Change `params` itself, and return nothing. Take
    `lr * grad` from a bias, and `lr * (grad + weight_decay * W)` from a weight, whose key starts with "W".
  zh: |
    `params` 和 `grads` 是键相同的两个字典，值都是数组。请直接修改 `params`，不要返回任何东西。偏置减去 `lr * grad`；权重（键以 "W" 开头）减去 `lr * (grad + weight_decay * W)`。
cases:
  no decay: |
    update_parameters(dict(W1=normal(2, 2), b1=normal(2)), dict(b1=normal(2), W1=normal(2, 2)), 0.1)
  with decay: |
    params, grads = [dict(W1=normal(1, 2), b1=normal(2), W2=normal(2, 1)) for _ in range(2)]
    update_parameters(params, grads, pick(0.2, 0.5), weight_decay=pick(0.1, 0.3))
mistakes:
  biases-decayed:
    decay: weight_decay
    credit: 0.5
    say: {en: You decay the biases too. Decay only the weights., zh: 你对偏置也做了衰减。只应衰减权重。}
  decay-outside:
    step: lr * grads[name] + decay * params[name]
    say: {en: Your decay is not multiplied by `lr`., zh: 你的衰减项没有乘以 `lr`。}
