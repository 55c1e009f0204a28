- name: two actions cost the battlefield
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, B = character die 1RD 2RD 3RD 1Sh 1R -], battlefield: It = 15100}
  steps:
    - p1: [use It, activate A, activate B]
  expect: {battlefield: p2, next: p2}
