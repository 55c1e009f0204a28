- name: an exhausted team cannot remove its die
  p1: {play: [Jetpack = 23066], pool: [Jetpack 2RD]}
  p2: {play: [B = character (exhausted), "Jam = support; action: remove opponent.pool"]}
  turn: p2
  steps:
    - p2: use Jam
  expect: {p1: {pool: 1}, Jetpack: Ambush}

- name: a ready team can
  p1: {play: [Jetpack = 23066], pool: [Jetpack 2RD]}
  p2: {play: [B = character, "Jam = support; action: remove opponent.pool"]}
  turn: p2
  steps:
    - p2: use Jam
  expect: {p1: {pool: 0}}

- name: only the opponent with no ready character is stopped
  p1: {play: [It = 23066], pool: [It 2RD]}
  p2: {hand: ["Sweep = event cost 0; play: remove dice"]}
  p3: {play: [C = character (exhausted)]}
  turn: p2
  steps:
    - p2: play Sweep
  expect: {p1: {pool: []}}
