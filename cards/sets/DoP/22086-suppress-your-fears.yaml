- name: an exhausted upgrade adds an action to the turning
  p1: {hand: [Suppress Your Fears], resources: 0, play: [Monk = blue character, Robe = upgrade (exhausted on Monk)]}
  p2: {pool: [3RD, 2R]}
  steps:
    - p1: play Suppress Your Fears
    - offers: [side 1Sh, side 1R, side -]
    - p1: [side 1Sh, yes]
  expect:
    p2: {pool: [1Sh, 2R]}
    next: p1 extra

- name: a ready one does not
  p1: {hand: [Suppress Your Fears], resources: 0, play: [Monk = blue character, Robe = upgrade (on Monk)]}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Suppress Your Fears, side 1Sh]
  expect:
    next: p2

- name: nor does one when nothing was turned
  p1: {hand: [Suppress Your Fears], resources: 0, play: [Monk = blue character, Robe = upgrade (exhausted on Monk)]}
  steps:
    - p1: play Suppress Your Fears
  expect:
    next: p2

- name: an opponent's exhausted upgrade adds no action
  p1: {hand: [It = 22086], play: [A = blue character]}
  p2: {play: [B = character, U = upgrade (exhausted on B)], pool: [D = 3RD]}
  steps:
    - p1: play It
    - offers: [side 1Sh, side 1R, side -]
    - p1: side -
  expect: {next: p2}
