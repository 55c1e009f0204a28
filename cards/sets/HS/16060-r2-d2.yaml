- name: the special stands for any other side
  p1: {play: [Bot = 16060], pool: [Bot Sp]}
  steps:
    - p1: [resolve Bot Sp, side 1R]
  expect: {p1: {resources: 1, pool: 0}}

- name: its focus side cannot turn its own die
  p1: {play: [R = 16060], pool: [R Sp, 1R]}
  steps:
    - p1: [resolve R Sp, side 1F]
    - offers: [done, pick 1R]

- name: an opponent who resolves its special gains from the other side
  p1: {play: [Artoo = 16060], pool: [Artoo Sp]}
  p2: {play: [Foe = red character], hand: [Sensor Placement], resources: 2}
  turn: p2
  steps:
    - p2: [play Sensor Placement, side 1R]
  expect: {p1: {resources: 0, pool: []}, p2: {resources: 1}}
