title:
  en: Clipping by hand
  zh: 手算梯度裁剪
order: 100
given:
  base: pick([1, 2, 2], [2, 3, 6], [1, 4, 8], [4, 4, 7], [2, 6, 9])
  g: shuffled(base) * shuffled(np.array([1, -1, pick(1, -1)])) * integer(1, 3)
  limit: pick(3, 4, 5, 6)
  small: nonzero(-2, 2, 3)
require:
  - np.linalg.norm(small) < limit < abs(g).max()
prompt:
  en: |
    Gradients are clipped by their Euclidean (L2) norm, with a limit of {{ limit }}. One step's gradient is
    {{ g }}, and the next step's is {{ small }}.
  zh: |
    按欧氏范数（L2 范数）裁剪梯度，上限为 {{ limit }}。某一步的梯度是 {{ g }}，下一步的梯度是 {{ small }}。
steps:
  norm:
    ask:
      en: the first gradient's norm before clipping
      zh: 第一个梯度在裁剪前的范数
    value: np.linalg.norm(g)
    how: $\sqrt{ {{ (g ** 2) | join(' + ') }} }$
    decimals: exact
  _scale:
    value: min(1, limit / norm)
    how:
      en: The norm is over the limit, so the factor is ${{ limit }} / {{ norm }}$.
      zh: 范数超过了上限，所以缩放因子是 ${{ limit }} / {{ norm }}$。
  first:
    ask:
      en: the first gradient after clipping
      zh: 裁剪后的第一个梯度
    value: g * _scale
    how:
      en: Multiply every entry by that factor.
      zh: 把每个元素都乘以这个因子。
  second:
    ask:
      en: the second gradient after clipping
      zh: 裁剪后的第二个梯度
    value: clip_by_norm(small, limit)
    how:
      en: Its norm is $\sqrt{ {{ (small ** 2).sum() }} }$, which is under the limit, so nothing changes.
      zh: 它的范数是 $\sqrt{ {{ (small ** 2).sum() }} }$，小于上限，所以保持不变。
decimals: 2
arithmetic: true
hints:
  - en: The norm is the root of the sum of the squares.
    zh: 范数是平方和的平方根。
  - en: Clipping keeps the direction, and acts only when the norm is over the limit.
    zh: 裁剪保持方向不变，而且只在范数超过上限时才起作用。
  - en: Multiply the first gradient by ${{ limit }} / {{ norm }}$. Check the second one's norm before you touch it.
    zh: 把第一个梯度乘以 ${{ limit }} / {{ norm }}$。处理第二个之前，先看看它的范数。
mistakes:
  no-root:
    norm: (g ** 2).sum()
    say:
      en: That is the squared norm. Take its root.
      zh: 这是范数的平方，还要开平方根。
  sum-of-sizes:
    norm: abs(g).sum()
    say:
      en: That is the L1 norm. Use the root of the sum of the squares.
      zh: 这是 L1 范数。请用平方和的平方根。
  entries-clipped:
    first: np.clip(g, -limit, limit) * 1.0
    say:
      en: That is clipping by value, which changes the direction. Scale all entries by one factor.
      zh: 这是按值裁剪，会改变方向。请用同一个因子缩放所有元素。
  unit-length:
    _scale: 1 / norm
    say:
      en: That vector has norm 1. The clipped one should have norm {{ limit }}.
      zh: 这个向量的范数是 1。裁剪后的范数应为 {{ limit }}。
  stretched:
    second: small * limit / np.linalg.norm(small)
    say:
      en: You stretched a short gradient up to the limit. Clipping only ever shortens.
      zh: 你把较短的梯度拉长到了上限。裁剪只会缩短梯度。
  factor-reused:
    second: small * _scale
    say:
      en: You reused the first gradient's factor. Each step's gradient is judged by its own norm.
      zh: 你沿用了第一个梯度的因子。每一步的梯度都按它自己的范数判断。
