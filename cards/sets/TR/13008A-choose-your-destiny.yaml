- name: the third set flips it
  p1: {play: [Plan = Choose Your Destiny], hand: ["K = event cost 0; set AW 901", "L = support cost 0; set AW 902", "M = event cost 0; set SoR 901", "N = event cost 0; set EaW 901"]}
  p2: {pool: [1R]}
  steps:
    - p1: play K
    - p2: pass
    - p1: play L
    - p2: pass
    - p1: play M
    - expect: {Plan: titled Choose Your Destiny}
    - p2: pass
    - p1: play N
  expect:
    Plan: titled I Will Not Turn

- name: a borrowed card of a set that was not chosen does not count
  p1:
    play: [Plan = Choose Your Destiny]
    hand: ["K = event cost 0; set AW 901", "Loot = event cost 0; set SoR 901; play: play one of opponent.discard"]
  p2: {pool: [1R], discard: ["N = event cost 0; set EaW 901"]}
  steps:
    - p1: play K
    - p2: pass
    - p1: play Loot
  expect:
    Plan: titled Choose Your Destiny

- name: a card that plays another flips it only once
  p1:
    play: [Plan = Choose Your Destiny]
    hand:
      - "K = event cost 0; set AW 901"
      - "M = event cost 0; set SoR 901"
      - "Loot = event cost 0; set EaW 901; play: play one of you.hand"
      - "N = event cost 0; set EaW 902"
  p2: {pool: [1R]}
  steps:
    - p1: play K
    - p2: pass
    - p1: play M
    - p2: pass
    - p1: play Loot
  expect:
    Plan: titled I Will Not Turn

- name: an opponent's cards do not count
  p1: {play: [Plan = 13008A], hand: ["K = event cost 0; set AW 901", "M = event cost 0; set SoR 901", "N = event cost 0; set EaW 901"]}
  p2: {hand: ["O = event cost 0; set EaW 902"]}
  steps:
    - p1: play K
    - p2: play O
    - p1: play M
  expect:
    Plan: titled Choose Your Destiny
