- name: an opposing die's discard plays it free
  p1: {hand: [Canto Bight Security]}
  p2: {pool: [1Dc]}
  turn: p2
  steps:
    - p2: resolve 1Dc
    - p1: yes
  expect: {p1: {play: [Pawn1, Canto Bight Security]}}

- name: so does an opposing card that makes you choose
  p1: {hand: [Canto Bight Security]}
  p2: {hand: ["Bully = event cost 0; play: by opponent: discard one of opponent.hand"]}
  turn: p2
  steps:
    - p2: play Bully
    - p1: yes
  expect: {p1: {play: [Pawn1, Canto Bight Security]}}

- name: your own discard does not
  p1: {hand: [Canto Bight Security, "Dump = event cost 0; play: discard you.hand"]}
  steps:
    - p1: play Dump
  expect: {Canto Bight Security: in discard, next: p2}

- name: a discard from the deck does not play it
  p1: {hand: ["Mill = event cost 0; play: discard top 1 of opponent.deck"]}
  p2: {deck: [It = 11150, Filler]}
  steps:
    - p1: play Mill
  expect:
    It: in discard
    next: p2
