- name: only the next card gives an action
  p1: {hand: [It = 02139, X = support cost 0, Y = event cost 0], resources: 1}
  steps:
    - p1: [play It, play X]
    - expect: {next: p1 extra}
    - p1: play Y
  expect:
    next: p2

- name: a second copy takes the gift and hands on its own
  p1: {hand: [2x Swiftness, Trick = event cost 0], resources: 2}
  steps:
    - p1: [play Swiftness, play Swiftness, play Trick]
    - expect: {next: p1 extra}
    - p1: activate Pawn1
  expect: {next: p2}
