- name: the removed die's cost is gained
  p1: {play: [A = yellow character, Roguish Charm (on A)], pool: [Roguish Charm Sp]}
  p2: {pool: [4RD2, 1ID, 2R]}
  steps:
    - p1: resolve Roguish Charm Sp
    - offers: [pick 4RD2, pick 1ID]
    - p1: pick 4RD2
  expect:
    p1: {resources: 2}
    p2: {pool: [1ID, 2R]}

- name: it needs a yellow host
  p1: {hand: [Roguish Charm], resources: 2}
  steps:
    - lacks: [play Roguish Charm]
