- name: his damage turns an opposing character die
  p1: {play: [Baylan = 24001], pool: [Baylan 3MD]}
  p2: {pool: [character 3RD, upgrade 2RD]}
  steps:
    - p1: [resolve Baylan 3MD, pick Pawn2, "yes", side 1R]
  expect: {p2: {pool: [1R, 2RD]}, Baylan: Resilience}

- name: the die is resolved again for one less
  p1: {play: [Baylan = 24001], pool: [Baylan 1R]}
  luck: [2Sh]
  steps:
    - p1: [use Baylan, pick Baylan]
  expect: {p1: {resources: 1, pool: []}, Baylan: shields 1}

- name: a blank is removed
  p1: {play: [Baylan = 24001], pool: [Baylan 1R]}
  luck: ["-"]
  steps:
    - p1: use Baylan
  expect: {p1: {resources: 1, pool: []}}

- name: elite, he resolves the same die twice, and each damage may turn a die
  p1: {play: [Baylan = 24001 (elite)], pool: [Baylan 3MD, Baylan 1R]}
  p2: {pool: [character 3RD]}
  luck: [3MD]
  steps:
    - p1: [use Baylan, resolve Baylan 3MD, pick Pawn2, pick Pawn2, "no", "yes", side 1R]
  expect: {Pawn2: damage 5, p1: {pool: [Baylan 1R]}, p2: {pool: [1R]}}
