- name: a card buys a shield against each die, and may be kept
  p1: {pool: [2RD, 3RD]}
  p2: {play: [Count Dooku], hand: [X = event, Y = event cost 1]}
  steps:
    - p1: [resolve 2RD, pick Count Dooku]
    - p2: [yes, pick X]
    - expect:
        Count Dooku: damage 1, shields 0
    - p1: [resolve 3RD, pick Count Dooku]
    - p2: no
  expect:
    Count Dooku: damage 4
    p2: {hand: [Y], discard: [X]}

- name: no card, no shield
  p1: {pool: [2RD]}
  p2: {play: [Count Dooku]}
  steps:
    - p1: [resolve 2RD, pick Count Dooku]
  expect:
    Count Dooku: damage 2

- name: damage to a friend does not count
  p1: {pool: [2RD]}
  p2: {play: [Count Dooku, A = character], hand: [Filler]}
  steps:
    - p1: [resolve 2RD, pick A]
  expect:
    A: damage 2
    next: p2

- name: damage that Decoy takes over no longer triggers him
  source: part 7, Replacement effects
  p1: {play: [Hero = yellow character, Decoy = 08105 (on Hero)], pool: [2RD]}
  p2: {play: [Dooku = 01009], hand: [Filler]}
  steps:
    - p1: [resolve 2RD, pick Dooku, yes]
  expect:
    Hero: damage 2
    next: p2

- name: damage that Decoy brings to him triggers him
  p1: {pool: [2RD]}
  p2: {play: [Dooku = 01009, Pal = character, Decoy = 08105 (on Dooku)], hand: [Filler]}
  steps:
    - p1: [resolve 2RD, pick Pal]
    - p2: [yes, yes]
  expect:
    Dooku: damage 1

- name: unblockable damage buys a shield that stays
  p1: {hand: ["Zap = event cost 0; play: deal 2 unblockable to one of opponent.characters"]}
  p2: {play: [Dooku = 01009], hand: [Filler]}
  steps:
    - p1: play Zap
    - p2: yes
  expect:
    Dooku: damage 2 shields 1
