- name: playing it gives another action
  p1: {hand: [Vibroknuckle Duster], resources: 2}
  steps:
    - p1: play Vibroknuckle Duster
  expect: {next: p1 extra}

- name: its damage stops dice for one turn
  p1: {play: [Major = red character, Vibroknuckle Duster (on Major)], pool: [Vibroknuckle Duster 1MD]}
  p2: {pool: [1R]}
  steps:
    - p1: [resolve Vibroknuckle Duster 1MD, pick Pawn2]
    - lacks: [resolve 1R]
    - p2: activate Pawn2
    - p1: pass
    - has: [resolve 1R]

- name: so does its modifier
  p1: {play: [Major = red character, Vibroknuckle Duster (on Major)], pool: [Vibroknuckle Duster +2MD, 1MD]}
  p2: {pool: [1R]}
  steps:
    - p1: [resolve 1MD, pick Vibroknuckle Duster +2MD, pick Pawn2]
    - lacks: [resolve 1R]

- name: damage to its own side does not
  p1: {play: [Major = red character, Vibroknuckle Duster (on Major)], pool: [Vibroknuckle Duster 1MD]}
  p2: {pool: [1R]}
  steps:
    - p1: [resolve Vibroknuckle Duster 1MD, pick Major]
    - has: [resolve 1R]

- name: a killing blow stops dice too
  p1: {play: [Major = red character, Vibroknuckle Duster (on Major)], pool: [Vibroknuckle Duster 1MD]}
  p2: {play: [A = character (damage 9), B = character], pool: [1R]}
  steps:
    - p1: [resolve Vibroknuckle Duster 1MD, pick A]
    - lacks: [resolve 1R]

- name: damage that a Decoy replaces stops no dice
  source: Rules Reference, part 6, Damage, and part 7, Replacement effects
  p1: {play: [Major = red character, Vibroknuckle Duster (on Major)], pool: [Vibroknuckle Duster 1MD]}
  p2: {play: [Foe = character, Pal = yellow character, 08105 (on Pal)], pool: [1R]}
  steps:
    - p1: [resolve Vibroknuckle Duster 1MD, pick Foe]
    - p2: "yes"
    - has: [resolve 1R]

- name: dealt ahead of the round's first turn, it bars that turn
  p1:
    play: [Major = red character, Vibroknuckle Duster (on Major), Tactical Delay (resources 1)]
  p2: {controls: true, play: [Foe = character die 1R 1R 1R 1R 1R 1R, "Drill = support; after the action phase begins: activate you.characters"]}
  luck: [Vibroknuckle Duster 1MD]
  steps:
    - p1: pass
    - p2: [pass, pick p2]
    - p1: [activate Major, resolve Vibroknuckle Duster 1MD, pick Foe]
    - expect: {next: p2}
    - lacks: [resolve Foe 1R]

- name: blocked damage bars only the opponent who was hit
  p1: {play: [A = character, It = 21042 (on A)], pool: [It 1MD]}
  p2: {pool: [1R]}
  p3: {play: [Foe = character (shields 1)], pool: [2R]}
  steps:
    - p1: [resolve It 1MD, pick Foe]
    - p2: resolve 1R
    - lacks: [resolve 2R]
