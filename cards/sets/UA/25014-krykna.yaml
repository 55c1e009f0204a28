- name: it counts your own brood
  p1: {play: [Old = 25014], hand: [New = 25014], resources: 1}
  p2: {play: [Theirs = 25014]}
  steps:
    - p1: [play New, yes]
  expect: {Pawn2: damage 2, next: p1 extra}

- name: alone it deals one, whatever the opponent has
  p1: {hand: [It = 25014], resources: 1}
  p2: {play: [F = character, Theirs = 25014]}
  steps:
    - p1: [play It, yes]
  expect:
    F: damage 1
    next: p1 extra
