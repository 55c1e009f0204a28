- name: the seventh event lets him pay to flip
  p1: {play: [Maul = 15003A (resources 5)], hand: [A = event cost 0, B = event cost 0], resources: 2}
  steps:
    - p1: play A
    - p2: pass
    - p1: [play B, "yes"]
  expect: {Maul: health 13 resources 7, p1: {resources: 0}}
