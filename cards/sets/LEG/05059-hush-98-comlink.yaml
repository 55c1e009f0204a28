- name: its die activates characters and supports
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, B = character die 1MD 2RD 2ID 1Sh 1R -, C = support die 1MD 2RD 2ID 1Sh 1R -, Hush-98 Comlink (on B)], pool: [Hush-98 Comlink 1F]}
  steps:
    - p1: use Hush-98 Comlink
    - offers: [pick A, pick B, pick C, done]
    - p1: [pick A, pick C]
    - p1: pick C
  expect:
    A: exhausted
    C: exhausted
    B: ready
    p1: {pool: 2}

- name: it needs its die
  p1: {play: [A = character, Hush-98 Comlink (on A)]}
  steps:
    - lacks: [use Hush-98 Comlink]

- name: a support without a die cannot be activated
  p1: {play: [A = character die 1R 1R 1R 1R 1R 1R, Hush-98 Comlink (on A), Base = support], pool: [Hush-98 Comlink 1R]}
  steps:
    - p1: use Hush-98 Comlink
    - offers: [pick A, done]
