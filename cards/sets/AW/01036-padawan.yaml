- name: the first upgrade is cheaper if it is a weapon
  p1: {play: [Padawan], hand: [Gun = upgrade weapon cost 2, Kit = upgrade equipment cost 2], resources: 1}
  steps:
    - lacks: [play Kit]
    - p1: play Gun
  expect:
    Gun: on Padawan
    p1: {resources: 0}

- name: another character pays in full
  p1: {play: [Padawan, Pal = character], hand: [Gun = upgrade weapon cost 2], resources: 2}
  steps:
    - p1: [play Gun, pick Pal]
  expect:
    p1: {resources: 0}

- name: an upgrade being replaced still stops the discount
  p1: {play: [Padawan, Kit = upgrade equipment cost 1 (on Padawan)], hand: [Gun = upgrade weapon cost 3], resources: 3}
  steps:
    - p1: [play Gun, pick Kit]
  expect:
    Kit: in discard
    p1: {resources: 1}

- name: a downgrade on it does not stop the discount
  p1: {play: ["01036"], hand: [Blade = upgrade weapon cost 2], resources: 1}
  p2: {play: [Foe = character, Mark = downgrade (on Padawan)]}
  steps:
    - p1: play Blade
  expect:
    Blade: on Padawan
    p1: {resources: 0}
