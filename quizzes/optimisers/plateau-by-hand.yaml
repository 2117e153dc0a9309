title:
  en: When is the rate cut?
  zh: 学习率何时降低？
order: 185
given:
  lr: pick(0.1, 0.2, 0.4)
  factor: pick(0.2, 0.5)
  patience: pick(2, 3)
  lowest: round(lr * pick(0.01, 0.05, 0.3), 6)
  best: integer(40, 60)
  falling: integer(1, 3)
  # A false alarm, a new best, and then a plateau on which the loss falls back to that best but no further.
  losses: |
    start = [best + 10 * n for n in range(falling, 0, -1)]
    plateau = [best + 6, best + 3, best] + [best + rise for rise in sample([1, 2, 4, 5], 2 * patience - 2)]
    np.array([*start, best + 12, best, *plateau]) / 100
require:
  - lowest < lr * factor
prompt:
  en: |
    The validation losses after epochs 1 to {{ losses | length }} are:

        {{ losses }}

    An epoch improves only if its loss is strictly below every earlier one. As soon as {{ patience }} epochs in a
    row have not improved, the rate is multiplied by {{ factor }} and the count starts again from 0. The rate
    starts at {{ lr }}, and a cut never takes it below the floor of {{ lowest }}.
  zh: |
    第 1 至 {{ losses | length }} 轮之后的验证损失依次为：

        {{ losses }}

    某一轮的损失严格低于此前所有轮，才算有改进。一旦连续 {{ patience }} 轮没有改进，学习率就乘以 {{ factor }}，计数随即清零。初始学习率为 {{ lr }}，最低只能降到下限 {{ lowest }}。
steps:
  first_cut:
    ask:
      en: the epoch at whose end the rate is first cut
      zh: 学习率第一次降低发生在第几轮结束时
    value: reduce_on_plateau(losses, 1, 0.5, patience, 0).index(0.5) + 1
    how:
      en: Epoch {{ falling + 2 }} sets the best loss, {{ best / 100 }}, and resets the count. The next {{ patience }} epochs do not beat it.
      zh: 第 {{ falling + 2 }} 轮取得最佳损失 {{ best / 100 }}，计数清零。随后的 {{ patience }} 轮都没有低于它。
  final_rate:
    ask:
      en: the rate after the last epoch
      zh: 最后一轮之后的学习率
    value: reduce_on_plateau(losses, lr, factor, patience, lowest)[-1]
    how:
      en: A tie is no improvement, so a second cut comes after epoch {{ first_cut + patience }}. Take the larger of ${{ lr }} \times {{ factor }}^2$ and {{ lowest }}.
      zh: 持平不算改进，所以第 {{ first_cut + patience }} 轮之后第二次降低。取 ${{ lr }} \times {{ factor }}^2$ 与 {{ lowest }} 中较大的一个。
    arithmetic: true
hints:
  - en: Under each loss, write the best so far and the count.
    zh: 在每个损失下面写出迄今的最佳值和计数。
  - en: Compare with the best, not with the previous epoch. A tie does not reset the count, but a cut does.
    zh: 要与最佳值比较，而不是与上一轮比较。持平不会使计数清零，降低学习率则会。
  - en: The last improvement is at epoch {{ falling + 2 }}. From there a cut comes every {{ patience }} epochs; check the result against the floor.
    zh: 最后一次改进在第 {{ falling + 2 }} 轮。此后每 {{ patience }} 轮降低一次，别忘了与下限比较。
mistakes:
  one-epoch-late:
    first_cut: falling + 2 + patience + 1
    final_rate: reduce_on_plateau(losses, lr, factor, patience + 1, lowest)[-1]
    say:
      en: You waited for the count to exceed {{ patience }}, as PyTorch does. Here the cut comes as soon as it reaches {{ patience }}.
      zh: 你像 PyTorch 那样等到计数超过 {{ patience }}。本题在计数达到 {{ patience }} 时就降低。
  one-epoch-early:
    first_cut: falling + 2 + patience - 1
    say:
      en: That is one epoch early. Epochs count from 1, and the new best at epoch {{ falling + 2 }} puts the count back to 0.
      zh: 早了一轮。轮数从 1 开始计，而且第 {{ falling + 2 }} 轮的新最佳值使计数清零。
  tie-improves:
    first_cut: falling + 5 + patience
    final_rate: lr * factor
    when: patience == 3
    say:
      en: Epoch {{ falling + 5 }} only ties with the best loss, so it does not reset the count.
      zh: 第 {{ falling + 5 }} 轮只是与最佳损失持平，不会使计数清零。
  no-floor:
    final_rate: lr * factor ** 2
    when: lr * factor ** 2 < lowest
    say:
      en: That is below the floor of {{ lowest }}, where the rate stops.
      zh: 这低于下限 {{ lowest }}，学习率降到下限就不再降了。
  cut-every-epoch:
    final_rate: max(lr * factor ** (patience + 2), lowest)
    when: lr * factor ** 2 > lowest
    say:
      en: You cut too often. After a cut the count starts again from 0.
      zh: 你降低得太频繁了。每次降低之后，计数都要清零。
