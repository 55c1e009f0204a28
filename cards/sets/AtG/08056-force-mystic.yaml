- name: only a blue ability's die rolls
  luck: [A 1R]
  p1: {play: [Force Mystic, A = blue upgrade ability die 1RD 2MD 1F 1Sh 1R - (on Force Mystic), B = red upgrade ability die 1RD 2MD 1F 1Sh 1R - (on Force Mystic)], pool: [Force Mystic Sp]}
  steps:
    - p1: [resolve Force Mystic Sp]
  expect: {p1: {pool: [A 1R]}}

- name: only a blue ability outlives the mystic
  turn: p2
  p1: {play: [Force Mystic, C = character, A = blue upgrade ability (on Force Mystic), B = blue upgrade (on Force Mystic)]}
  p2: {hand: ["K = event cost 0; play: defeat characters blue"]}
  steps:
    - p2: [play K]
    - p1: [yes]
  expect: {A: on C, B: in discard}

- name: an ability on another character is not rolled
  p1: {play: [It = 08056, B = character, Art = blue upgrade ability die 1RD 2RD 3RD 1Sh 1R - (on B)], pool: [It Sp]}
  steps:
    - p1: resolve It Sp
  expect: {p1: {pool: 0}}
