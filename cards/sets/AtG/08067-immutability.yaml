- name: an upgrade outlives its host
  turn: p2
  p1: {play: [Immutability, A = blue character, B = character, U = upgrade (on A)]}
  p2: {hand: ["K = event cost 0; play: defeat characters blue"]}
  steps:
    - p2: [play K]
    - p1: [yes]
  expect: {U: on B}

- name: it leaves with the action phase
  p1: {play: [Immutability]}
  steps:
    - p1: [pass]
    - p2: [pass]
  expect: {Immutability: in discard}
