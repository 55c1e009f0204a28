- name: a hero card deals damage
  p1: {play: [Barriss = 23002], hand: [Good = hero event cost 1], resources: 1}
  p2: {pool: [3RD]}
  steps:
    - p1: [use Barriss, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {resources: 0}, p2: {pool: [3RD]}}

- name: a villain card blanks a die
  p1: {play: [Barriss = 23002], hand: [Bad = villain event]}
  p2: {pool: [3RD]}
  steps:
    - p1: use Barriss
  expect: {p2: {pool: ["-"]}, next: p2}

- name: a neutral card does neither
  p1: {play: [Barriss = 23002], hand: [Plain = support]}
  p2: {pool: [3RD]}
  steps:
    - p1: use Barriss
  expect: {Plain: in play, p2: {pool: [3RD]}, next: p2}

- name: a hero card that cannot be paid for is not played, and deals nothing
  p1: {play: [It = 23002], hand: [Dear = hero event cost 3], resources: 2}
  steps:
    - p1: use It
  expect: {Dear: in hand, Pawn2: damage 0, next: p2}
