title:
  en: A batch through one layer
  zh: 让一个批量通过一层
order: 8
given:
  X: nonzero(-3, 3, 3, 2)
  W: nonzero(-3, 3, 2, 2)
  b: sample([-3, -2, -1, 1, 2, 3], 2)
require:
  - len(np.unique(X, axis=0)) == 3
prompt:
  en: |
    A layer of two neurons computes $z = Wx + b$ for each sample. Each row of W holds one
    neuron's weights, and each row of the batch X is one sample.

        W = {{ W }},  b = {{ b }}
        X = {{ X }}
  zh: |
    一个含两个神经元的层对每个样本计算 $z = Wx + b$。W 的每一行是一个神经元的权重，批量 X 的每一行是一个样本。

        W = {{ W }},  b = {{ b }}
        X = {{ X }}
steps:
  Z:
    ask:
      en: the layer's outputs, one sample per row
      zh: 该层的输出，每行一个样本
    value: dense(X, W, b)
    how:
      en: Entry (i, j) is row i of X dotted with row j of W, plus bias j. The first is {{ X[0] }} · {{ W[0] }} {{ b[0] | signed }}.
      zh: 第 (i, j) 个元素是 X 的第 i 行与 W 的第 j 行的点积，再加第 j 个偏置。第一个元素是 {{ X[0] }} · {{ W[0] }} {{ b[0] | signed }}。
  code:
    ask:
      en: Which NumPy expression gives Z?
      zh: 哪个 NumPy 表达式能得到 Z？
    choice:
      transposed: {text: "`X @ W.T + b`", right: true}
      plain:
        text: "`X @ W + b`"
        why:
          en: That runs, since W is square, but it takes each column of W as a neuron.
          zh: W 是方阵，所以这样能运行，但它把 W 的每一列当成了一个神经元。
      matrix-first:
        text: "`W @ X + b`"
        why:
          en: W has 2 columns and X has 3 rows, so that product does not exist.
          zh: W 有 2 列而 X 有 3 行，这个乘积不存在。
      bias-first:
        text: "`(X + b) @ W.T`"
        why:
          en: The bias is added after the product, not before.
          zh: 偏置应在相乘之后加上，而不是之前。
hints:
  - en: The samples do not affect each other. Take one row of X at a time.
    zh: 样本之间互不影响。每次只处理 X 的一行。
  - en: Dot that row with each row of W, and add that neuron's bias.
    zh: 把这一行与 W 的每一行做点积，再加上对应神经元的偏置。
  - en: The first row of Z is {{ Z[0] }}. The other two use the same W and b.
    zh: Z 的第一行是 {{ Z[0] }}。另外两行用同样的 W 和 b。
mistakes:
  columns-as-neurons:
    Z: X @ W + b
    say:
      en: You took each column of W as a neuron's weights. Each row is one neuron.
      zh: 你把 W 的每一列当成了一个神经元的权重。每一行才是一个神经元。
  no-bias:
    Z: X @ W.T
    say:
      en: You left out the bias.
      zh: 你漏掉了偏置。
  bias-on-first-sample:
    Z: X @ W.T + np.outer([1, 0, 0], b)
    say:
      en: You added the bias to the first sample only. Every sample gets it.
      zh: 你只给第一个样本加了偏置。每个样本都要加。
  bias-first:
    Z: (X + b) @ W.T
    say:
      en: You added the bias before multiplying. Add it afterwards.
      zh: 你先加偏置再相乘了。应当先乘后加。
