- name: playing it gives another action
  p1: {hand: [Podracer], resources: 9}
  steps:
    - p1: play Podracer
  expect:
    next: p1 extra

- name: a blank sends it back to hand
  luck: ["-"]
  p1: {play: [Podracer]}
  steps:
    - p1: activate Podracer
  expect:
    p1: {hand: [Podracer], pool: []}

- name: another side does not
  luck: [2ID]
  p1: {play: [Podracer]}
  steps:
    - p1: activate Podracer
  expect:
    p1: {hand: [], pool: 1}

- name: a blank from an opponent's reroll sends it back
  p1: {play: [It = 07153], pool: [It 2ID]}
  p2: {hand: ["Jolt = event cost 0; play: reroll dice"]}
  turn: p2
  luck: [It -]
  steps:
    - p2: play Jolt
  expect: {It: in hand, p1: {pool: []}}
