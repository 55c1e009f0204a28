- name: a support die resolves as another symbol
  p1: {play: [A = yellow character], pool: [yellow support 3RD, red support 2RD, yellow upgrade 1RD], hand: [It = 14053], resources: 0}
  steps:
    - p1: [play It]
    - lacks: [name ranged, name blank]
    - p1: [name resource]
  expect: {p1: {resources: 3}}

- name: a red teammate forbids it
  p1: {play: [A = yellow character, B = red character], hand: [It = 14053], resources: 0}
  steps:
    - lacks: [play It]

- name: the die's cost is still paid, and a defeated red teammate does not matter
  p1: {play: [A = yellow character], defeated: [B = red character], pool: [yellow support 3RD1], hand: [It = 14053], resources: 1}
  steps:
    - p1: [play It, name indirect]
  expect: {Pawn2: damage 3, p1: {resources: 0, pool: []}}

- name: with Ezra it can take a Yellow support die from the pool of a player who has claimed
  p1: {play: [Ezra = 09089], hand: [It = 14053]}
  p2: {pool: [yellow support 3RD], claimed: true}
  steps:
    - p1: [play It, name resource]
  expect: {p1: {resources: 3}, p2: {pool: []}}
