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

- name: the ability is played even if the wound defeats its bearer
  p1: {play: [A = blue character (damage 9), B = blue character, It = 16002B (on A)], discard: [U = blue upgrade ability cost 2], resources: 2, pool: ["-"]}
  steps:
    - p1: use It
  expect: {A: defeated, U: on B, p1: {resources: 0}}
