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

- name: an opponent's fallen character does not allow it, nor does one that is merely set aside
  p1: {hand: [It = 09059], resources: 1, aside: [A = unique character], pool: [1R]}
  p2: {defeated: [B = unique character]}
  steps:
    - lacks: [play It]
