- name: it cannot pay for another upgrade
  p1: {play: [Mask = 16002B (on Pawn1)], hand: [A = upgrade cost 2]}
  steps:
    - lacks: [play A]

- name: a wound brings back a blue ability, cheaper against a blank
  p1: {play: [Mask = 16002B (on Pawn1)], discard: [A = blue upgrade ability cost 2, B = red upgrade ability cost 1], resources: 2}
  p2: {pool: ["-"]}
  steps:
    - p1: use Mask
  expect: {A: on Pawn1, Pawn1: damage 1, p1: {resources: 1}}
