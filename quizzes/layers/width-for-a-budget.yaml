title:
  en: How wide can it be?
  zh: 隐藏层能有多宽？
order: 55
symbols: {h: [1, 50]}
given:
  inputs: integer(2, 9)
  outputs: integer(1, 4)
  width: integer(3, 12)
  budget: pick(100, 150, 200, 250, 300)
textbook: {inputs: 1, outputs: 1, width: 9, budget: 8}
prompt:
  en: |
    A fully connected network has sizes {{ inputs }}-$h$-{{ outputs }}: its inputs, one hidden layer of $h$
    neurons, and its outputs. Every neuron has a bias.
  zh: |
    一个全连接网络的结构为 {{ inputs }}-$h$-{{ outputs }}，依次是输入、含 $h$ 个神经元的隐藏层和输出。每个神经元都有偏置。
steps:
  _per_neuron:
    value: count_parameters([inputs, 1, outputs]) - outputs
    how:
      en: Each hidden neuron brings its incoming weights, a bias and its outgoing weights, ${{ inputs }} + 1 + {{ outputs }}$.
      zh: 每个隐藏神经元带来输入权重、一个偏置和输出权重：${{ inputs }} + 1 + {{ outputs }}$。
  _fixed:
    value: outputs
    how:
      en: The output biases do not depend on $h$.
      zh: 输出层的偏置与 $h$ 无关。
  parameters:
    ask:
      en: the number of weights and biases, in terms of $h$
      zh: 权重和偏置的总数，用 $h$ 表示
    formula: _per_neuron * h + _fixed
    how:
      en: Add the two parts.
      zh: 把两部分相加。
  count:
    ask:
      en: that number when $h = {{ width }}$
      zh: $h = {{ width }}$ 时的总数
    value: float(parameters.subs(h, width))
    how: ${{ _per_neuron }} \times {{ width }} + {{ _fixed }}$
    arithmetic: true
  widest:
    ask:
      en: the largest $h$ that needs at most {{ budget }} parameters
      zh: 参数不超过 {{ budget }} 个时，$h$ 的最大值
    # From `parameters`, so that a wrong formula is charged once.
    value: at0 = float(parameters.subs(h, 0)); (budget - at0) // (float(parameters.subs(h, 1)) - at0)
    how:
      en: Round $({{ budget }} - {{ _fixed }}) / {{ _per_neuron }}$ down.
      zh: 把 $({{ budget }} - {{ _fixed }}) / {{ _per_neuron }}$ 向下取整。
hints:
  - en: Count the hidden layer and the output layer separately.
    zh: 分别数隐藏层和输出层。
  - en: A layer has inputs × neurons weights, and one bias for each neuron.
    zh: 一层有“输入数 × 神经元数”个权重，每个神经元另有一个偏置。
  - en: The hidden layer has ${{ inputs }} \times h + h$, and the output layer $h \times {{ outputs }} + {{ outputs }}$. Their sum must not pass {{ budget }}.
    zh: 隐藏层有 ${{ inputs }} \times h + h$ 个，输出层有 $h \times {{ outputs }} + {{ outputs }}$ 个。两者之和不能超过 {{ budget }}。
mistakes:
  no-biases:
    _per_neuron: inputs + outputs
    _fixed: "0"
    say:
      en: You count only the weights. Each neuron also has a bias.
      zh: 你只数了权重。每个神经元还有一个偏置。
  no-output-biases:
    _fixed: "0"
    say:
      en: You left out the output layer's biases.
      zh: 你漏掉了输出层的偏置。
  input-has-biases:
    _fixed: inputs + outputs
    say:
      en: You give the inputs biases too. They are not neurons.
      zh: 你给输入也算了偏置。输入不是神经元。
  rounded-up:
    when: (budget - outputs) % (inputs + outputs + 1) != 0
    widest: at0 = float(parameters.subs(h, 0)); (budget - at0) // (float(parameters.subs(h, 1)) - at0) + 1
    say:
      en: That width is just over the budget. Round down.
      zh: 这个宽度刚好超出了限额。请向下取整。
