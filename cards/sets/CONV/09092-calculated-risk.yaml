- name: a two pays
  p1: {hand: [It = 09092], resources: 0}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -], pool: [F 1R]}
  luck: [2RD]
  steps:
    - p1: play It
  expect:
    p1: {resources: 1}

- name: a one does not
  p1: {hand: [It = 09092], resources: 0}
  p2: {pool: [3MD]}
  luck: [1MD]
  steps:
    - p1: play It
  expect:
    p1: {resources: 0}

- name: a die that cannot be rerolled earns nothing
  p1: {hand: [It = 09092]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -, Plot = 21010], pool: [F 3ID]}
  steps:
    - p1: play It
  expect: {p1: {resources: 0}, p2: {pool: [F 3ID]}}

- name: a raised value counts
  luck: [1MD]
  p1: {hand: [It = 09092], play: [A = character, Tonfa = 15078 (resources 1 on A)], pool: [Tonfa -]}
  steps:
    - p1: play It
  expect: {p1: {resources: 1}}
