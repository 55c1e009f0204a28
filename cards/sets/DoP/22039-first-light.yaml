- name: entering play, it discards and draws
  p1: {hand: [First Light], resources: 3}
  p2: {hand: [Filler]}
  steps:
    - p1: play First Light
  expect:
    p1: {hand: 1}
    p2: {hand: 0}

- name: it rolls one of Qi'ra's dice
  p1: {play: [First Light, Qi'ra = character die 1R 1R 1R 1R 1R 1R (elite), Ace = character die 2R 2R 2R 2R 2R 2R]}
  steps:
    - p1: use First Light
  expect:
    p1: {pool: [Qi'ra 1R]}

- name: it draws though the opponent has no hand
  p1: {hand: [It = 22039], resources: 3}
  steps:
    - p1: play It
  expect: {p1: {hand: 1}}
