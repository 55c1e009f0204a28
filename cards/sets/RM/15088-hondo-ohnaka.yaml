- name: two loyalist dice may come with him
  p1: {play: [Hondo = 15088]}
  luck: [Hondo 1F, Pirate Loyalist 2MD, Pirate Loyalist 1R]
  steps:
    - p1: [activate Hondo, "yes"]
  expect: {p1: {pool: [Hondo 1F, Pirate Loyalist 2MD, Pirate Loyalist 1R]}}

- name: the special deals three once an opponent has lost a resource to you
  p1: {play: [Hondo = 15088], pool: [Hondo Sp, 1Dr]}
  p2: {resources: 1}
  steps:
    - p1: resolve 1Dr
    - p2: pass
    - p1: resolve Hondo Sp
  expect: {Pawn2: damage 3}

- name: disrupting an empty purse leaves it at two
  p1: {play: [Hondo = 15088], pool: [Hondo Sp, 1Dr]}
  steps:
    - p1: resolve 1Dr
    - p2: pass
    - p1: resolve Hondo Sp
  expect: {Pawn2: damage 2}

- name: a player who borrows the special counts the losses that they caused
  p1: {play: [Thief = yellow character, Trick = 01065 (on Thief)], hand: [Deserted], resources: 1, pool: [Trick Sp]}
  p2: {play: [Hondo = 15088], resources: 2}
  steps:
    - p1: play Deserted
    - p2: [option 3, pass]
    - p1: resolve Trick Sp
  expect: {Hondo: damage 3}

- name: the reprint counts a resource that was taken
  p1: {play: [It = 20228], hand: ["Grab = event cost 0; play: take 1 resources from opponent"], pool: [It Sp]}
  p2: {resources: 1}
  steps:
    - p1: play Grab
    - p2: pass
    - p1: resolve It Sp
  expect: {Pawn2: damage 3}

- name: the loss still counts once that opponent is eliminated
  p1: {play: [Hondo = 15088], pool: [Hondo Sp, 1Dr, 1MD]}
  p2: {play: [Weak = character (damage 9)], resources: 1}
  p3: {play: [Foe = character]}
  steps:
    - p1: [resolve 1Dr, pick p2]
    - p2: pass
    - p3: pass
    - p1: [resolve 1MD, pick Weak]
    - p3: pass
    - p1: resolve Hondo Sp
  expect: {Foe: damage 3}
