- name: only the first
  p1: {hand: [V = support vehicle cost 2, W = support vehicle cost 2], resources: 4, play: [A = character], battlefield: It = 03160}
  p2: {play: [B = character]}
  steps:
    - p1: [play V]
    - p2: [pass]
    - p1: [play W]
  expect:
    p1: {resources: 1}

- name: of two cards that one effect plays, only the first is cheaper
  p1: {battlefield: It = 03160, hand: [A = support vehicle cost 2, B = support vehicle cost 2, "Both = event cost 0; play: for next in you.hand: play next"], resources: 5}
  steps:
    - p1: play Both
  expect: {p1: {hand: 0, resources: 2}}

- name: a vehicle played in the set-up is not the first of a round
  setup: true
  p1:
    play: ["Pilot = character die 1R 1R 1R 1R 1R 1R; before you draw a starting hand: play one of you.deck vehicle where it.cost == 0"]
    deck: [Skiff = support vehicle cost 0, Tank = support vehicle cost 2, 9x Filler]
    battlefield: It = 03160
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, play Tank]
  expect: {Skiff: in play, p1: {resources: 1}}

- name: a vehicle played before taking it was the first
  p1: {hand: [V = support vehicle cost 1, W = support vehicle cost 1, "Grab = event cost 0; play: take control of battlefield"], resources: 2}
  p2: {battlefield: Weapons Factory Alpha}
  steps:
    - p1: play V
    - p2: pass
    - p1: play Grab
    - p2: pass
    - p1: play W
  expect: {p1: {resources: 0}}

- name: a vehicle played for free was the first
  p1: {battlefield: Weapons Factory Alpha, hand: [V = support vehicle cost 3, W = support vehicle cost 1, "Gift = event cost 0; play: play one of you.hand for free"], resources: 1}
  steps:
    - p1: [play Gift, pick V]
    - p2: pass
    - p1: play W
  expect: {p1: {resources: 0}}
