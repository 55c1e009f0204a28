- name: it arrives with two tokens, and the next round takes one
  p1: {hand: [Tactical Delay], resources: 1}
  steps:
    - p1: play Tactical Delay
    - p2: pass
    - p1: pass
  expect: {Tactical Delay: in play resources 1, round: 2, next: p1}

- name: the last token gains two actions ahead of the first turn
  source: Clarifications, Tactical Delay
  p2: {play: [A = character, B = character, Tactical Delay (resources 1)]}
  steps:
    - p1: pass
    - p2: [pass, activate A, activate B]
  expect: {Tactical Delay: in discard, round: 2, next: p1}

- name: with no token to remove it stays and gains nothing
  source: part 7, "Then" effects
  p2: {play: [A = character, Tactical Delay]}
  steps:
    - p1: pass
    - p2: pass
  expect: {Tactical Delay: in play, round: 2, next: p1}
