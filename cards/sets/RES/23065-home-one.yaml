- name: no discount touches it
  p1: {play: [Rex = red character, "Dock = support; ongoing: any card support gets -1 cost"], hand: [Home One, Tank = support cost 5], resources: 4}
  steps:
    - lacks: [play Home One]
    - has: [play Tank]

- name: nor is it ever free
  p1: {hand: [Home One, "Gift = event cost 0; play: play one of you.hand for free"], resources: 5}
  steps:
    - p1: play Gift
  expect: {Home One: in play, p1: {resources: 0}}

- name: a docked vehicle is a mod that rolls with it, and each power action is used apart
  p1:
    play: [Rex = red character, Home One, Wing = support vehicle die 2R 2R 2R 2R 2R 2R (exhausted), Fin = upgrade mod (on Wing), Bike = support vehicle, Ace = support vehicle die 1R 1R 1R 1R 1R 1R (elite), Camp = support]
  p2: {play: [Foe = red character, Tank = support vehicle]}
  luck: [Home One 3RD]
  steps:
    - p1: use Home One
    - offers: [pick Wing, pick Bike]
    - p1: pick Wing
    - expect: {Wing: upgrade mod vehicle not support on Home One, Fin: in discard}
    - p2: pass
    - p1: activate Home One
    - expect: {p1: {pool: [Home One 3RD, Wing 2R]}}
    - p2: pass
    - lacks: [use Home One]
    - p1: use Home One 2
  expect: {Wing: support not upgrade not mod exhausted, p1: {pool: [Home One 3RD]}}

- name: a docked vehicle is lost with it
  p1: {play: [Rex = red character, Home One, Wing = support vehicle die 2R 2R 2R 2R 2R 2R]}
  p2: {hand: ["Raid = event cost 0; play: discard supports"]}
  steps:
    - p1: use Home One
    - p2: play Raid
  expect: {Wing: in discard support not mod}

- name: an elite vehicle and an opponent's cannot dock
  p1: {play: [Home One, V = support vehicle die 1MD 2RD 2ID 1Sh 1R - (elite), W = support vehicle die 1MD 2RD 2ID 1Sh 1R - (exhausted)]}
  p2: {play: [X = support vehicle die 1MD 2RD 2ID 1Sh 1R -]}
  steps:
    - p1: use Home One
    - p2: pass
    - p1: use Home One 2
  expect: {W: support exhausted, V: support, X: support}

- name: a vehicle that leaves is no longer a mod
  p1: {play: [Home One, W = support vehicle die 1MD 2RD 2ID 1Sh 1R -]}
  steps:
    - p1: use Home One
    - p2: pass
    - p1: use Home One 2
  expect: {W: support vehicle not mod not upgrade}
