- name: an opposing reroll costs a damage
  turn: p2
  p1: {play: [Shroud Of Darkness, Lord = character sith]}
  p2: {pool: [2RD], hand: [Filler]}
  steps:
    - p2: reroll with Filler
    - p1: [yes, pick Pawn2]
  expect:
    Pawn2: damage 1
    Shroud Of Darkness: exhausted

- name: not without a Sith or an Inquisitor
  turn: p2
  p1: {play: [Shroud Of Darkness]}
  p2: {pool: [2RD], hand: [Filler]}
  steps:
    - p2: reroll with Filler
  expect:
    next: p1

- name: your own reroll does not trigger it
  p1: {play: [A = character sith, Shroud = 22011], pool: [2MD], hand: [Filler]}
  steps:
    - p1: [reroll with Filler]
  expect: {Shroud: ready, next: p2}
