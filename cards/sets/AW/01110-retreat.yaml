- name: the opponent has one action before the phase ends
  p1: {hand: [Retreat], resources: 2}
  p2: {pool: [2RD, 3MD]}
  steps:
    - p1: play Retreat
    - p2: [resolve 2RD, pick Pawn1]
  expect:
    Pawn1: damage 2
    round: 2

- name: the phase also ends if they decline
  source: Card clarifications, Retreat
  p1: {hand: [Retreat], resources: 2}
  steps:
    - p1: play Retreat
    - p2: pass
  expect:
    round: 2

- name: an opponent who has claimed gets no action
  p1: {hand: [Retreat], resources: 2}
  p2: {claimed: true, controls: true, pool: [2RD]}
  steps:
    - p1: play Retreat
  expect:
    round: 2
    Pawn1: damage 0

- name: the extra action of an Ambush card is lost
  source: its clarification
  p1: {hand: [Retreat], resources: 2}
  p2: {hand: [Trick = event cost 0; Ambush], pool: [2RD]}
  steps:
    - p1: play Retreat
    - p2: play Trick
  expect: {round: 2, Pawn1: damage 0}

- name: only the chosen opponent acts
  p1: {hand: [Retreat], resources: 2}
  p2: {pool: [1R]}
  p3: {pool: [2R]}
  steps:
    - p1: [play Retreat, pick p3]
    - p3: resolve 2R
  expect: {round: 2, p2: {resources: 2}, p3: {resources: 4}}

- name: the phase ends when all that they can do is pass
  p1: {hand: [Retreat], resources: 2}
  p2: {play: [Foe = character (exhausted), "Idle = support; action: heal 1 from you.characters"]}
  steps:
    - p1: play Retreat
    - p2: use Idle
  expect: {round: 2}

- name: if the phase ends first, the next round is not cut short
  p1: {hand: ["Rush = event cost 0; play: gain 2 actions", Retreat, Jump = 01129], resources: 5}
  steps:
    - p1: [play Rush, play Retreat, play Jump]
    - expect: {round: 2}
    - p1: pass
    - p2: claim
  expect: {round: 2, next: p1}

- name: played in the course of the opponent's action, it still gives them one more
  turn: p2
  p1: {hand: [Retreat], resources: 2}
  p2: {hand: ["Dare = event cost 0; play: by opponent: play one of opponent.hand"], pool: [2RD]}
  steps:
    - p2: play Dare
    - p2: [resolve 2RD, pick Pawn1]
  expect: {Pawn1: damage 2, round: 2}

- name: an extra action that the opponent was already owed is not the one that Retreat gives
  p1: {hand: ["Truce = event cost 0; Ambush; play: by opponent: gain 1 action", Retreat], resources: 2}
  p2: {pool: [2RD, 3MD]}
  steps:
    - p1: [play Truce, play Retreat]
    - p2: [resolve 2RD, pick Pawn1]
    - p2: [resolve 3MD, pick Pawn1]
  expect: {Pawn1: damage 5, round: 2}
