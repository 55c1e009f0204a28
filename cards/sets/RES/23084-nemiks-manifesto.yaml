- name: a hero card heals, and a fourth upgrade fits
  p1: {play: [A = character (damage 2), Manifesto = 23084 (on A), 2x Kit = upgrade (on A)], hand: [Gun = hero upgrade], replaced: true}
  steps:
    - p1: [play Gun, pick A]
  expect: {A: damage 1 partisan, Manifesto: exhausted, p1: {play: 5}}

- name: a neutral card does not heal
  p1: {play: [A = character, Manifesto = 23084 (on A)], hand: [Cart = support]}
  steps:
    - p1: play Cart
  expect: {Manifesto: ready}

- name: it outlives its host
  p1: {play: [A = character (damage 9), B = character, Manifesto = 23084 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {Manifesto: on B}

- name: playing it triggers it
  p1: {play: [A = character (damage 2)], hand: [Book = 23084], resources: 1}
  steps:
    - p1: [play Book, pick A]
  expect: {A: damage 1, Book: exhausted}

- name: played on a teammate's character, it waits for that teammate's cards
  alliances: true
  p1: {hand: [Book = 23084], resources: 1}
  steps:
    - p1: [play Book, pick Pawn2]
  expect: {Book: ready, next: p3}

- name: exhausted, it heals no more
  p1: {play: [A = character (damage 3), Book = 23084 (exhausted on A)], hand: [Deed = hero event cost 0]}
  steps:
    - p1: play Deed
  expect: {A: damage 3 partisan, next: p2}
