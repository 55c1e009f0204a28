- name: each saves one
  p1: {play: [A = character, U = upgrade (on A)], hand: [It = 03120], resources: 5}
  p2: {play: [B = character, V = upgrade (on B), W = upgrade (on B)]}
  steps:
    - p1: [play It]
    - p1: [pick U]
    - p2: [pick W]
  expect:
    U: in play
    W: in play
    V: in discard

- name: an opposing upgrade may be saved, and one that cannot be discarded stays
  p1: {play: [A = character, U = upgrade (on A), Darksaber = 16103 (on A)], hand: [It = 03120], resources: 4}
  p2: {play: [B = character, V = upgrade (on B), Car = support vehicle, M = upgrade mod (on Car), D = downgrade (on A)]}
  steps:
    - p1: [play It, pick V]
    - p2: done
  expect: {U: in discard, M: in discard, V: on B, Darksaber: on A, D: on A}

- name: a saved Ammo Belt can go in a weapon's place
  p1: {hand: [It = 03120], resources: 4}
  p2: {play: [B = character, W = upgrade weapon (on B), Ammo Belt (on B)]}
  steps:
    - p1: [play It, done]
    - p2: [pick Ammo Belt, yes]
  expect: {W: on B, Ammo Belt: in discard}
