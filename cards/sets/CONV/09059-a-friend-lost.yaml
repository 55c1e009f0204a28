- name: a fallen unique character allows it
  p1: {hand: [It = 09059], resources: 1, defeated: [D = unique character], pool: [2R]}
  steps:
    - p1: [play It, pick 2R]
    - offers: [side 1MD, side 1RD]
    - p1: side 1MD
  expect:
    p1: {pool: [1MD]}

- name: a common one does not
  p1: {hand: [It = 09059], resources: 1, defeated: [D = character]}
  steps:
    - lacks: [play It]
