- name: a trooper die is rolled and resolved
  p1: {play: [LAAT Gunship, A = trooper character die 1RD 2MD 1F 1Sh 1R -, B = character die 1RD 2MD 1F 1Sh 1R -], pool: [LAAT Gunship Sp]}
  luck: [A 1R, 3ID]
  steps:
    - p1: resolve LAAT Gunship Sp
  expect: {p1: {resources: 1, pool: [LAAT Gunship 3ID]}}

- name: one that cannot be resolved is removed
  source: Rules Reference, erratum of LAAT Gunship
  p1: {play: [LAAT Gunship, A = trooper character die 1RD 2MD 1F 1Sh 1R -], pool: [LAAT Gunship Sp]}
  luck: [A -, 3ID]
  steps:
    - p1: resolve LAAT Gunship Sp
  expect: {p1: {pool: [LAAT Gunship 3ID]}}

- name: a die that cannot be rerolled leaves the pool
  p1: {play: [It = 09084, "Jam = support; ongoing: dice cannot be rerolled"], pool: [It Sp]}
  steps:
    - p1: resolve It Sp
  expect:
    p1: {pool: []}

- name: a trooper die that is in the pool is not rolled again
  p1: {play: [It = 09084, A = trooper character die 1RD 2MD 1F 1Sh 1R -], pool: [It Sp, A 1R]}
  p2: {play: [B = trooper character die 1RD 2MD 1F 1Sh 1R -]}
  luck: [3ID]
  steps:
    - p1: resolve It Sp
    - has: [pass]
  expect: {p1: {resources: 0, pool: [It 3ID, A 1R]}}
