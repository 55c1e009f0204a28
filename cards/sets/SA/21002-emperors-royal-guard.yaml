- name: the first indirect damage lets a card remove a harmless die
  p1: {play: [Emperor's Royal Guard], hand: [Junk = event, Gem = event]}
  p2: {pool: [1MD, 1ID, 2ID, 1R]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Emperor's Royal Guard]
    - p1: pass
    - p2: resolve 1ID
    - p1: ["yes", pick Junk]
    - p2: resolve 2ID
  expect: {p2: {pool: []}, p1: {hand: [Gem]}, next: p1}

- name: back from defeat, it is a new card with a new first time
  p1: {play: [Emperor's Royal Guard (damage 9), Ally = character], hand: [Dark Ritual, Junk = event], resources: 5}
  p2: {pool: [1ID, 2ID, 1R]}
  turn: p2
  steps:
    - p2: resolve 1ID
    - p1: [1 to Emperor's Royal Guard, "no"]
    - p2: done
    - p1: play Dark Ritual
    - p2: resolve 2ID
    - p1: [2 to Emperor's Royal Guard, "yes"]
  expect: {p2: {pool: []}, p1: {hand: []}}

- name: the set-up is no part of a round
  setup: true
  p1: {play: [Emperor's Royal Guard], deck: ["Whip = event; play: deal 1 indirect to you", 9x Filler]}
  p2: {play: [Foe = character, Preemptive Strike]}
  luck: [Emperor's Royal Guard 1MD]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, play Whip]
    - offers: ["yes", "no"]

- name: blocked indirect damage counts, and uses up the first time
  p1: {play: [It = 21002 (shields 1)], hand: [2x Filler]}
  p2: {pool: [1ID, 2ID, 1R]}
  turn: p2
  steps:
    - p2: resolve 1ID
    - p1: no
    - p2: resolve 2ID
  expect: {It: damage 2, next: p1, p1: {hand: 2}}

- name: the cost of its own die is indirect damage
  p1: {play: [It = 21002], hand: [Filler], pool: [It 2MDi1]}
  p2: {pool: [1R]}
  steps:
    - p1: [resolve It 2MDi1, pick Pawn2, yes]
  expect: {It: damage 1, p2: {pool: []}}
