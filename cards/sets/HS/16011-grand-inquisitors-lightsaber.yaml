- name: an opposing blank lets the host's die in
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, Saber = 16011 (on A)], pool: [Saber Sp]}
  p2: {pool: ["-"]}
  luck: [A 1R, Saber 2Sh]
  steps:
    - p1: [resolve Saber Sp, "yes"]
  expect: {Saber: exhausted, p1: {pool: [A 1R, Saber 2Sh]}}

- name: otherwise it only rerolls
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, Saber = 16011 (on A)], pool: [Saber Sp]}
  luck: [Saber 2Sh]
  steps:
    - p1: resolve Saber Sp
  expect: {Saber: ready, p1: {pool: [Saber 2Sh]}}

- name: a die that cannot be rerolled leaves the pool
  p1: {play: [A = character, It = 16011 (on A), "Lock = support; ongoing: dice cannot be rerolled"], pool: [It Sp]}
  steps:
    - p1: resolve It Sp
  expect: {p1: {pool: 0}}

- name: a support that carries it has no character die
  p1: {play: [S = 22078, It = 16011 (on S)], pool: [It Sp]}
  p2: {pool: ["-"]}
  steps:
    - p1: [resolve It Sp, "yes"]
  expect: {p1: {pool: 1}}

- name: an exhausted saber only rerolls
  p1: {play: [A = character die 1RD 2ID 1F 1Sh 1R -, It = 16011 (exhausted on A)], pool: [It Sp]}
  p2: {pool: ["-"]}
  luck: [It 2Sh]
  steps:
    - p1: resolve It Sp
  expect: {p1: {pool: [It 2Sh]}, next: p2}
