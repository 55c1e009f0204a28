- name: the opponent loses one
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 02088]}
  p2: {resources: 2, play: [B = character]}
  luck: [1R]
  steps:
    - p1: [activate A, "yes"]
  expect:
    p2: {resources: 1}
    It: exhausted

- name: their own roll does nothing
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -]}
  p2: {play: [B = character, It = 02088]}
  luck: [1R]
  steps:
    - p1: [activate A]
  expect:
    next: p2
    It: ready

- name: a reroll into a resource modifier counts
  p1: {play: [It = 02088, A = character die +1R 1MD 2MD 1Sh 1F -], pool: [A 1MD], hand: [Filler]}
  p2: {resources: 2}
  luck: [+1R]
  steps:
    - p1: [reroll with Filler, "yes"]
  expect: {It: exhausted, p2: {resources: 1}}

- name: the loss is caused by you
  p1: {play: [It = 02088, Hondo = 15088, A = character die +1R 1MD 2MD 1Sh 1F -], pool: [Hondo Sp]}
  p2: {resources: 2}
  luck: [+1R]
  steps:
    - p1: [activate A, "yes"]
    - p2: pass
    - p1: resolve Hondo Sp
  expect: {Pawn2: damage 3}

- name: an opponent with no resources cannot be chosen over one with some
  source: Rules Reference, part 7, resolving as much as possible
  p1: {play: [A = character die 1R 1R 1R 1R 1R 1R, It = 02088]}
  p2: {}
  p3: {resources: 3}
  steps:
    - p1: [activate A, yes]
  expect: {p3: {resources: 2}, next: p2}
