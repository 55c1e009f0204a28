- name: two downgrades cost two damage
  p1: {play: [A = character], hand: [Escape = 12131], resources: 1}
  p2: {play: [Foe = character, U = downgrade (on A), V = downgrade (on A)]}
  steps:
    - p1: play Escape
  expect: {A: damage 2, p2: {discard: 2}}

- name: only a character with a downgrade is offered
  source: Part 7, Abilities
  p1: {play: [A = character, B = character, Mine = downgrade (on Foe)], hand: [Escape = 12131], resources: 1}
  p2: {play: [Foe = character, U = downgrade (on A)]}
  steps:
    - p1: play Escape
    - offers: [pick A, pick Foe]

- name: it can strip your own downgrade from a foe, whose shield blocks
  p1: {play: [A = character, Mark = downgrade (on Foe)], hand: [It = 12131], resources: 1}
  p2: {play: [Foe = character (shields 1), Gun = upgrade (on Foe)]}
  steps:
    - p1: play It
  expect: {Foe: damage 0 shields 0, Gun: in play, p1: {discard: [Mark, It]}}
