- name: only the first indirect damage of a round discards, however it is shared
  p1: {play: [Jedha Partisan], pool: [2ID, 1ID]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: resolve 2ID
    - p2: 1 to A
    - p1: [yes, pick p2, resolve 1ID]
    - p2: 1 to A
  expect:
    p2: {deck: 9}
    next: p2

- name: it can be declined
  p1: {play: [Jedha Partisan], pool: [2ID]}
  steps:
    - p1: [resolve 2ID, no]
  expect:
    p2: {deck: 10}

- name: ranged damage does not count
  p1: {play: [Jedha Partisan], pool: [2RD]}
  steps:
    - p1: [resolve 2RD, pick Pawn2]
  expect:
    next: p2

- name: an event's indirect damage counts, even when it defeats
  p1: {play: [Jedha Partisan], hand: ["Bomb = event cost 0; play: deal 1 indirect to opponent"]}
  p2: {play: [A = character (damage 9), B = character]}
  steps:
    - p1: play Bomb
    - p2: 1 to A
    - p1: [yes, pick p2]
  expect:
    A: defeated
    p2: {deck: 9}

- name: a new controller's first indirect damage counts, whatever the old one dealt
  p1: {play: [Jedha Partisan, A = character], pool: [1ID]}
  p2: {hand: ["Bribe = event cost 0; play: take control of opponent.characters yellow"], pool: [2ID]}
  steps:
    - p1: [resolve 1ID, no]
    - p2: play Bribe
    - p1: pass
    - p2: [resolve 2ID, yes, pick p1]
  expect:
    p1: {deck: 9}

- name: indirect damage to yourself is not the first
  p1: {play: [Jedha Partisan], pool: [1ID], hand: [Crash Landing]}
  p2: {pool: [1MD, 1R]}
  steps:
    - p1: [play Crash Landing, pick 1MD]
    - p2: resolve 1R
    - p1: [resolve 1ID, yes, pick p2]
  expect:
    p2: {deck: 9}

- name: Plo Koon has the ability twice beside two Jedha Partisans
  p1: {play: [Plo = 07057, A = 05048, B = 05048], pool: [2ID]}
  steps:
    - p1: resolve 2ID
    - has: [ability Plo]

- name: damage that shields block counts
  p1: {play: [Jedha Partisan], pool: [Jedha Partisan 2ID]}
  p2: {play: [A = character (shields 2)]}
  steps:
    - p1: [resolve Jedha Partisan 2ID, yes, pick p2]
  expect: {A: damage 0, p2: {deck: 9}}

- name: damage that an opponent's Decoy replaces triggers nothing
  source: Rules Reference, replacement effects
  p1: {play: [Jedha Partisan], pool: [Jedha Partisan 2ID]}
  p2: {play: [A = yellow character, B = character, Decoy (on A)]}
  steps:
    - p1: resolve Jedha Partisan 2ID
    - p2: [0 to A, yes]
  expect: {A: damage 2, p2: {deck: 10}, next: p2}
