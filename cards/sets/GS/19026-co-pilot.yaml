- name: the host becomes a pilot who can fly, and your pilots are tougher
  p1:
    play: [Ace = character pilot, Mate = character die 1R 1R 1R 1R 1R 1R, Cook = character, Jet = support vehicle die 1RD 1RD 1RD 1RD 1RD 1RD]
    hand: [Co-Pilot]
    resources: 1
  p2: {play: [Rival = character pilot]}
  steps:
    - p1: [play Co-Pilot, pick Mate]
    - p2: pass
    - p1: [activate Mate, yes]
  expect:
    Mate: pilot health 11
    Ace: health 11
    Cook: health 10
    Rival: health 10
    Jet: exhausted piloted

- name: it needs a pilot of your own
  p1: {hand: [Co-Pilot], resources: 1}
  p2: {play: [Rival = character pilot]}
  steps:
    - lacks: [play Co-Pilot]

- name: losing it defeats a pilot who depended on the extra health
  turn: p2
  p1: {play: [Mate = character (damage 9), Co-Pilot (on Mate), Ace = character pilot (damage 9), Cook = character]}
  p2: {pool: [1RD, 2RD]}
  steps:
    - p2: [resolve 1RD, pick Ace]
    - expect: {Ace: damage 10 not defeated}
    - p2: [resolve 2RD, pick Mate]
  expect:
    Mate: defeated
    Ace: defeated

- name: each of two copies helps the pilot that the other makes
  p1: {play: [Mate = character, Cook = character, Co-Pilot (on Mate), Co-Pilot (on Cook)]}
  steps:
    - p1: pass
  expect: {Mate: health 12, Cook: health 12}

- name: an opponent's pilot gains no health, nor a character of yours that is no pilot
  p1: {play: [A = character, B = character, Ace = character pilot, 19026 (on Ace)]}
  p2: {play: [Foe = character pilot]}
  steps:
    - expect: {Ace: health 11, A: health 10, Foe: health 10}
