- name: a one beats a two
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, Taking Ground]}
  p2: {play: [B = character die 1MD 2RD 2ID 1Sh 1R -]}
  setup: true
  luck: [A 1MD, B 2RD]
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect:
    next: p1

- name: it adds two for the team, not for each die
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R - (elite), It = 05173]}
  p2: {play: [B = character die 1MD 5RD 2ID 1Sh 1R -]}
  setup: true
  luck: [A 1MD, A 1MD, B 5RD]
  steps:
    - p1: done
    - p2: done
    - p2: pick p1
  expect: {next: p1}
