- name: you resolve the victim's die
  p1: {play: [A = character witch, Possessed = 11008 (on Foe)]}
  p2: {play: [Foe = character die 1RD 2RD 3MD 1Sh 1R -], pool: [Foe 1R, 2R]}
  steps:
    - p1: use Possessed
  expect: {Possessed: exhausted, p1: {resources: 1}, p2: {pool: [2R]}}

- name: without a witch it fades
  p1: {hand: [Possessed = 11008], resources: 3}
  steps:
    - p1: play Possessed
  expect: {Possessed: in discard}

- name: it is discarded as the last witch falls, whatever witches the opponent has
  turn: p2
  p1: {play: [W = character witch (damage 9), A = character, Possessed (on B)]}
  p2: {play: [B = character witch], pool: [1MD]}
  steps:
    - p2: [resolve 1MD, pick W]
  expect: {p1: {discard: [Possessed]}}
