title:
  en: Dropout by hand
  zh: 手算 Dropout
order: 50
given:
  p: pick(0.2, 0.25, 0.4)
  a: np.array(sample([1, 2, 3, 4, 5], 4)) * (2 if p == 0.2 else 3)
  kept: shuffled([1, 1, 0, 0])
  w: nonzero(-3, 3, 4)
textbook: {p: 0.2, a: "[2, 4, 6, 8]", kept: "[1, 0, 1, 0]", w: "[1, -1, 2, 3]"}
prompt:
  en: |
    Four units have activations {{ a }}. In training, a dropout layer drops each with
    chance $p = {{ p }}$, and rescales the survivors so that each unit's expected output is
    unchanged. The next neuron has weights {{ w }} and no bias.

    In one training pass the mask is {{ kept }}, where 1 means kept.
  zh: |
    四个单元的激活值为 {{ a }}。训练时，Dropout 层以概率 $p = {{ p }}$ 丢弃每个单元，并缩放保留的单元，使每个单元输出的期望保持不变。下一个神经元的权重为 {{ w }}，没有偏置。

    某次训练的前向传播中，掩码为 {{ kept }}，其中 1 表示保留。
steps:
  dropped_out:
    ask:
      en: the four outputs of the dropout layer in this pass
      zh: 这次前向传播中 Dropout 层的四个输出
    value: a * kept / (1 - p)
    how:
      en: Dropped units give 0, and survivors are divided by $1 - p = {{ 1 - p }}$.
      zh: 被丢弃的单元输出 0，保留的单元除以 $1 - p = {{ 1 - p }}$。
  z_train:
    ask:
      en: the next neuron's weighted sum in this pass
      zh: 这次前向传播中下一个神经元的加权和
    value: w @ dropped_out
    how: ${{ w }} \cdot {{ dropped_out }}$
  z_test:
    ask:
      en: its weighted sum at test time
      zh: 测试时它的加权和
    value: w @ dropout(a, p, None, False)
    how:
      en: 'At test time nothing is dropped or scaled: ${{ w }} \cdot {{ a }}$'
      zh: 测试时既不丢弃也不缩放：${{ w }} \cdot {{ a }}$
decimals: 2
arithmetic: true
hints:
  - en: A unit survives with chance $1 - p$. What must a survivor be multiplied by, to keep the average as it was?
    zh: 一个单元被保留的概率是 $1 - p$。保留的单元要乘以多少，平均值才能不变？
  - en: Multiply the activations by the mask, and divide by {{ 1 - p }}.
    zh: 把激活值乘以掩码，再除以 {{ 1 - p }}。
  - en: At test time the layer does nothing, so use the original activations.
    zh: 测试时这一层什么也不做，直接用原来的激活值。
also_right:
  scale-rounded:
    dropped_out: a * kept * round(1 / (1 - p), 2)
  scale-rounded-finer:
    dropped_out: a * kept * round(1 / (1 - p), 3)
mistakes:
  no-scaling:
    dropped_out: a * kept
    say:
      en: You did not scale the survivors. Divide them by $1 - p$.
      zh: 你没有缩放保留的单元。应当除以 $1 - p$。
  divides-by-p:
    dropped_out: a * kept / p
    say:
      en: You divided by p. The chance of surviving is $1 - p$.
      zh: 你除以了 p。被保留的概率是 $1 - p$。
  scaled-down:
    dropped_out: a * kept * (1 - p)
    say:
      en: You multiplied by $1 - p$. Divide by it, to make up for what was dropped.
      zh: 你乘了 $1 - p$。应当除以它，以补偿被丢弃的部分。
  observed-share:
    dropped_out: a * kept * 2
    say:
      en: You divided by the share that survived this time. The scale is always $1 / (1 - p)$.
      zh: 你除以了这一次实际保留的比例。缩放系数始终是 $1 / (1 - p)$。
  mask-inverted:
    dropped_out: a * (1 - kept) / (1 - p)
    say:
      en: You read the mask the wrong way round. A 1 means kept.
      zh: 你把掩码看反了。1 表示保留。
  scaled-at-test-time:
    z_test: w @ a * (1 - p)
    say:
      en: You scaled at test time, as the original paper did. Here the scaling was done in training.
      zh: 你像原始论文那样在测试时缩放了。本题的缩放已在训练时完成。
  scaled-up-at-test-time:
    z_test: w @ a / (1 - p)
    say:
      en: Nothing is dropped at test time, so there is nothing to make up for.
      zh: 测试时没有丢弃任何单元，也就不需要补偿。
  masked-at-test-time:
    z_test: w @ (a * kept)
    say:
      en: There is no mask at test time. Every unit is used.
      zh: 测试时没有掩码，所有单元都参与计算。
