title:
  en: Grid search
  zh: 网格搜索
order: 20
prompt:
  en: |
    `val_loss(lr, lam)` trains a model with one learning rate and one penalty strength, and returns
    its validation loss. Try every pair of a rate from the list `lrs` and a strength from the list `lams`.

    Return `(lr, lam, loss)` for the pair with the lowest loss. If several pairs tie, take the one
    whose rate comes first in `lrs`, and then whose strength comes first in `lams`.
  zh: |
    `val_loss(lr, lam)` 用一个学习率和一个惩罚强度训练模型，并返回验证损失。请尝试列表 `lrs` 中的学习率与列表 `lams` 中的强度的每一种组合。

    对损失最低的组合，返回 `(lr, lam, loss)`。若有多个组合并列，取学习率在 `lrs` 中最靠前的；仍并列则取强度在 `lams` 中最靠前的。
example: "grid_search(function('lambda lr, lam: 1 + abs(lr - 0.2) + lam'), [0.01, 0.1, 1], [0.05, 0.5])"
cases:
  one dip: "grid_search(function('lambda lr, lam: c + np.log10(lr / a) ** 2 + np.log10(lam / b) ** 2', a=pick(0.002, 0.02, 0.2), b=pick(0.0004, 0.004), c=uniform(0.1, 0.4)), [0.001, 0.01, 0.1], [0.0003, 0.003, 0.03, 0.3])"
  settings that interact: "grid_search(function('lambda lr, lam: c + 5 * np.log10(lr / lam / 3) ** 2 + np.log10(lr / a) ** 2', a=pick(0.02, 0.2), c=uniform(0.1, 0.4)), [0.0001, 0.001, 0.01, 0.1], [0.00003, 0.0003, 0.003, 0.03, 0.3])"
  the far corner: "grid_search(function('lambda lr, lam: c - lr - lam', c=uniform(2, 9)), sorted(uniform(0.1, 0.5, 4)), sorted(uniform(0.1, 0.5, 2)))"
  ties: "grid_search(function('lambda lr, lam: c + max(0, round(np.log10(lr * lam)) + k)', c=uniform(0.1, 0.4), k=pick(4, 5)), [0.1, 0.01, 0.001], [0.1, 0.01, 0.001])"
hints:
  - en: Two nested loops visit every pair.
    zh: 两层嵌套循环就能遍历每一种组合。
  - en: Keep the best loss so far, starting from infinity, together with the pair that gave it.
    zh: 记下目前最好的损失（初始为无穷大），以及对应的组合。
  - en: Loop over `lrs` on the outside, and replace the best only when a loss is strictly lower.
    zh: 外层循环遍历 `lrs`，只有损失严格更低时才更新最优结果。
mistakes:
  highest-loss:
    best: int(np.argmax(losses))
    say:
      en: You pick the highest value, as for an accuracy. A loss should be low.
      zh: 你像对待准确率那样选了最大值。损失应该越低越好。
  zipped:
    pairs: list(zip(lrs, lams))
    say:
      en: You pair the lists off place by place, as `zip` does. A grid tries every rate with every strength.
      zh: 你像 `zip` 那样把两个列表按位置配对了。网格搜索要把每个学习率和每个强度都搭配一遍。
  one-at-a-time:
    pairs: "[(min(lrs, key=lambda lr: val_loss(lr, lams[0])), lam) for lam in lams]"
    say:
      en: You tune the rate first and the strength afterwards. They interact, so try every pair.
      zh: 你先调学习率，再调强度。两者会相互影响，所以每种组合都要试。
  last-of-a-tie:
    best: len(losses) - 1 - int(np.argmin(losses[::-1]))
    say:
      en: Of pairs that tie, you keep the last. Replace the best only when a loss is strictly lower.
      zh: 并列时你保留了最后一个。只有损失严格更低时才应更新。
  strengths-outside:
    pairs: "[(lr, lam) for lam in lams for lr in lrs]"
    say:
      en: You break ties by the strength first. The rate's place comes first, so loop over `lrs` on the outside.
      zh: 并列时你先比较了强度的位置。应先看学习率的位置，所以外层循环要遍历 `lrs`。
  arguments-swapped:
    losses: "[val_loss(lam, lr) for lr, lam in pairs]"
    say:
      en: You call `val_loss` with the strength first. It takes the rate first.
      zh: 你调用 `val_loss` 时把强度放在了前面。它的第一个参数是学习率。
  last-pair:
    return: "*pairs[-1], losses[best]"
    or:
      - return: "*pairs[-1], losses[-1]"
    say:
      en: You return the last pair that you tried. Remember the pair that gave the best loss.
      zh: 你返回的是最后试的那个组合。要记住给出最好损失的组合。
  last-loss:
    return: best_lr, best_lam, losses[-1]
    say:
      en: The pair is right, but the loss is that of the last pair tried.
      zh: 组合是对的，但损失却是最后试的那个组合的。
  places-for-values:
    return: lrs.index(best_lr), lams.index(best_lam), losses[best]
    say:
      en: You return places in the lists. Return the rate and the strength themselves.
      zh: 你返回的是列表中的位置。应返回学习率和强度本身。
also_right:
  running-best:
    code: |
      def grid_search(val_loss, lrs, lams):
          best = [None, None, math.inf]
          for lr in lrs:
              for lam in lams:
                  if val_loss(lr, lam) < best[2]:
                      best = [lr, lam, val_loss(lr, lam)]
          return best
  single-precision:
    losses: np.float32([val_loss(lr, lam) for lr, lam in np.float32(pairs)])
