title: {en: Self-attention as a module, zh: 自注意力模块}
order: 1
requires: [torch]
forbid: [torch.nn.MultiheadAttention, torch.nn.functional.scaled_dot_product_attention]
prompt:
  en: |
    The module has three `nn.Linear` layers with no bias, called `query`, `key` and `value`, each from `width` to
    `head_width`. They give Q, K and V from `x`, of shape (batch, time, width). Return
    $\mathrm{softmax}(Q K^T / \sqrt{d}) V$, where $d$ is `head_width`. If `causal`, no position attends to a later one.
  zh: |
    模块里有三个不带偏置的 `nn.Linear` 层，名为 `query`、`key` 和 `value`，都从 `width` 映射到 `head_width`。它们由形状为 (batch, time, width) 的 `x` 得到 Q、K、V。返回 $\mathrm{softmax}(Q K^T / \sqrt{d}) V$，其中 $d$ 是 `head_width`。若 `causal` 为真，任何位置都不能注意到它之后的位置。
cases:
  a batch:
    given:
      x: torch.tensor(uniform(-1, 1, 2, 3, 4)).float()
      weights: |
        {f"{name}.weight": torch.tensor(normal(5, 4)).float() for name in ("query", "key", "value")}
    steps:
      _module: SelfAttention(4, 5)
      _load: _module.load_state_dict(weights)
      out: _module(x)
      causal_out: _module(x, causal=True)
      query_grad: _module(x).sum().backward(); _module.query.weight.grad
tolerance: {relative: 1e-3, absolute: 1e-4}
weights: {out: 2}
mistakes:
  unscaled:
    scale: 1
    credit: 0.5
    say: {en: 'You do not divide the scores by $\sqrt{d}$.', zh: '你没有把分数除以 $\sqrt{d}$。'}
  scaled-by-width:
    scale: math.sqrt(x.shape[-1])
    credit: 0.6
    say: {en: You scale by `width`. Use `head_width`., zh: 你用 `width` 来缩放。应当用 `head_width`。}
  wrong-axis:
    attention: scores.softmax(dim=-2)
    say:
      en: Your softmax runs over the queries. Each query's weights for the keys should add up to 1.
      zh: 你的 softmax 是沿查询方向做的。每个查询对各个键的权重之和应为 1。
  masked-with-zero:
    scores@2: scores.masked_fill(future, 0)
    say:
      en: A score of 0 still gets attention. Mask with minus infinity.
      zh: 分数为 0 的位置仍会得到注意力。应当用负无穷来遮蔽。
