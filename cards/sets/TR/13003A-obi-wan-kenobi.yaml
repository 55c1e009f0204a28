- name: his action removes a damage die, and he comes back as a ready support
  p1: {play: [Ben = 13003A (exhausted damage 4), Luke = blue character]}
  p2: {pool: [2RD, 1R]}
  steps:
    - p1: use Ben
  expect: {Ben: in play support ready damage 0 dice 1, p2: {pool: [1R]}, next: p2}

- name: elite, he removes three more dice, and returns with a single die
  source: Clarifications, Obi-Wan Kenobi (3A)
  p1: {play: [Ben = 13003A (elite), Han = yellow character]}
  p2: {pool: [2RD, 1R, 1Sh, 1F]}
  steps:
    - p1: [use Ben, pick 1R, pick 1Sh, pick 1F]
  expect: {Ben: in play support dice 1, p2: {pool: [2RD]}}

- name: he guards
  p1: {play: [Ben = 13003A]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Ben, pick 2RD]
  expect: {Ben: damage 2, p2: {pool: []}}

- name: brought back first by another card, he is not flipped
  script: |
    card X1 "Rite"
      event cost 0
      play:
        defeat you.characters unique
        put you.aside defeated into play
  p1: {play: [Ben = 13003A, A = character], hand: [Rite]}
  steps:
    - p1: play Rite
  expect: {Ben: in play character}

- name: as the last character his defeat loses the game before he can return
  p1: {play: [Ben = 13003A (damage 9)]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick Ben]
  expect: {winner: p2}

- name: elite, he removes his three dice even if his defeat is replaced
  p1: {play: [Ben = 13003A (elite damage 6), Chance = 01137 (on Ben), Han = yellow character]}
  p2: {pool: [2RD, 1R]}
  steps:
    - p1: [use Ben, pick 2RD, pick 1R]
  expect: {Ben: character damage 1, Chance: in discard, p2: {pool: []}}
