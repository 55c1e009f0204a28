- name: a downgrade goes and you act again
  p1: {hand: [Unshackle], resources: 1, play: [A = character, Gun = upgrade (on A)]}
  p2: {play: [Mark = downgrade (on A)]}
  steps:
    - p1: play Unshackle
  expect: {Mark: in discard, next: p1 extra}

- name: your own downgrade can go, to your pile
  p1: {play: [Mark = downgrade (on Pawn2)], hand: [It = 09167], resources: 1}
  steps:
    - p1: play It
  expect: {p1: {discard: [Mark, It]}}
