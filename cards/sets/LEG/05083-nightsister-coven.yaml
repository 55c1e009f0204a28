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
