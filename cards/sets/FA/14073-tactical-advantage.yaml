- name: after claiming it buys one action in answer to the opponent's
  p1: {play: [Rex = red character, Tactical Advantage], pool: [2R], claimed: true}
  p2: {pool: [1R, 1Sh]}
  turn: p2
  steps:
    - p2: resolve 1R
    - p1: ["yes", resolve 2R]
  expect: {Tactical Advantage: in aside, p1: {resources: 2}, next: p2}

- name: it can wait
  p1: {play: [Rex = red character, Tactical Advantage], claimed: true}
  p2: {pool: [1R]}
  turn: p2
  steps:
    - p2: resolve 1R
    - p1: "no"
  expect: {Tactical Advantage: in play, next: p2}

- name: before claiming it does nothing
  p1: {play: [Rex = red character, Tactical Advantage]}
  p2: {pool: [1R]}
  turn: p2
  steps:
    - p2: resolve 1R
  expect: {Tactical Advantage: in play, next: p1}

- name: a pass is no action
  p1: {play: [Rex = red character, Tactical Advantage], claimed: true}
  turn: p2
  steps:
    - p2: pass
  expect: {Tactical Advantage: in play, round: 2}

- name: the action bought earns no further one
  p1: {play: [Rex = red character, Tactical Advantage], hand: [Jab = event cost 0; Ambush], pool: [2R], claimed: true}
  p2: {pool: [1R]}
  turn: p2
  steps:
    - p2: resolve 1R
    - p1: ["yes", play Jab]
  expect: {next: p2}

- name: an extra action that the opponent earned first goes first
  source: Part 5, Extra actions
  p1: {play: [Rex = red character, Tactical Advantage], pool: [2R], claimed: true}
  p2: {hand: [Jab = event cost 0; Ambush], pool: [1R]}
  turn: p2
  steps:
    - p2: play Jab
    - p1: "yes"
    - p2: resolve 1R
    - p1: resolve 2R
  expect: {p1: {resources: 2}, next: p2}

- name: two copies buy two actions after one opposing action
  p1: {play: [Rex = red character, One = 14073, Two = 14073], pool: [2R, 1Sh], claimed: true}
  p2: {pool: [1R, 1MD]}
  turn: p2
  steps:
    - p2: resolve 1R
    - p1: [ability One, "yes", "yes", resolve 2R, resolve 1Sh, pick Rex]
  expect: {One: in aside, Two: in aside, Rex: shields 1, p1: {resources: 2}, next: p2}
