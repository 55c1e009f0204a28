- name: only free cards
  p1: {play: [A = character], hand: [It = 03150], resources: 5}
  p2: {play: [B = character, S = support cost 0, U = upgrade cost 0 (on B), T = support cost 1]}
  steps:
    - p1: [play It]
    - offers: [pick S, pick U]
    - p1: [pick U]
  expect:
    U: in discard

- name: a downgrade is safe, and your own support is not
  p1: {play: [A = character, Mine = support cost 0], hand: [Rend = 03150]}
  p2: {play: [Curse = downgrade cost 0 (on A)]}
  steps:
    - p1: play Rend
  expect: {Mine: in discard, Curse: on A}

- name: a droid of cost X does not cost 0
  p1: {hand: [Rend = 03150]}
  p2: {play: [B = character, Mouse = 16023]}
  steps:
    - p1: play Rend
  expect: {Mouse: in play}
