- name: the opponent cannot turn your dice
  turn: p2
  p1: {play: [I Will Not Turn], pool: [2R]}
  p2: {hand: ["Y = event cost 0; play: turn dice to showing blank"], pool: [2RD]}
  steps:
    - p2: play Y
  expect:
    p1: {pool: [2R]}
    p2: {pool: ["-"]}

- name: it pays as the round ends
  p1: {play: [I Will Not Turn], pool: [1R]}
  p2: {pool: [1R]}
  steps:
    - p1: pass
    - p2: pass
  expect:
    p1: {resources: 3}
    p2: {resources: 2}

- name: the opponent's third set flips it back
  turn: p2
  p1: {play: [Plan = I Will Not Turn], pool: [1R]}
  p2: {hand: ["K = event cost 0; set AW 901", "L = support cost 0; set AW 902", "M = event cost 0; set SoR 901", "N = event cost 0; set EaW 901"]}
  steps:
    - p2: play K
    - p1: pass
    - p2: play L
    - p1: pass
    - p2: play M
    - expect: {Plan: titled I Will Not Turn}
    - p1: pass
    - p2: play N
  expect:
    Plan: titled Choose Your Destiny

- name: two opponents' sets do not add up
  turn: p2
  p1: {play: [Plan = I Will Not Turn], pool: [1R]}
  p2: {hand: ["K = event cost 0; set AW 901", "M = event cost 0; set SoR 901"]}
  p3: {hand: ["N = event cost 0; set EaW 901"]}
  steps:
    - p2: play K
    - p3: play N
    - p1: pass
    - p2: play M
  expect:
    Plan: titled I Will Not Turn

- name: what was played before the plot turned this side up counts
  p1:
    play: [Plan = Choose Your Destiny]
    hand: ["A = event cost 0; set AW 901", "B = event cost 0; set SoR 901", "C = event cost 0; set EaW 901"]
  p2: {hand: ["K = event cost 0; set AW 902", "M = event cost 0; set SoR 902", "N = event cost 0; set EaW 902"]}
  steps:
    - p1: play A
    - p2: play K
    - p1: play B
    - p2: play M
    - p1: play C
    - expect: {Plan: titled I Will Not Turn}
    - p2: play N
  expect:
    Plan: titled Choose Your Destiny

- name: a card that plays another flips it only once
  turn: p2
  p1: {play: [Plan = I Will Not Turn], pool: [1R]}
  p2:
    hand:
      - "K = event cost 0; set AW 901"
      - "M = event cost 0; set SoR 901"
      - "Loot = event cost 0; set EaW 901; play: play one of you.hand"
      - "N = event cost 0; set EaW 902"
  steps:
    - p2: play K
    - p1: pass
    - p2: play M
    - p1: pass
    - p2: play Loot
  expect:
    Plan: titled Choose Your Destiny

- name: an ally can turn your dice
  alliances: true
  turn: p2
  p1: {play: [A = character, It = 13008B], pool: [2RD]}
  p2: {pool: [1F]}
  steps:
    - p2: [resolve 1F, pick 2RD, side 1R]
  expect: {p1: {pool: [1R]}}
