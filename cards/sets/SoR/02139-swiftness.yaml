- name: only the next card gives an action
  p1: {hand: [It = 02139, X = support cost 0, Y = event cost 0], resources: 1}
  steps:
    - p1: [play It, play X]
    - expect: {next: p1 extra}
    - p1: play Y
  expect:
    next: p2
