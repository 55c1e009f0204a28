- name: it brings a pirate, scoundrel or vehicle along
  p1: {play: [Cumulus-Class Corsair, A = character pirate die 1MD 2RD 3ID 1Sh 1R -, B = character scoundrel die 1MD 2RD 3ID 1Sh 1R -, C = support vehicle die 1MD 2RD 3ID 1Sh 1R -, E = character die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [activate Cumulus-Class Corsair, yes]
    - offers: [pick A, pick B, pick C]
    - p1: pick C
  expect: {C: exhausted}

- name: it launches a fighter die
  luck: [2RD]
  p1: {play: [Cumulus-Class Corsair]}
  steps:
    - p1: use Cumulus-Class Corsair
  expect: {p1: {pool: [Pirate Snub Fighter 2RD]}}
