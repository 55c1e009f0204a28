- name: an odd cost punishes a blank
  p1: {play: [Nightsister Coven], deck: [B = event cost 1]}
  p2: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -]}
  turn: p2
  luck: [A -]
  steps:
    - p2: activate A
    - p1: [yes, pick p1]
  expect:
    A: damage 1
    Nightsister Coven: exhausted
    p1: {deck: 1}

- name: an even cost does not
  p1: {play: [Nightsister Coven], deck: [B = event cost 2]}
  p2: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -]}
  turn: p2
  luck: [A -]
  steps:
    - p2: activate A
    - p1: [yes, pick p1]
  expect:
    A: damage 0

- name: a support's blank is ignored
  p1: {play: [Nightsister Coven, A = support die 1MD 2RD 2ID 1Sh 1R -]}
  luck: [A -]
  steps:
    - p1: activate A
  expect:
    next: p2

- name: an empty deck cannot be chosen
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, It = 05083], deck: [Gem = event cost 1]}
  p2: {deck: []}
  luck: ["A -"]
  steps:
    - p1: [activate A, "yes"]
  expect: {A: damage 1, next: p2}

- name: a rerolled blank counts, and of two the second can be the one punished
  p1: {play: [P = character, It = 05083], deck: [Gem = event cost 3]}
  p2: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, B = character die 1MD 2RD 2ID 1Sh 1R -], pool: [A 1R, B 1R], hand: [X = event], deck: []}
  turn: p2
  luck: [A -, B -]
  steps:
    - p2: [reroll with X, pick A 1R, pick B 1R]
    - p1: [ability It, "no", "yes"]
  expect: {A: damage 0, B: damage 1}

- name: a defeated character's blank damages nobody
  p1: {play: [P = character, It = 05083], defeated: [A = character die 1MD 2RD 2ID 1Sh 1R -], hand: [Way = 07053], resources: 1, deck: [Gem = event cost 3]}
  p2: {deck: []}
  luck: ["-"]
  steps:
    - p1: [play Way, "yes"]
  expect: {A: damage 0, P: damage 0, next: p2}
