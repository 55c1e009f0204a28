- name: two dice cost exactly two turns
  p1: {hand: [It = 09095], resources: 1}
  p2: {play: [F = character, G = character, J = character], pool: [1MD, 2MD]}
  steps:
    - p1: [play It, pick 1MD, pick 2MD]
    - p2: [activate F, activate G, activate J]
  expect:
    p2: {pool: []}
    next: p1

- name: played ahead of the round's first turn, it costs that turn and the next
  p1: {play: [Tactical Delay (resources 1)], hand: [It = 09095]}
  p2: {play: [F = character, G = character, J = character]}
  steps:
    - p1: pass
    - p2: pass
    - p1: [done, play It, pass]
    - p2: [activate F, activate G]
  expect: {round: 2, next: p1}

- name: the passes do not carry into the next round
  p1: {hand: [It = 09095], resources: 1}
  p2: {pool: [1MD]}
  steps:
    - p1: [play It, done]
    - p2: pass
  expect: {round: 2, next: p1}

- name: a card cannot be renewed in a turn that must be passed
  p1: {hand: [It = 09095], discard: [R = event cost 0; Renew 0], resources: 1}
  p2: {play: [F = character, G = character, J = character]}
  steps:
    - p1: play It
    - p2: [activate F, activate G, activate J]
  expect: {next: p1}
