title:
  en: Stop, or lower the rate?
  zh: 早停，还是降低学习率？
order: 68
prompt:
  en: |
    Early stopping and reducing the learning rate on a plateau can both watch the
    validation loss, and both have a patience. They do different jobs.
  zh: |
    早停和“停滞时降低学习率”都可以监控验证损失，也都有耐心值，但两者的作用不同。
steps:
  which:
    ask:
      en: Which does each line describe or call for?
      zh: 每一条描述的是哪种方法，或需要哪种方法？
    groups:
      stop:
        en: early stopping
        zh: 早停
      reduce:
        en: reducing the rate
        zh: 降低学习率
    items:
      restores:
        text:
          en: It goes back to the weights of an earlier epoch
          zh: 它会回到之前某一轮的权重
        group: stop
        why:
          en: A lower rate carries on from the current weights.
          zh: 降低学习率后，是从当前权重继续训练。
      repeats:
        text:
          en: It may act several times in one run
          zh: 它在一次训练中可能触发多次
        group: reduce
        why:
          en: A run can be stopped only once.
          zh: 一次训练只能停止一次。
      bouncing:
        text:
          en: Both losses have levelled off, and jump up and down from epoch to epoch
          zh: 两种损失都不再下降，只是逐轮上下跳动
        group: reduce
        why:
          en: The steps are too large to settle. Smaller ones may still lower both losses.
          zh: 步长太大，无法稳定下来。更小的步长也许还能降低两种损失。
      diverging:
        text:
          en: The training loss falls smoothly while the validation loss keeps rising
          zh: 训练损失平稳下降，验证损失却持续上升
        group: stop
        why:
          en: That is overfitting. Smaller steps would only go on fitting the training set.
          zh: 这是过拟合。更小的步长只会继续拟合训练集。
      fits-closer:
        text:
          en: Its aim is to get closer to a minimum of the training loss
          zh: 它的目的是更接近训练损失的极小值点
        group: reduce
        why:
          en: Early stopping stays short of that minimum on purpose.
          zh: 早停是有意不走到那个极小值点。
  together:
    ask:
      en: You use both, on the same loss. How should their patiences compare?
      zh: 你对同一个损失同时使用这两种方法。两者的耐心值应如何设置？
    choice:
      stop-longer:
        text:
          en: Early stopping's should be longer
          zh: 早停的耐心值应更大
        right: true
      stop-shorter:
        text:
          en: Early stopping's should be shorter
          zh: 早停的耐心值应更小
        why:
          en: Then training would end before the rate was ever reduced.
          zh: 那样的话，学习率还没降低，训练就结束了。
      equal:
        text:
          en: The two should be exactly equal
          zh: 两者应当完全相等
        why:
          en: Then training would end before a single epoch had run at the lower rate.
          zh: 那样的话，还没用较低的学习率跑过一轮，训练就结束了。
hints:
  - en: One of them helps the optimiser. The other guards against overfitting.
    zh: 其中一种是帮助优化的，另一种是防止过拟合的。
  - en: After one of them acts, training goes on.
    zh: 其中一种触发之后，训练还会继续。
  - en: A lower rate needs a few epochs to show whether it helps.
    zh: 降低学习率后，需要几轮才能看出是否有效。
