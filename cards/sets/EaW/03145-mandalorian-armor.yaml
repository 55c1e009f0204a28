- name: a fourth shield
  p1: {hand: [It = 03145], resources: 1, play: [A = character (shields 3)]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    A: shields 4

- name: the fourth shield goes when the armour does
  p1: {play: [A = character (shields 4), Mandalorian Armor (on A)], hand: [Gun = upgrade cost 1]}
  steps:
    - p1: play Gun
  expect: {A: shields 3, Mandalorian Armor: in discard}
