title:
  en: Cross-validation, step by step
  zh: 交叉验证的步骤
order: 60
given:
  k: pick(4, 5, 8, 10)
prompt:
  en: You will choose a network's width by {{ k }}-fold cross-validation, and report how well the final model does on new data.
  zh: 你要用 {{ k }} 折交叉验证来选择网络的宽度，并报告最终模型在新数据上的表现。
steps:
  procedure:
    ask:
      en: Put the steps in order.
      zh: 给这些步骤排序。
    ordering:
      hold-out:
        text:
          en: Set the test data aside
          zh: 留出测试数据
      deal:
        text:
          en: Deal samples into {{ k }} folds
          zh: 把样本分成 {{ k }} 折
        why:
          en: The test data must be out of the way first, or it gets into the folds.
          zh: 必须先留出测试数据，否则它会混进各折。
      rotate:
        text:
          en: Train each width {{ k }} times, validating on a different fold each time
          zh: 每种宽度训练 {{ k }} 次，每次用不同的一折做验证
        why:
          en: This needs the folds.
          zh: 这一步需要先分好折。
      average:
        text:
          en: Pick the width with the best mean validation score
          zh: 选出平均验证成绩最好的宽度
        why:
          en: The mean needs a score from every fold.
          zh: 求平均需要每一折的成绩。
      retrain:
        text:
          en: Train one model on all the folds together
          zh: 在所有折的数据上训练一个模型
        why:
          en: You need to know the width first.
          zh: 要先确定宽度。
      test:
        text:
          en: Measure the error on the test data
          zh: 在测试数据上测量误差
        why:
          en: The test data is used once, on the final model.
          zh: 测试数据只对最终模型用一次。
  when_best:
    ask:
      en: When is this most worth its cost, compared with one validation split?
      zh: 与只划分一次验证集相比，什么时候最值得这样做？
    choice:
      small:
        text:
          en: There are few samples, and each run is quick
          zh: 样本很少，且每次训练很快
        right: true
      large:
        text:
          en: There are millions of samples, and each run is slow
          zh: 样本有数百万，且每次训练很慢
        why:
          en: One large validation set is already reliable, and {{ k }} slow runs a setting are costly.
          zh: 一个大的验证集已经足够可靠，而每种设置都训练 {{ k }} 次太耗时。
      underfit:
        text:
          en: The model underfits, and needs a lower training error
          zh: 模型欠拟合，需要降低训练误差
        why:
          en: Cross-validation measures a model. It does not make it fit better.
          zh: 交叉验证只是评估模型，不会让它拟合得更好。
hints:
  - en: The test data must have no part in any choice.
    zh: 测试数据不能参与任何选择。
  - en: The folds serve only to choose the width. Once it is chosen, all their samples can be trained on.
    zh: 分折只是为了选宽度。选定之后，各折的样本都可以用来训练。
