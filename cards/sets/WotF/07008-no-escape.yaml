- name: an empty hand invites two damage
  p1: {hand: [No Escape], resources: 1}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: play No Escape
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    B: damage 2

- name: a card in hand forbids it
  p1: {hand: [No Escape], resources: 1}
  p2: {hand: [Filler]}
  steps:
    - lacks: [play No Escape]
