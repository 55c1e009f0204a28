- name: two actions cost the battlefield
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, B = character die 1RD 2RD 3RD 1Sh 1R -], battlefield: It = 15100}
  steps:
    - p1: [use It, activate A, activate B]
  expect: {battlefield: p2, next: p2}

- name: a player who borrows the power action cannot give away another's battlefield
  p1: {play: [Pawn1 = character, Droid = 15056]}
  p2: {battlefield: Field = 15100}
  p3: {}
  steps:
    - p1: [use Droid, ability Field]
  expect: {battlefield: p2, next: p1 extra}

- name: its new holder cannot use it again in the same round
  p1: {play: [A = character, B = character], battlefield: It = 15100}
  p2: {}
  p3: {}
  steps:
    - p1: [use It, pick p2, activate A, activate B]
    - expect: {battlefield: p2, next: p2}
    - lacks: [use It]
