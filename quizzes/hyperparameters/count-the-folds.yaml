title:
  en: Counting in cross-validation
  zh: 交叉验证中的计数
order: 70
given:
  k: pick(4, 5, 8, 10)
  pool: 400 * integer(2, 12)
  held: 100 * integer(2, 6)
  settings: integer(3, 9)
textbook: {k: 10, pool: 2000, held: 500, settings: 6}
require:
  - k != settings
prompt:
  en: |
    Of {{ pool + held }} samples, you set {{ held }} aside as the test set. You then compare
    {{ settings }} settings by {{ k }}-fold cross-validation.
  zh: |
    你从 {{ pool + held }} 个样本中留出 {{ held }} 个作为测试集，然后用 {{ k }} 折交叉验证比较 {{ settings }} 种设置。
steps:
  _pool:
    value: pool
    how: ${{ pool + held }} - {{ held }}$
  validation:
    ask:
      en: the number of validation samples in one run
      zh: 每次训练的验证样本数
    value: len(kfold(_pool, k)[0][1])
    how: ${{ _pool }} / {{ k }}$
  training:
    ask:
      en: the number of training samples in one run
      zh: 每次训练的训练样本数
    value: _pool - validation
    how: ${{ _pool }} - {{ validation }}$
  runs:
    ask:
      en: the number of training runs, not counting any final retraining
      zh: 训练的总次数（不计最后的重新训练）
    value: settings * k
  uses:
    ask:
      en: the number of those runs that train on one given sample from the folds
      zh: 在这些训练中，折内某个给定样本被用于训练的次数
    value: runs - settings
    how:
      en: It sits out once for each setting, so ${{ runs }} - {{ settings }}$.
      zh: 对每种设置，它都有一次不参加训练，即 ${{ runs }} - {{ settings }}$。
arithmetic: true
hints:
  - en: The test samples are in no fold.
    zh: 测试样本不属于任何一折。
  - en: Each run validates on one fold and trains on the other {{ k - 1 }}.
    zh: 每次用一折做验证，用其余 {{ k - 1 }} 折训练。
  - en: Every setting needs {{ k }} runs, and a sample is trained on in all but one of them.
    zh: 每种设置要训练 {{ k }} 次，一个样本只在其中一次里不参加训练。
mistakes:
  test-in-the-folds:
    _pool: pool + held
    when: (pool + held) % k == 0
    say:
      en: You dealt the test samples into the folds. Set them aside first.
      zh: 你把测试样本也分进了各折。应先把它们留出来。
  sizes-swapped:
    validation: _pool - _pool // k
    say:
      en: One fold is for validation, and the other {{ k - 1 }} are for training.
      zh: 一折用于验证，其余 {{ k - 1 }} 折用于训练。
  trains-on-all:
    training: _pool
    say:
      en: The validation fold is left out of that run's training.
      zh: 验证的那一折不参加这次训练。
  one-run-a-setting:
    runs: settings
    say:
      en: Each setting is trained once for every fold.
      zh: 每种设置对每一折都要训练一次。
  one-setting:
    runs: k
    say:
      en: That is for one setting. There are {{ settings }} settings.
      zh: 这只是一种设置的次数，而设置共有 {{ settings }} 种。
  retraining-counted:
    runs: settings * k + 1
    uses: settings * (k - 1)
    say:
      en: You counted the final retraining, which this question leaves out.
      zh: 你把最后的重新训练也算上了，本题不计这一次。
  uses-for-one-setting:
    uses: k - 1
    say:
      en: That is how often it is trained on for one setting. There are {{ settings }} settings.
      zh: 这只是一种设置下它参加训练的次数，而设置共有 {{ settings }} 种。
