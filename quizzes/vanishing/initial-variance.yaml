title:
  en: How large should the first weights be?
  zh: 初始权重应该多大？
order: 50
given:
  n_in: pick(20, 25, 40, 50, 80, 100, 200, 400, 500)
  n_out: pick(10, 30, 64, 128, 300)
prompt:
  en: |
    A fully connected layer has {{ n_in }} inputs and {{ n_out }} neurons. Its weights start with mean 0.
    Use the forms of Xavier and He initialisation that depend only on the number of inputs.
  zh: |
    一个全连接层有 {{ n_in }} 个输入和 {{ n_out }} 个神经元，初始权重的均值为 0。Xavier 和 He 初始化均采用只取决于输入个数的形式。
steps:
  xavier:
    ask:
      en: the weights' variance under Xavier initialisation
      zh: Xavier 初始化下权重的方差
    value: 1 / n_in
  he:
    ask:
      en: their variance under He initialisation
      zh: He 初始化下权重的方差
    value: 2 / n_in
  scale:
    ask:
      en: the `scale` to pass to `rng.normal(0, scale)` for He initialisation
      zh: 做 He 初始化时，传给 `rng.normal(0, scale)` 的 `scale`
    value: sqrt(he)
    how:
      en: '`scale` is the standard deviation, $\sqrt{ {{ he }} }$.'
      zh: '`scale` 是标准差，即 $\sqrt{ {{ he }} }$。'
  reason:
    ask:
      en: Why does He initialisation differ from Xavier's?
      zh: He 初始化为什么与 Xavier 初始化不同？
    choice:
      half:
        text:
          en: ReLU sets about half of the values to 0
          zh: ReLU 把大约一半的值置为 0
        right: true
      tanh:
        text:
          en: tanh has twice the range of the sigmoid
          zh: tanh 的值域是 sigmoid 的两倍
        why:
          en: He initialisation is made for ReLU. For tanh, Xavier's is the usual choice.
          zh: He 初始化是为 ReLU 设计的。tanh 通常用 Xavier 初始化。
      passes:
        text:
          en: Each weight is used in two passes
          zh: 每个权重在前向和反向中各用一次
        why:
          en: That is true of every network, whichever way it starts.
          zh: 任何网络都是如此，与初始化方式无关。
      bias:
        text:
          en: The biases need half of the variance
          zh: 偏置需要分走一半的方差
        why:
          en: Biases usually start at 0, and add no variance.
          zh: 偏置通常初始化为 0，不贡献方差。
figures: 3
arithmetic: true
hints:
  - en: A neuron adds one term for each input, so more inputs call for smaller weights.
    zh: 神经元对每个输入都加上一项，所以输入越多，权重就应越小。
  - en: With $n$ inputs, Xavier's variance is $1 / n$ and He's is $2 / n$.
    zh: 有 $n$ 个输入时，Xavier 的方差是 $1 / n$，He 的方差是 $2 / n$。
  - en: Here $n = {{ n_in }}$. NumPy's `scale` is the root of the variance.
    zh: 这里 $n = {{ n_in }}$。NumPy 的 `scale` 是方差的平方根。
mistakes:
  neurons-counted:
    xavier: 1 / n_out
    he: 2 / n_out
    say:
      en: You divided by the number of neurons. Use the number of inputs, which is how many terms each neuron adds.
      zh: 你除以的是神经元个数。应当用输入个数，即每个神经元求和的项数。
  glorot-form:
    xavier: 2 / (n_in + n_out)
    say:
      en: That is 2 ÷ (inputs + neurons), the form in PyTorch's `xavier_normal_`. This problem uses only the inputs.
      zh: 这是 2 ÷（输入数 + 神经元数），即 PyTorch 中 `xavier_normal_` 的形式。本题只用输入个数。
  swapped:
    xavier: 2 / n_in
    he: 1 / n_in
    say:
      en: You swapped the two. He initialisation has the larger variance.
      zh: 你把两者弄反了。He 初始化的方差更大。
  deviations-given:
    xavier: sqrt(1 / n_in)
    he: sqrt(2 / n_in)
    scale: he
    say:
      en: Those are standard deviations. The variance is the square.
      zh: 这些是标准差。方差是标准差的平方。
  variance-as-scale:
    scale: he
    say:
      en: '`scale` is a standard deviation. Take the root of the variance.'
      zh: '`scale` 是标准差。请对方差开平方根。'
