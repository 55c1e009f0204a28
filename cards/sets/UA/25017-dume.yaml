- name: it cannot stay beside Kanan
  p1: {play: [Kanan Jarrus = character], hand: [Dume], resources: 2}
  steps:
    - p1: play Dume
  expect: {Dume: in discard}

- name: its die resolves ahead of your action
  turn: p2
  p1: {play: [Dume], pool: [Dume 1R], hand: [A = support cost 1]}
  p2: {pool: [1R]}
  steps:
    - p2: resolve 1R
    - p1: [yes, play A]
  expect: {A: in play}
