- name: each card that a card's effect discards from an opposing hand adds a token, and a die's does not
  p1: {play: [Intel = 18025, "Spy = support; action: discard players.hand"], hand: [Mine = event], pool: [1Dc]}
  p2: {hand: [3x A = event]}
  steps:
    - p1: resolve 1Dc
    - p2: pass
    - p1: [use Spy, ability Intel]
  expect: {Intel: resources 2}

- name: three tokens gain two actions
  p1: {play: [A = character, B = character, Intel = 18025 (resources 4)]}
  steps:
    - p1: [use Intel, activate A, activate B]
  expect: {Intel: resources 1, next: p2}

- name: a card that an opponent discards for their own card counts, but not one for a reroll
  p1: {play: [Crucial Intel]}
  p2: {play: [Resolve], hand: [3x Filler], pool: [1R]}
  turn: p2
  steps:
    - p2: reroll with Filler
    - expect: {Crucial Intel: resources 0}
    - p1: pass
    - p2: use Resolve
  expect: {Crucial Intel: resources 1}
