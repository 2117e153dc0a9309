title:
  en: Cross-entropy is negative log-likelihood
  zh: 交叉熵就是负对数似然
order: 54
given:
  p: sample([0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9], 3)
textbook: {p: [0.8, 0.5, 0.9]}
prompt:
  en: |
    A classifier gives the true labels of three independent samples the
    probabilities {{ p }}. Logarithms are natural.
  zh: |
    对三个相互独立的样本，某分类器分给其真实标签的概率为 {{ p }}。对数取自然对数。
steps:
  likelihood:
    ask:
      en: the likelihood of the three labels together
      zh: 三个标签的联合似然
    value: p.prod()
    how:
      en: Independent probabilities multiply, giving ${{ p[0] }} \times {{ p[1] }} \times {{ p[2] }}$.
      zh: 独立事件的概率相乘，得 ${{ p[0] }} \times {{ p[1] }} \times {{ p[2] }}$。
  _total:
    value: -log(likelihood)
    how:
      en: The logarithm turns the product into a sum, so $-\ln {{ likelihood }}$ is the sum of the three losses.
      zh: 对数把乘积变成和，所以 $-\ln {{ likelihood }}$ 就是三个损失之和。
  loss:
    ask:
      en: the mean cross-entropy
      zh: 平均交叉熵
    value: _total / 3
  direction:
    ask:
      en: Training moves the weights to fit the labels better. Which way does it push each quantity?
      zh: 训练通过调整权重来更好地拟合标签。它把下列各量推向哪个方向？
    groups:
      up:
        en: an objective to maximise
        zh: 要最大化的目标
      down:
        en: a cost to minimise
        zh: 要最小化的代价
    items:
      likelihood:
        text:
          en: The likelihood
          zh: 似然
        group: up
        why:
          en: A better model makes the true labels more probable.
          zh: 模型越好，真实标签的概率越大。
      log-likelihood:
        text:
          en: The log-likelihood
          zh: 对数似然
        group: up
        why:
          en: It is below 0, but it rises whenever the likelihood does.
          zh: 它小于 0，但似然上升时它也上升。
      negative-log-likelihood:
        text:
          en: The negative log-likelihood
          zh: 负对数似然
        group: down
        why:
          en: The minus sign turns an objective into a cost.
          zh: 负号把目标变成了代价。
      cross-entropy:
        text:
          en: The cross-entropy
          zh: 交叉熵
        group: down
        why:
          en: It is the negative log-likelihood for each sample, on average.
          zh: 它是平均到每个样本的负对数似然。
      negative-mse:
        text:
          en: Minus the mean squared error
          zh: 均方误差的相反数
        group: up
        why:
          en: The minus sign turns a cost into an objective.
          zh: 负号把代价变成了目标。
also_right:
  sample-by-sample:
    loss: cross_entropy(p[:, None], np.zeros(3, int))
  rounded-sample-by-sample:
    _total: np.round(-log(p), 3).sum()
decimals: 3
arithmetic: true
hints:
  - en: The likelihood is the probability of getting all three labels.
    zh: 似然就是三个标签同时出现的概率。
  - en: The logarithm of a product is the sum of the logarithms.
    zh: 乘积的对数等于对数之和。
  - en: The mean cross-entropy is $-\ln(\text{likelihood}) / 3$, so one falls exactly when the other rises.
    zh: 平均交叉熵等于似然的负对数除以 3，所以一个下降时另一个必然上升。
mistakes:
  probabilities-added:
    likelihood: p.sum()
    loss: -log(p).mean()
    say:
      en: You added the probabilities. For independent samples they multiply.
      zh: 你把概率相加了。独立样本的概率应相乘。
  probabilities-averaged:
    likelihood: p.mean()
    loss: -log(p).mean()
    say:
      en: You averaged the probabilities. For independent samples they multiply.
      zh: 你对概率取了平均。独立样本的概率应相乘。
  summed:
    loss: _total
    say:
      en: That is the negative log-likelihood of all three. Divide by 3 for the mean.
      zh: 这是三个样本总的负对数似然。除以 3 才是均值。
  no-minus:
    _total: log(likelihood)
    say:
      en: That is the mean log-likelihood. The cross-entropy is its negative.
      zh: 这是平均对数似然。交叉熵是它的相反数。
  base-10:
    _total: -np.log10(likelihood)
    say:
      en: You used the base-10 logarithm. Use the natural one, ln.
      zh: 你用了以 10 为底的对数。请用自然对数 ln。
