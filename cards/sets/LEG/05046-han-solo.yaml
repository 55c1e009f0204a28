- name: he may reroll either player's die
  luck: [1R, "-"]
  p1: {play: [Han Solo]}
  p2: {pool: [3RD]}
  steps:
    - p1: [activate Han Solo, yes]
    - offers: [pick Han Solo 1R, pick 3RD]
    - p1: pick 3RD
  expect:
    p2: {pool: ["-"]}

- name: or none
  p1: {play: [Han Solo]}
  p2: {pool: [3RD]}
  steps:
    - p1: [activate Han Solo, no]
  expect:
    p2: {pool: [3RD]}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 05046]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}

- name: he may reroll the die that he just rolled
  p1: {play: [It = 05046]}
  luck: [1Dc, 2RD]
  steps:
    - p1: [activate It, "yes"]
  expect: {p1: {pool: [It 2RD]}}
