title:
  en: A penalty is a prior
  zh: 惩罚项就是先验
order: 42
given:
  s: pick(0.1, 0.2, 0.25, 0.4, 5)
  b: pick(0.05, 0.2, 0.25, 0.4, 4)
  n: pick(50, 100, 200, 500, 1000)
textbook: {s: 0.5, b: 0.25, n: 100}
prompt:
  en: |
    MAP estimation minimises the negative log-likelihood, summed over the samples,
    plus $-\ln p(w)$ for each weight, where p is the prior. Constants can be dropped.

    A Gaussian prior has $p(w) \propto \exp(-w^2 / (2s^2))$; take $s = {{ s }}$. A Laplace prior has
    $p(w) \propto \exp(-|w| / b)$; take $b = {{ b }}$.
  zh: |
    最大后验（MAP）估计要最小化的是：对所有样本求和的负对数似然，再加上每个权重的 $-\ln p(w)$，其中 p 是先验。常数项可以略去。

    高斯先验为 $p(w) \propto \exp(-w^2 / (2s^2))$，取 $s = {{ s }}$。拉普拉斯先验为 $p(w) \propto \exp(-|w| / b)$，取 $b = {{ b }}$。
steps:
  lam_gaussian:
    ask:
      en: the $\lambda$ in $\lambda \sum w^2$ that the Gaussian prior gives
      zh: 高斯先验对应的 $\lambda \sum w^2$ 中的 $\lambda$
    value: 1 / (2 * s ** 2)
    how:
      en: $-\ln p = w^2 / (2s^2)$ plus a constant, so $\lambda = 1 / (2 \times {{ s }}^2)$.
      zh: $-\ln p = w^2 / (2s^2)$ 加一个常数，所以 $\lambda = 1 / (2 \times {{ s }}^2)$。
  lam_mean:
    ask:
      en: the $\lambda$ for that same prior if the data loss is instead the mean over {{ n }} samples
      zh: 若数据损失改为 {{ n }} 个样本的平均值，同一先验对应的 $\lambda$
    value: lam_gaussian / n
    how:
      en: Dividing the whole objective by {{ n }} leaves its minimum where it was, and divides $\lambda$ too.
      zh: 把整个目标函数除以 {{ n }}，最小值点不变，$\lambda$ 也随之除以它。
  lam_laplace:
    ask:
      en: the $\lambda$ in $\lambda \sum |w|$ that the Laplace prior gives, with the summed loss
      zh: 损失取总和时，拉普拉斯先验对应的 $\lambda \sum |w|$ 中的 $\lambda$
    value: 1 / b
    how:
      en: $-\ln p = |w| / b$ plus a constant, so $\lambda = 1 / {{ b }}$.
      zh: $-\ln p = |w| / b$ 加一个常数，所以 $\lambda = 1 / {{ b }}$。
figures: 3
arithmetic: true
hints:
  - en: Take minus the logarithm of each prior. What multiplies $w^2$, or $|w|$?
    zh: 对每个先验取负对数。$w^2$ 或 $|w|$ 前面的系数是什么？
  - en: A narrow prior is a strong belief that weights are small, so it gives a large $\lambda$.
    zh: 先验越窄，就越确信权重很小，对应的 $\lambda$ 也越大。
  - en: The strengths are $1 / (2s^2)$ and $1 / b$. To turn the sum into a mean, divide the whole objective by {{ n }}.
    zh: 两个系数分别是 $1 / (2s^2)$ 和 $1 / b$。要把总和变成平均，就把整个目标函数除以 {{ n }}。
mistakes:
  no-half:
    lam_gaussian: 1 / s ** 2
    say:
      en: That fits a penalty written with a ½. This one has none, so the 2 of $2s^2$ stays in $\lambda$.
      zh: 这对应带 ½ 的惩罚项。本题不带 ½，所以 $2s^2$ 中的 2 要留在 $\lambda$ 里。
  not-squared:
    lam_gaussian: 1 / (2 * s)
    say:
      en: You used s where the prior has $s^2$.
      zh: 先验里是 $s^2$，你却用了 s。
  inverted:
    lam_gaussian: 2 * s ** 2
    say:
      en: That is upside down. A wider prior means a weaker penalty.
      zh: 分子分母颠倒了。先验越宽，惩罚越弱。
  mean-unchanged:
    lam_mean: lam_gaussian
    say:
      en: The mean is {{ n }} times smaller than the sum. To keep the balance, the penalty must shrink as much.
      zh: 平均值是总和的 1/{{ n }}。为保持平衡，惩罚项也要同比例缩小。
  mean-multiplied:
    lam_mean: lam_gaussian * n
    say:
      en: You multiplied by {{ n }}. The data term was divided by it, so divide the penalty too.
      zh: 你乘了 {{ n }}。数据项除以了它，惩罚项也应当除以它。
  laplace-halved:
    lam_laplace: 1 / (2 * b)
    say:
      en: The Laplace prior has no 2 in its exponent.
      zh: 拉普拉斯先验的指数里没有 2。
  laplace-inverted:
    lam_laplace: b
    say:
      en: The prior divides $|w|$ by b, so $\lambda$ is its reciprocal.
      zh: 先验中是 $|w|$ 除以 b，所以 $\lambda$ 是它的倒数。
