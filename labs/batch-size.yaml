title:
  en: 'Batch size: time and noise'
  zh: 批量大小：耗时与噪声
order: 70
needs: [mse, updates_per_epoch, minibatches, sgd_epoch]
notice:
  en: |
    The rate is 0.01 throughout. Small batches make many updates in an epoch, so the loss falls
    early, but their noise keeps it jumping. The full batch is smooth and far behind. A large batch
    takes less time per epoch only if its samples are handled together: a Python loop over them
    loses most of that gain.
  zh: |
    学习率始终为 0.01。小批量每轮更新次数多，损失很早就降下来，但噪声使它不停跳动。全批量的曲线平滑，
    却远远落后。只有同时处理一批中的所有样本，大批量每轮才更省时；若用 Python 循环逐个处理，
    这个优势就所剩无几。
settings:
  batch:
    about:
      en: a batch size to compare with 1, 64 and 400
      zh: 与 1、64、400 作比较的批量大小
    default: 8
    min: 2
    max: 399
  rate:
    about:
      en: learning rate
      zh: 学习率
    default: 0.01
    min: 0.0001
    max: 0.5
  epochs:
    about:
      en: number of epochs
      zh: 训练轮数
    default: 40
    min: 5
    max: 200
labels:
  batch:
    en: batch of {size}
    zh: 批量大小 {size}
  updates:
    en: 'updates: {count:g}'
    zh: 更新 {count:g} 次
  batch_size:
    en: batch size
    zh: 批量大小
  time:
    en: milliseconds per epoch
    zh: 每轮耗时（毫秒）
  outcome:
    en: 'Batch of {size}: an epoch takes {time:.2f} ms (updates: {updates:g}); the loss rose in {rises} of {epochs} epochs and ended {excess:.2g} above the least possible'
    zh: 批量大小 {size}：每轮更新 {updates:g} 次，耗时 {time:.2f} 毫秒；{epochs} 轮中有 {rises} 轮损失上升，最终比最小值高 {excess:.2g}
