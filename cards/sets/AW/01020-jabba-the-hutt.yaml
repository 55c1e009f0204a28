- name: he rerolls anyone's yellow die
  p1: {play: [Jabba the Hutt], pool: [red 2MD]}
  p2: {pool: [yellow 3RD]}
  luck: [Jabba the Hutt 2Dr, 1Sh]
  steps:
    - p1: [activate Jabba the Hutt, yes]
    - offers: [pick Jabba the Hutt 2Dr, pick 3RD]
    - p1: pick 3RD
  expect:
    p2: {pool: [1Sh]}

- name: the reroll is optional
  p1: {play: [Jabba the Hutt]}
  luck: [2Dr]
  steps:
    - p1: [activate Jabba the Hutt, no]
  expect:
    p1: {pool: [Jabba the Hutt 2Dr]}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 01020]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}

- name: a yellow support's die can be rerolled, and only one die
  p1: {play: [Jabba the Hutt, Cart = yellow support die 1RD 2RD 1F 1Sh 1R -], pool: [Cart -]}
  luck: [Jabba the Hutt 2Dr, Cart 2RD]
  steps:
    - p1: [activate Jabba the Hutt, yes, pick Cart -]
  expect: {p1: {pool: [Cart 2RD, Jabba the Hutt 2Dr]}, next: p2}
