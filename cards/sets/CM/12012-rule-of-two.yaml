- name: a lone character die gains one, whatever else is in the pool
  source: Rules Reference, clarification of Rule of Two
  p1: {play: [Rule of Two, A = sith character, B = apprentice character], pool: [character 1R, upgrade 2R]}
  steps:
    - p1: use Rule of Two
  expect: {p1: {resources: 2}, Rule of Two: exhausted}

- name: two character dice forbid it
  p1: {play: [Rule of Two, A = sith character, B = apprentice character], pool: [character 1R, character 2R]}
  steps:
    - lacks: [use Rule of Two]

- name: losing one of the pair ends it and hurts
  p1: {play: [Rule of Two, A = sith character, B = apprentice character (damage 9)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick B]
  expect: {Rule of Two: in aside, A: damage 1}

- name: without the pair it goes before there is a deck to draw from
  source: Rules Reference, FAQ on Rule of Two
  p1: {play: [Rule of Two, "A = character die 1R 1R 1R 1R 1R 1R; after self is dealt damage: draw 1"]}
  setup: true
  settings: {setup_shields: 0}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Rule of Two: in aside, A: damage 1, p1: {hand: 5}}

- name: one character who is both does not make a pair with a stranger
  p1: {play: [A = character sith apprentice, B = character], aside: [It = 12012], hand: ["Go = event cost 0; play: put you.aside plot into play"]}
  steps:
    - p1: [play Go, 1 to A]
  expect: {It: in aside, A: damage 1}

- name: a die that Ezra could borrow is not the lone die
  p1: {play: [Rule of Two, A = sith character, Ezra = 09089, Padawan Braid (on Ezra)], pool: [character 1R]}
  p2: {pool: [character 3R], claimed: true}
  steps:
    - p1: use Rule of Two
  expect: {p1: {resources: 2}, p2: {pool: [3R]}}
