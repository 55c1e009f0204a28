- name: holding the battlefield draws at the start of a round
  p1: {play: [Clone Commander Cody], battlefield: Field = battlefield}
  steps:
    - p1: pass
    - p2: pass
  expect: {round: 2, p1: {hand: 6}}

- name: taking the battlefield draws
  p1: {play: [Clone Commander Cody]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: claim
  expect: {p1: {hand: 1}}

- name: losing it draws nothing, then or next round
  p1: {play: [Clone Commander Cody], battlefield: Field = battlefield}
  steps:
    - p1: pass
    - p2: claim
    - p1: pass
  expect: {round: 2, p1: {hand: 5}}

- name: a card turns any trooper die
  p1: {play: [Clone Commander Cody], hand: [Junk = event], pool: [1R]}
  p2: {pool: [trooper 3MD]}
  steps:
    - p1: [use Clone Commander Cody, side -]
  expect: {p1: {discard: [Junk]}, p2: {pool: ["-"]}}

- name: claiming a battlefield already held draws nothing
  p1: {play: [18061], battlefield: Field = battlefield}
  p2: {pool: [1R]}
  steps:
    - p1: claim
  expect: {p1: {hand: 0}}

- name: switching the battlefield draws nothing
  p1: {play: [18061], battlefield: Field = battlefield, hand: ["Swap = event; play: switch the battlefield with one of players.aside battlefield"]}
  p2: {aside: [Moor = battlefield]}
  steps:
    - p1: play Swap
  expect: {p1: {hand: 0}, Moor: in play}
