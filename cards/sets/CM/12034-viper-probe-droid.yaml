- name: it removes a damage roll and is spent
  p1: {play: [A = red character, It = 12034], resources: 1}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -]}
  turn: p2
  luck: [3RD]
  steps:
    - p2: [activate Foe]
    - p1: ["yes"]
  expect: {It: in discard, p1: {resources: 0}, p2: {pool: []}}

- name: a shield roll is ignored
  p1: {play: [A = red character, It = 12034], resources: 1}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -]}
  turn: p2
  luck: [1Sh]
  steps:
    - p2: [activate Foe]
  expect: {next: p1}

- name: it needs a red character
  p1: {play: [A = blue character, It = 12034], resources: 1}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -]}
  turn: p2
  luck: [3RD]
  steps:
    - p2: [activate Foe]
  expect: {next: p1}

- name: a removal that is prevented keeps the droid in play
  turn: p2
  luck: [3RD]
  p1: {play: [A = red character, It = 12034], resources: 1}
  p2: {play: [Foe = character spy die 1RD 2RD 3RD 1Sh 1R -, Pad = 14090 (on Foe)]}
  steps:
    - p2: activate Foe
    - p1: "yes"
  expect: {It: in play, Pad: in discard, p1: {resources: 0}, p2: {pool: [Foe 3RD]}}
