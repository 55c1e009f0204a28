- name: two colours lose two cards
  p1: {play: [A = character scoundrel], hand: [It = 14078], resources: 2}
  p2: {play: [B = red character, C = red character, G = character], hand: [4x Filler]}
  steps:
    - p1: [play It]
  expect: {p2: {hand: 2}}

- name: it needs a scoundrel
  p1: {hand: [It = 14078], resources: 2}
  p2: {play: [B = red character], hand: [Filler]}
  steps:
    - p1: [play It]
  expect: {p2: {hand: 1}}

- name: gray is a colour, and a repeated or defeated one adds nothing
  p1: {play: [A = character scoundrel], hand: [It = 14078], resources: 2}
  p2: {play: [B = gray character, C = red character, D = red character], defeated: [E = blue character], hand: [5x Filler]}
  steps:
    - p1: play It
  expect: {p2: {hand: 3}}

- name: the colours and the hand are the same opponent's
  p1: {play: [A = character scoundrel], hand: [It = 14078], resources: 2}
  p2: {play: [B = blue character, C = red character], hand: [5x Filler]}
  p3: {play: [D = yellow character], hand: [5x Filler]}
  steps:
    - p1: [play It, pick p3]
  expect: {p2: {hand: 5}, p3: {hand: 4}}

- name: an opponent with no characters left cannot be taken in place of one with some
  alliances: true
  turn: p2
  p1: {play: [A = character scoundrel], hand: [It = 14078], resources: 2}
  p2: {pool: [2RD]}
  p3: {play: [Last = character (damage 9)], hand: [Filler]}
  p4: {hand: [Filler]}
  steps:
    - p2: [resolve 2RD, pick Last]
    - p4: pass
    - p1: play It
  expect: {p3: {hand: 1}, p4: {hand: 0}}
