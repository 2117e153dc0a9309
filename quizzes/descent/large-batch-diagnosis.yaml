title:
  en: Diagnosing a large-batch result
  zh: 诊断大批量的训练结果
order: 160
given:
  kind: pick('optimisation', 'generalisation')
  small: pick(32, 64, 128)
  large: pick(4096, 8192)
  small_train: integer(94, 99)
  small_test: small_train - integer(2, 4)
  large_test: small_test - integer(5, 9)
  large_train: small_train if kind == 'generalisation' else large_test + small_train - small_test
prompt:
  en: |
    You train one network twice, for the same number of epochs. Only the batch size differs.

    - Batches of {{ small }}: training accuracy {{ small_train }}%, test accuracy {{ small_test }}%.
    - Batches of {{ large }}: training accuracy {{ large_train }}%, test accuracy {{ large_test }}%.
  zh: |
    你把同一个网络训练了两次，轮数相同，只有批量大小不同。

    - 批量大小 {{ small }}：训练准确率 {{ small_train }}%，测试准确率 {{ small_test }}%。
    - 批量大小 {{ large }}：训练准确率 {{ large_train }}%，测试准确率 {{ large_test }}%。
steps:
  gaps:
    ask:
      en: training accuracy minus test accuracy, for the small and then the large batch
      zh: 训练准确率减测试准确率，先写较小的批量，再写较大的批量
    value: "[small_train - small_test, large_train - large_test]"
    unit: "%"
    how: $[{{ small_train }} - {{ small_test }}, {{ large_train }} - {{ large_test }}]$
  diagnosis:
    ask:
      en: Why is the large batch's test accuracy lower?
      zh: 大批量的测试准确率为什么更低？
    how:
      en: Compare the training results first. If they are worse, the fault is in optimisation. If they are equal, it is in generalisation.
      zh: 先比较训练结果。训练结果更差，问题在优化；训练结果相同，问题在泛化。
    choice:
      optimisation:
        text:
          en: Optimisation went less well
          zh: 优化得不够好
        right: kind == 'optimisation'
        why:
          en: Both runs fit the training data equally well, so the optimiser did its job.
          zh: 两次训练对训练数据拟合得一样好，说明优化没有问题。
      generalisation:
        text:
          en: Its solution generalises less well
          zh: 找到的解泛化得较差
        right: kind == 'generalisation'
        why:
          en: The gap between training and test is no wider. The large batch is already worse on the training data.
          zh: 训练与测试之间的差距并没有变大。大批量在训练数据上就已经更差了。
      capacity:
        text:
          en: The network is too small
          zh: 网络太小
        why:
          en: The same network did well with small batches, so its size is not the cause.
          zh: 同一个网络用小批量时表现很好，所以原因不在网络大小。
  cause:
    ask:
      en: Which explanation fits these results best?
      zh: 哪种解释最符合这些结果？
    choice:
      stalled:
        text:
          en: With few, steady updates, it stopped at a high training loss
          zh: 更新次数少、噪声小，停在了训练损失较高的地方
        right: kind == 'optimisation'
        why:
          en: Stopping at a high training loss would show in the training accuracy.
          zh: 如果停在训练损失较高的地方，训练准确率上会体现出来。
      sharp:
        text:
          en: It may have found an equally deep but sharper minimum
          zh: 可能找到了同样深但更尖锐的极小值
        right: kind == 'generalisation'
        why:
          en: An equally deep minimum would give equally good training results.
          zh: 如果极小值同样深，训练结果应该同样好。
      noisy:
        text:
          en: Its gradients were too noisy for it to settle anywhere
          zh: 梯度噪声太大，始终无法稳定下来
        why:
          en: A larger batch averages more samples, so its gradients are less noisy.
          zh: 批量越大，参与平均的样本越多，梯度噪声越小。
hints:
  - en: Test accuracy alone cannot tell you. Compare the two training accuracies first.
    zh: 光看测试准确率无法判断。先比较两次的训练准确率。
  - en: Optimisation is about fitting the training data. Generalisation is about the drop from training to test.
    zh: 优化关心的是能否拟合训练数据，泛化关心的是从训练到测试下降了多少。
  - en: Worse training accuracy points to optimisation. Equal training accuracy with a wider gap points to generalisation.
    zh: 训练准确率更差，指向优化问题；训练准确率相同而差距更大，指向泛化问题。
mistakes:
  across-the-runs:
    gaps: "[small_train - large_train, small_test - large_test]"
    say:
      en: You compared one run with the other. Compare each run's training accuracy with its own test accuracy.
      zh: 你比较的是两次训练之间的差别。应比较每次训练各自的训练准确率和测试准确率。
