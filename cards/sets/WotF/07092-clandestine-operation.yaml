- name: each die resolved, modifiers too, mills a card
  p1: {hand: [Clandestine Operation], resources: 1, play: [A = yellow character, B = yellow character], pool: [2RD, +1RD, 1MD]}
  steps:
    - p1: play Clandestine Operation
    - offers: [resolve 2RD, resolve 1MD, done]
    - p1: [resolve 2RD, pick +1RD, pick Pawn2, pick p2]
  expect: {Pawn2: damage 3, p2: {deck: 8}, p1: {pool: [1MD]}}

- name: a die turned to the symbol meanwhile can join in
  source: Rules Reference, clarification of Clandestine Operation
  p1: {hand: [Clandestine Operation], resources: 1, play: [Cassian Andor = character, Gun = upgrade die 1RD 2MD 1F 1Sh 1R - (on Cassian Andor)], pool: [2F, Gun 1R]}
  steps:
    - p1: [play Clandestine Operation, resolve 2F, pick Gun 1R, side 1F, resolve Gun 1F, pick p1]
  expect: {p1: {deck: 8, pool: []}}

- name: one yellow character is too few
  p1: {hand: [Clandestine Operation], resources: 1, play: [A = yellow character], pool: [2RD]}
  steps:
    - p1: play Clandestine Operation
  expect: {p1: {pool: [2RD]}, next: p2}

- name: an empty deck cannot be chosen while another has cards
  p1: {hand: [Clandestine Operation], resources: 1, play: [A = yellow character, B = yellow character], pool: [1R]}
  p2: {deck: []}
  steps:
    - p1: [play Clandestine Operation, resolve 1R]
  expect: {p1: {deck: 9}}

- name: Cassian alone will do, and your own deck may be milled
  p1: {play: [Cassian Andor = red character], hand: [Clandestine Operation], resources: 1, pool: [1R, 2R]}
  steps:
    - p1: [play Clandestine Operation, resolve 1R, resolve 2R, pick p1]
  expect: {p1: {resources: 3, deck: 8}, p2: {deck: 10}}

- name: Grogu is not spotted as a yellow character
  p1: {play: [A = yellow character, "24077"], hand: [Clandestine Operation], resources: 1, pool: [1R]}
  steps:
    - p1: play Clandestine Operation
  expect: {p1: {pool: 1}, next: p2}
