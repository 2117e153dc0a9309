title:
  en: Two layers into one
  zh: 两层合成一层
order: 70
given:
  W1: nonzero(-3, 3, 2, 2)
  b1: nonzero(-3, 3, 2)
  W2: nonzero(-3, 3, 2, 2)
  b2: nonzero(-3, 3, 2)
prompt:
  en: |
    A network has no activations: $h = W_1 x + b_1$ and $y = W_2 h + b_2$. Matrices are written row by row.

        W1 = {{ W1 }},  b1 = {{ b1 }}
        W2 = {{ W2 }},  b2 = {{ b2 }}

    Find the single layer $y = Wx + b$ that gives the same output for every $x$.
  zh: |
    一个网络没有激活函数：$h = W_1 x + b_1$，$y = W_2 h + b_2$。矩阵按行书写。

        W1 = {{ W1 }},  b1 = {{ b1 }}
        W2 = {{ W2 }},  b2 = {{ b2 }}

    求一个单层 $y = Wx + b$，使它对任意 $x$ 都给出相同的输出。
steps:
  W:
    value: collapse_layers([W1, W2], [b1, b2])[0]
    how:
      en: $y = W_2 W_1 x + W_2 b_1 + b_2$, so $W = W_2 W_1$. Its first entry is {{ W2[0] }} · {{ W1.T[0] }}.
      zh: $y = W_2 W_1 x + W_2 b_1 + b_2$，所以 $W = W_2 W_1$。它的第一个元素是 {{ W2[0] }} · {{ W1.T[0] }}。
  b:
    value: collapse_layers([W1, W2], [b1, b2])[1]
    how:
      en: $b = W_2 b_1 + b_2$. Its first entry is {{ W2[0] }} · {{ b1 }} {{ b2[0] | signed }}.
      zh: $b = W_2 b_1 + b_2$。它的第一个元素是 {{ W2[0] }} · {{ b1 }} {{ b2[0] | signed }}。
hints:
  - en: Put the formula for $h$ into the formula for $y$.
    zh: 把 $h$ 的表达式代入 $y$ 的表达式。
  - en: Multiply out $W_2(W_1 x + b_1) + b_2$. The order of a matrix product matters.
    zh: 展开 $W_2(W_1 x + b_1) + b_2$。矩阵乘法的顺序不能交换。
  - en: $W = W_2 W_1$, and $b$ is the output for $x = 0$.
    zh: $W = W_2 W_1$，而 $b$ 就是 $x = 0$ 时的输出。
mistakes:
  wrong-order:
    W: W1 @ W2
    say:
      en: That is $W_1 W_2$. The layer that acts first stands next to $x$, on the right.
      zh: 这是 $W_1 W_2$。先起作用的层紧挨着 $x$，应写在右边。
  entry-by-entry:
    W: W1 * W2
    say:
      en: You multiplied entry by entry. Use the matrix product.
      zh: 你做的是逐元素相乘。请用矩阵乘法。
  matrices-added:
    W: W1 + W2
    say:
      en: You added the matrices. One layer after another multiplies them.
      zh: 你把矩阵相加了。两层先后作用，对应的是矩阵相乘。
  biases-added:
    b: b1 + b2
    say:
      en: You added the biases, but $b_1$ passes through $W_2$ first.
      zh: 你把偏置直接相加了，但 $b_1$ 要先经过 $W_2$。
  last-bias-only:
    b: b2
    say:
      en: You kept only $b_2$. The first bias reaches the output too.
      zh: 你只保留了 $b_2$。第一个偏置也会影响输出。
  last-bias-lost:
    b: W2 @ b1
    say:
      en: That is $W_2 b_1$. Add $b_2$ to it.
      zh: 这是 $W_2 b_1$，还要加上 $b_2$。
