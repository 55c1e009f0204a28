- name: the other battlefield comes in, for the opponent
  p1: {play: [XJ9-CS14], pool: [XJ9-CS14 Sp], battlefield: Old = battlefield}
  p2: {aside: [New = battlefield]}
  steps:
    - p1: resolve XJ9-CS14 Sp
  expect: {New: in play, battlefield: p2}

- name: the battlefield goes to the chosen opponent
  p1: {play: [XJ9-CS14], pool: [XJ9-CS14 Sp], aside: [New = battlefield], battlefield: Old = battlefield}
  p2: {}
  p3: {}
  steps:
    - p1: [resolve XJ9-CS14 Sp, pick p3]
  expect: {New: in play, battlefield: p3, p1: {aside: [Old]}, p3: {claimed: false}}

- name: another player's battlefield is switched, but is not yours to give
  source: Rules Reference, clarification of Hasty Exit
  p1: {play: [XJ9-CS14], pool: [XJ9-CS14 Sp], aside: [New = battlefield]}
  p2: {battlefield: Old = battlefield}
  p3: {}
  steps:
    - p1: resolve XJ9-CS14 Sp
  expect: {New: in play, battlefield: p2, p2: {aside: [Old]}, next: p2}
