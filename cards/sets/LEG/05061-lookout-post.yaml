- name: playable with the battlefield
  p1: {battlefield: Field = battlefield, hand: [Lookout Post], resources: 2}
  steps:
    - has: [play Lookout Post]

- name: not without it
  p1: {hand: [Lookout Post], resources: 2}
  p2: {battlefield: Field = battlefield}
  steps:
    - lacks: [play Lookout Post]
