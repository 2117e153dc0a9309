title:
  en: tanh in disguise
  zh: 换了样子的 tanh
order: 22
given:
  w: pick(0.5, 1.5, 2, 2.5, 3)
  b: nonzero(-3, 3)
  v: integer(2, 6)
  c: nonzero(-5, 5)
textbook: {w: 2, b: 1, v: 3, c: 2}
prompt:
  en: |
    A network with one hidden neuron computes
    $y = {{ v }} \tanh({{ w }}x {{ b | signed }}) {{ c | signed }}$. You must run it on hardware
    that has only the sigmoid. Find $w$, $b$, $v$ and $c$, with $w > 0$, so that
    $y = v \cdot \sigma(wx + b) + c$ is exactly the same function.
  zh: 一个只有一个隐藏神经元的网络计算 $y = {{ v }} \tanh({{ w }}x {{ b | signed }}) {{ c | signed }}$。你要在只支持 sigmoid 的硬件上运行它。求 $w$、$b$、$v$、$c$（其中 $w > 0$），使 $y = v \cdot \sigma(wx + b) + c$ 与它是完全相同的函数。
steps:
  new_w:
    ask: $w$
    value: 2 * w
    how:
      en: $\tanh(z) = 2\sigma(2z) - 1$, so the sigmoid's whole input is doubled.
      zh: $\tanh(z) = 2\sigma(2z) - 1$，所以 sigmoid 的整个输入都要加倍。
  new_b:
    ask: $b$
    value: 2 * b
    how: $2 \times {{ b | bracket }}$
  new_v:
    ask: $v$
    value: 2 * v
    how: ${{ v }}(2\sigma - 1) = {{ 2 * v }}\sigma - {{ v }}$
  new_c:
    ask: $c$
    value: c - v
    how:
      en: 'The constant joins the old output bias: ${{ c }} - {{ v }}$.'
      zh: 常数项并入原来的输出偏置：${{ c }} - {{ v }}$。
arithmetic: true
hints:
  - en: tanh is a sigmoid that has been stretched and shifted.
    zh: tanh 就是经过伸缩和平移的 sigmoid。
  - $\tanh(z) = 2\sigma(2z) - 1$
  - en: Multiply out ${{ v }}(2\sigma(2({{ w }}x {{ b | signed }})) - 1) {{ c | signed }}$.
    zh: 把 ${{ v }}(2\sigma(2({{ w }}x {{ b | signed }})) - 1) {{ c | signed }}$ 展开。
mistakes:
  input-not-doubled:
    new_w: w
    new_b: b
    say:
      en: $2\sigma(z) - 1$ is $\tanh(z / 2)$. The sigmoid's input must be doubled too.
      zh: $2\sigma(z) - 1$ 等于 $\tanh(z / 2)$。sigmoid 的输入也要加倍。
  input-halved:
    new_w: w / 2
    new_b: b / 2
    say:
      en: Halving turns a sigmoid into tanh. To go the other way, double the input.
      zh: 把 sigmoid 改写成 tanh 时才要减半；反过来则要把输入加倍。
  bias-not-doubled:
    new_b: b
    say:
      en: The bias is part of the sigmoid's input, so it is doubled too.
      zh: 偏置是 sigmoid 输入的一部分，也要加倍。
  output-not-doubled:
    new_v: v
    say:
      en: tanh's range is twice as wide as the sigmoid's, so the output weight must double.
      zh: tanh 的值域宽度是 sigmoid 的两倍，所以输出权重要加倍。
  shift-not-scaled:
    new_c: c - 1
    say:
      en: The −1 is inside the bracket, so it is multiplied by {{ v }} too.
      zh: −1 在括号里面，也要乘以 {{ v }}。
  shift-left-out:
    new_c: c
    say:
      en: tanh is centred on 0 but the sigmoid is not, so the output bias must change.
      zh: tanh 以 0 为中心而 sigmoid 不是，所以输出偏置必须改变。
