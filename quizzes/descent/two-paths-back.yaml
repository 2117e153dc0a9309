title:
  en: The chain rule along two paths
  zh: 两条路径上的链式法则
order: 40
given:
  w: pick(-3, -2, 2, 3)
  a: integer(2, 5)
  b: nonzero(-5, 5)
require:
  - a * w + b != 0
prompt:
  en: |
    One weight is used twice: $u = {{ a }}w {{ b | signed }}$ and $v = w^2$. The output is $L = uv$.
    Work backwards from $L$ at $w = {{ w }}$, and give each derivative as a number.
  zh: |
    同一个权重用了两次：$u = {{ a }}w {{ b | signed }}$，$v = w^2$。输出为 $L = uv$。在 $w = {{ w }}$ 处从 $L$ 往回求导，给出各导数的数值。
steps:
  _u:
    value: a * w + b
    how: ${{ a }} \times {{ w | bracket }} {{ b | signed }}$
  _v:
    value: w ** 2
    how: ${{ w | bracket }}^2$
  dL_du:
    ask: $\partial L / \partial u$
    value: _v
    how: $\partial L / \partial u = v$
  dL_dv:
    ask: $\partial L / \partial v$
    value: _u
    how: $\partial L / \partial v = u$
  dL_dw:
    ask: $dL / dw$
    value: dL_du * a + dL_dv * 2 * w
    how:
      en: 'Multiply along each path, with $du/dw = {{ a }}$ and $dv/dw = 2w$, then add: ${{ dL_du }} \times {{ a }} + {{ dL_dv | bracket }} \times {{ (2 * w) | bracket }}$.'
      zh: 由 $du/dw = {{ a }}$ 和 $dv/dw = 2w$，沿每条路径相乘后再相加：${{ dL_du }} \times {{ a }} + {{ dL_dv | bracket }} \times {{ (2 * w) | bracket }}$。
arithmetic: true
hints:
  - en: Go forwards first, to get the values of $u$ and $v$.
    zh: 先正向算出 $u$ 和 $v$ 的值。
  - en: The derivative of a product for one factor is the other factor.
    zh: 乘积对其中一个因子的导数就是另一个因子。
  - en: Multiply $\partial L / \partial u$ by $du/dw$, do the same for $v$, and add the two.
    zh: 用 $\partial L / \partial u$ 乘以 $du/dw$，对 $v$ 也这样做，再把两项相加。
mistakes:
  own-factor:
    dL_du: _u
    dL_dv: _v
    say:
      en: The derivative of $uv$ for one factor is the other factor. You swapped them.
      zh: $uv$ 对一个因子的导数是另一个因子。你把两者弄反了。
  only-through-u:
    dL_dw: dL_du * a
    say:
      en: That is the path through $u$ alone. Add the path through $v$.
      zh: 这只是经过 $u$ 的路径。还要加上经过 $v$ 的路径。
  only-through-v:
    dL_dw: dL_dv * 2 * w
    say:
      en: That is the path through $v$ alone. Add the path through $u$.
      zh: 这只是经过 $v$ 的路径。还要加上经过 $u$ 的路径。
  paths-multiplied:
    dL_dw: dL_du * a * dL_dv * 2 * w
    say:
      en: You multiplied the two paths. Derivatives multiply along a path, and add across paths.
      zh: 你把两条路径乘了起来。导数沿一条路径相乘，不同路径之间相加。
  local-slopes-left-out:
    dL_dw: dL_du + dL_dv
    say:
      en: Before adding, multiply each term by its own link to $w$, $du/dw$ or $dv/dw$.
      zh: 相加之前，每一项要先乘以各自对 $w$ 的导数 $du/dw$ 或 $dv/dw$。
