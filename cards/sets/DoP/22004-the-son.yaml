- name: a third stored resource buys a third die
  p1: {play: [The Son (elite resources 2)], hand: [Knack = blue upgrade ability cost 0]}
  steps:
    - lacks: [use The Son]
    - p1: play Knack
    - p2: pass
    - p1: use The Son
  expect:
    The Son: dice 3 resources 0

- name: three dice are the most
  p1: {play: [The Son (dice 3 resources 3)]}
  steps:
    - lacks: [use The Son]
