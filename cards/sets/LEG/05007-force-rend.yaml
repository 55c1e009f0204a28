- name: an affordable card is paid off
  p1: {play: [A = blue character, It = 05007 (on A)], pool: [It Sp], resources: 2}
  p2: {play: [F = character, V = support cost 2, W = upgrade cost 1 (on F), X = support cost 3]}
  steps:
    - p1: resolve It Sp
    - offers: [pick V, pick W]
    - p1: pick V
  expect:
    V: in discard
    p1: {resources: 0}

- name: it needs a blue host
  p1: {hand: [It = 05007], resources: 3}
  steps:
    - lacks: [play It]

- name: a free card can be discarded with no resources, but no downgrade or dear card
  p1: {play: [A = blue character, It = 05007 (on A), Mine = support cost 0], pool: [It Sp]}
  p2: {play: [F = character, U = upgrade cost 0 (on F), D = downgrade cost 0 (on A), S = support cost 1]}
  steps:
    - p1: resolve It Sp
    - offers: [pick Mine, pick U]

- name: a card that cannot be discarded is no target
  source: part 7, Abilities
  p1: {play: [A = blue character, It = 05007 (on A)], pool: [It Sp], resources: 2}
  p2: {play: [F = character, Post = 23023, V = support cost 1, W = upgrade cost 1 (on F)]}
  steps:
    - p1: resolve It Sp
    - offers: [pick V, pick W]
