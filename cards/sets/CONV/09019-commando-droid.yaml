- name: another droid follows
  p1: {play: [It = 09019, A = character droid, B = character, D = support droid die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [activate It, yes]
    - offers: [pick A, pick D]
    - p1: pick D
  expect:
    D: exhausted

- name: a support must be a droid too
  p1: {play: [Commando Droid, Tank = support vehicle die 1R 1R 1R 1R 1R 1R, Probe = support droid die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: [activate Commando Droid, yes]
  expect: {Probe: exhausted, Tank: ready}
