title: {en: A gradient of your own, zh: 自定义梯度}
order: 2
requires: [torch]
prompt:
  en: |
    `forward` returns the sign of each entry, whose true slope is 0. So that a network can still learn, `backward`
    passes the gradient on unchanged where $|x| \le 1$, and gives 0 elsewhere.
  zh: |
    `forward` 返回每个元素的符号，它真正的斜率是 0。为了让网络仍能学习，`backward` 在 $|x| \le 1$ 处把梯度原样传回，在其他位置给出 0。
cases:
  through autograd:
    given:
      x: torch.tensor(shuffled([*uniform(-1, 1, 2), uniform(1.1, 2), uniform(-2, -1.1), 1]))
      dout: torch.tensor(normal(5))
    steps:
      _out: StraightThrough.apply(x.requires_grad_())
      out: _out
      dx: _out.backward(dout); x.grad
weights: {dx: 3}
mistakes:
  never-blocked:
    inside: 1
    say: {en: You pass the gradient on everywhere., zh: 你在所有位置都传回了梯度。}
  one-sided:
    inside: x <= 1
    say: {en: You pass the gradient on below −1 too., zh: 在小于 −1 的位置你也传回了梯度。}
  strict:
    inside: x.abs() < 1
    credit: 0.7
    say: {en: You block the gradient at exactly 1. It passes there., zh: 你在恰好等于 1 处挡住了梯度。那里应当传回。}
