title:
  en: When does training stop?
  zh: 训练在哪一轮停止？
order: 60
given:
  patience: integer(3, 4)
  base: decimal(0.2, 0.5, 0.01)
  losses: |
    falling = [20, 16, 13, 10][-integer(2, 4):] + [7]
    bump = sample([8, 9, 11], integer(1, 2))
    plateau = shuffled([4, *sample([5, 6, 8], patience - 1)])
    base + np.array([*falling, *bump, 4, *plateau, 2, 5, 6]) / 100
textbook: {patience: 3, base: 0.3, losses: "[0.43, 0.4, 0.37, 0.39, 0.34, 0.36, 0.34, 0.35, 0.32, 0.35, 0.36]"}
prompt:
  en: |
    Left to run, a network would have these validation losses, from epoch 1 onwards:

        {{ losses }}

    It is trained with early stopping. Training ends as soon as {{ patience }} epochs in a row
    have failed to beat the best loss so far. A tie does not beat it.
  zh: |
    如果一直训练下去，某网络从第 1 轮起的验证损失依次为：

        {{ losses }}

    现使用早停：一旦连续 {{ patience }} 轮都没有低于此前的最低损失，训练就结束。持平不算更低。
steps:
  stop_epoch:
    ask:
      en: the last epoch that is run
      zh: 训练在第几轮结束后停止
    value: early_stopping(losses, patience)[0]
    how:
      en: Epoch {{ stop_epoch - patience }} sets a new best of {{ losses[stop_epoch - patience - 1] }}, and none of the next {{ patience }} is lower. The earlier setback was too short to end training.
      zh: 第 {{ stop_epoch - patience }} 轮创下新低 {{ losses[stop_epoch - patience - 1] }}，随后 {{ patience }} 轮都没有更低。之前的那次反弹太短，不足以结束训练。
  best_epoch:
    ask:
      en: the epoch whose weights should be kept
      zh: 应保留第几轮的权重
    value: early_stopping(losses, patience)[1]
    how:
      en: The last epoch to improve before the stop. The lower loss that would come later is never seen.
      zh: 停止之前最后一次有改善的那一轮。之后才会出现的更低损失是看不到的。
hints:
  - en: 'Go along the list with two notes: the best loss so far, and the epochs since it.'
    zh: 顺着列表往下看，记两件事：目前的最低损失，以及此后过了几轮。
  - en: A new best resets the count to 0. A tie adds 1, and so does a fall that does not beat the best.
    zh: 创下新低时计数清零。持平要加 1；虽有下降但没低于最低值，也要加 1。
  - en: Stop at the epoch where the count reaches {{ patience }}. The weights to keep are {{ patience }} epochs before that.
    zh: 计数达到 {{ patience }} 的那一轮停止。要保留的权重在它之前 {{ patience }} 轮。
mistakes:
  runs-on:
    stop_epoch: len(losses)
    best_epoch: int(np.argmin(losses)) + 1
    say:
      en: Training never gets that far. Only a loss strictly below the best so far resets the count.
      zh: 训练到不了那么远。只有严格低于目前最低值的损失才会让计数清零。
  never-reset:
    stop_epoch: int(np.flatnonzero(losses[1:] >= np.minimum.accumulate(losses)[:-1])[patience - 1]) + 2
    say:
      en: You stopped too soon. The {{ patience }} bad epochs must come in a row, after the best one, and a new best resets the count.
      zh: 你停得太早了。没有改善的 {{ patience }} 轮必须紧接在最好的一轮之后连续出现，创下新低时计数要清零。
  first-setback:
    stop_epoch: early_stopping(losses, 1)[0]
    best_epoch: early_stopping(losses, 1)[1]
    say:
      en: You stopped at the first rise. Patience lets training ride out a short setback.
      zh: 你在损失第一次上升时就停了。耐心值允许训练挺过短暂的反弹。
  counts-from-zero:
    stop_epoch: early_stopping(losses, patience)[0] - 1
    best_epoch: early_stopping(losses, patience)[1] - 1
    say:
      en: Both epochs are one too low. The first loss belongs to epoch 1.
      zh: 两个轮次都小了 1。第一个损失对应第 1 轮。
  stops-late:
    stop_epoch: early_stopping(losses, patience)[0] + 1
    say:
      en: That is one epoch too many. Training ends as soon as the count reaches {{ patience }}.
      zh: 多了一轮。计数一达到 {{ patience }}，训练就结束。
  best-of-all:
    best_epoch: int(np.argmin(losses)) + 1
    say:
      en: That is the lowest loss in the list, but training has stopped before it.
      zh: 这是列表中最低的损失，但训练在此之前已经停止。
  last-weights:
    best_epoch: early_stopping(losses, patience)[0]
    say:
      en: Those are the last weights. Go back to the epoch that first reached the best loss.
      zh: 这是最后一轮的权重。应当回到最先达到最低损失的那一轮。
