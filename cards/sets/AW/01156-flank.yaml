- name: more ready characters remove a die
  p1: {hand: [Flank], resources: 1, pool: [1Sh]}
  p2: {play: [Foe = character (exhausted), Thug = character (exhausted)], pool: [2RD, 1R]}
  steps:
    - p1: play Flank
    - offers: [pick 2RD, pick 1R]
    - p1: pick 2RD
  expect:
    p2: {pool: [1R]}

- name: a tie is not enough
  p1: {play: [Ace = character, Pal = character (exhausted)], hand: [Flank], resources: 1}
  steps:
    - lacks: [play Flank]

- name: only the outnumbered opponent loses a die
  p1: {hand: [Flank], resources: 1}
  p2: {pool: [2RD]}
  p3: {play: [Foe = character (exhausted)], pool: [3MD]}
  steps:
    - p1: play Flank
  expect:
    p2: {pool: [2RD]}
    p3: {pool: []}

- name: exhausted characters and ready supports do not count
  p1: {play: [A = character, B = character (exhausted), Tank = support], hand: [Flank], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - lacks: [play Flank]

- name: the reprint reaches only an opponent who is outnumbered
  card: "17050"
  p1: {play: [A = character, B = character], hand: ["17050"], resources: 1}
  p2: {play: [C = character, D = character], pool: [3MD]}
  p3: {pool: [2RD]}
  steps:
    - p1: play Flank
  expect: {p2: {pool: [3MD]}, p3: {pool: []}}

- name: an outnumbered opponent with no dice cannot be chosen over one with some
  source: Rules Reference, part 7, resolving as much as possible
  p1: {play: [A = character, B = character], hand: [Flank], resources: 1}
  p2: {}
  p3: {pool: [2RD]}
  steps:
    - p1: play Flank
  expect: {p3: {pool: []}, next: p2}
