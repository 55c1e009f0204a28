- name: a free vehicle
  p1: {pool: [It Sp], hand: [V = support vehicle cost 5], play: [A = character, It = 03025]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    V: in play

- name: it comes back
  p1: {pool: [It Sp], hand: [V = support vehicle cost 5], play: [A = character, It = 03025]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
    - p2: [pass]
    - p1: [pass]
    - p1: [done]
  expect:
    V: in hand

- name: a vehicle that has been discarded stays there
  p1: {pool: [It Sp], hand: [V = support vehicle cost 5], play: [It = 03025]}
  p2: {hand: ["Wreck = event cost 0; play: discard supports"]}
  steps:
    - p1: resolve It Sp
    - p2: play Wreck
    - p1: pass
    - p2: pass
  expect: {V: in discard, round: 2}

- name: a vehicle that left play and came back stays
  p1: {pool: [It Sp], hand: [V = support vehicle cost 0], play: [It = 03025]}
  p2: {hand: ["Wreck = event cost 0; play: return supports to hand"]}
  steps:
    - p1: resolve It Sp
    - p2: play Wreck
    - p1: play V
    - p2: pass
    - p1: pass
  expect: {V: in play, round: 2}
