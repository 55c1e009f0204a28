- name: the opponent's reroll costs a further card of their choice
  source: its clarification
  turn: p2
  p1: {play: [Asajj Ventress]}
  p2: {pool: [2RD], hand: [A = event, B = event, C = event]}
  steps:
    - p2: reroll with A
    - p1: yes
    - offers: [pick B, pick C]
    - p2: pick C
  expect:
    p2: {hand: [B], discard: [A, C]}

- name: she can let it go
  turn: p2
  p1: {play: [Asajj Ventress]}
  p2: {pool: [2RD], hand: [A = event, B = event]}
  steps:
    - p2: reroll with A
    - p1: no
  expect:
    p2: {hand: [B]}

- name: your own reroll and other discards do nothing
  p1: {play: [Asajj Ventress], pool: [2RD], hand: [A = event, B = event]}
  p2: {hand: ["Toss = event cost 0; play: discard one of you.hand", C = event, D = event]}
  steps:
    - p1: reroll with A
    - p2: [play Toss, pick C]
  expect:
    p1: {hand: [B]}
    p2: {hand: [D]}
    next: p1

- name: only the opponent who rerolled discards
  p1: {play: [Asajj Ventress]}
  p2: {hand: [Dodge]}
  p3: {hand: [2x Dodge], pool: [1RD]}
  turn: p3
  luck: [1MD]
  steps:
    - p3: reroll with Dodge
    - p1: yes
  expect: {p2: {hand: 1}, p3: {hand: 0}}

- name: a discard that pays for a card's reroll does not count
  p1: {play: [Asajj Ventress], pool: [1RD]}
  p2: {hand: [2x Dodge], play: [Resolve]}
  turn: p2
  steps:
    - p2: use Resolve
  expect: {p2: {hand: 1}, next: p1}

- name: an ally's reroll costs nothing more
  alliances: true
  turn: p2
  p1: {play: [Asajj Ventress]}
  p2: {pool: [1R], hand: [2x Filler]}
  p3: {}
  p4: {}
  steps:
    - p2: reroll with Filler
  expect: {p2: {hand: 1}, next: p4}
