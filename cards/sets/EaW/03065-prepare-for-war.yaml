- name: opens the round
  p1: {play: [A = character], hand: [It = 03065], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {resources: 6}

- name: after a pass
  p1: {play: [A = character], hand: [It = 03065], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [pass]
    - has: [pass]
    - p2: [activate B]
    - lacks: [play It]

- name: an action that eliminates its own player is still the round's first
  p1: {play: [A = character (damage 9)], pool: [1MD]}
  p2: {play: [B = character], hand: [It = 03065]}
  p3: {play: [C = character]}
  steps:
    - p1: [resolve 1MD, pick A]
    - lacks: [play It]

- name: an action with Ambush comes first, so the extra action is too late
  p1: {hand: [It = 03065, Trick = event cost 0; Ambush]}
  steps:
    - has: [play It]
    - p1: play Trick
    - lacks: [play It]
