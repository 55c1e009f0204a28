- name: playing it gives another action
  p1: {hand: ["Lando Calrissian's Blaster"], resources: 2}
  steps:
    - p1: play Lando Calrissian's Blaster
  expect:
    next: p1 extra

- name: the special deals two past shields
  p1: {play: ["Lando Calrissian's Blaster (on Pawn1)"], pool: ["Lando Calrissian's Blaster Sp"]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: [resolve Lando Calrissian's Blaster Sp, option 1, pick Foe]
  expect:
    Foe: damage 2 shields 2
    p1: {resources: 0}

- name: or it gains a resource
  p1: {play: ["Lando Calrissian's Blaster (on Pawn1)"], pool: ["Lando Calrissian's Blaster Sp"]}
  steps:
    - p1: [resolve Lando Calrissian's Blaster Sp, option 2]
  expect:
    p1: {resources: 1}
    Pawn2: damage 0

- name: the damage can go to your own character
  p1: {play: [A = character (shields 1), It = 19024 (on A)], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, option 1, pick A]
  expect: {A: damage 2 shields 1, p1: {resources: 0}}
