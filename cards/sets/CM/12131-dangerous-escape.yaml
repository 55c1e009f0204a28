- name: two downgrades cost two damage
  p1: {play: [A = character], hand: [Escape = 12131], resources: 1}
  p2: {play: [Foe = character, U = downgrade (on A), V = downgrade (on A)]}
  steps:
    - p1: [play Escape, pick A]
  expect: {A: damage 2, p2: {discard: 2}}
