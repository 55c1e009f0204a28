- name: the seventh event lets him pay to flip
  p1: {play: [Maul = 15003A (resources 5)], hand: [A = event cost 0, B = event cost 0], resources: 2}
  steps:
    - p1: play A
    - p2: pass
    - p1: [play B, "yes"]
  expect: {Maul: health 13 resources 7, p1: {resources: 0}}
- name: an opponent's event adds nothing, and the sixth resource flips nothing
  turn: p2
  p1: {play: [It = 15003A (resources 5)], hand: [X = event], resources: 2}
  p2: {hand: [Y = event]}
  steps:
    - p2: [play Y]
    - p1: [play X]
  expect: {It: resources 6, p1: {resources: 2}, next: p2}
