- name: after a card's reroll two cards resolve it for one more
  turn: p2
  luck: [1R]
  p1: {play: [Nightbrother], pool: [Nightbrother -]}
  p2: {hand: ["X = event cost 0; play: reroll dice"]}
  steps:
    - p2: play X
    - p1: yes
  expect:
    p1: {resources: 2, deck: 8}

- name: the reroll action does not count
  luck: [1R]
  p1: {play: [Nightbrother], pool: [Nightbrother -], hand: [Filler]}
  steps:
    - p1: reroll with Filler
  expect:
    p1: {pool: [Nightbrother 1R]}
    next: p2

- name: an opponent's reroll counts, but one card in the deck cannot pay
  p1: {play: [A = yellow character], hand: [Scramble = 01161]}
  p2: {play: [Brother = 08003], pool: [Brother 1R], deck: [X = event]}
  luck: [Brother 2MD]
  steps:
    - p1: play Scramble
  expect: {p2: {pool: [Brother 2MD], deck: 1}, next: p2}

- name: an opponent's reroll lets its controller resolve it
  p1: {play: [A = yellow character], hand: [Scramble = 01161]}
  p2: {play: [Brother = 08003], pool: [Brother 1R]}
  luck: [Brother 2MD]
  steps:
    - p1: play Scramble
    - p2: ["yes", pick A]
  expect: {A: damage 3, p2: {deck: 8}}

- name: a special is no card effect
  p1: {play: [Brother = 08003, "Toy = support die Sp 1R 1R 1R 1R -; special: reroll one of you.pool character"], pool: [Brother 1R, Toy Sp]}
  luck: [Brother 2MD]
  steps:
    - p1: resolve Toy Sp
  expect: {p1: {pool: [Brother 2MD]}, next: p2}

- name: nor is a reroll symbol
  p1: {play: [Brother = 08003], pool: [Brother 1R, 1Re]}
  luck: [Brother 2MD]
  steps:
    - p1: [resolve 1Re, pick Brother 1R]
  expect: {p1: {pool: [Brother 2MD]}, next: p2}
