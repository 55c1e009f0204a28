- name: the first die of the flown vehicle pays
  p1: {play: [Rebel Smuggler, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID - (dice 2), Van = support vehicle die 1MD 2RD 1Sh 1R 3ID -], pool: [Van 1Sh]}
  luck: [Rebel Smuggler 1Dr, Tank 1MD, Tank 2RD]
  steps:
    - p1: [activate Rebel Smuggler, "yes", pick Tank]
    - p2: pass
    - p1: [resolve Van 1Sh, pick Rebel Smuggler]
    - expect: {p1: {resources: 0}}
    - p2: pass
    - p1: [resolve Tank 1MD, pick Pawn2]
    - p2: pass
    - p1: [resolve Tank 2RD, pick Pawn2]
  expect: {p1: {resources: 1}}

- name: back from defeat, it is a new card
  p1:
    play: [Rebel Smuggler, Aide = character, Tank = support vehicle die 1Dr 1Dr 1Dr 1Dr 1Dr 1Dr, Rite]
  script: |
    card X1 "Rite"
      support
      cost 0
      action:
        gone = defeat you.characters pilot
        put gone into play
        ready you.supports
  luck: [Rebel Smuggler 1RD, Rebel Smuggler 1RD]
  steps:
    - p1: [activate Rebel Smuggler, "yes"]
    - p2: pass
    - p1: resolve Tank 1Dr
    - p2: pass
    - p1: use Rite
    - p2: pass
    - p1: [activate Rebel Smuggler, "yes"]
    - p2: pass
    - p1: resolve Tank 1Dr
  expect: {p1: {resources: 2}}

- name: a ship that its own special discards still pays
  p1: {play: [It = 18074 (piloting Ship), Ship = 05014], pool: [Ship Sp]}
  steps:
    - p1: resolve Ship Sp
  expect: {Ship: in discard, p1: {resources: 1}}

- name: a mod's die is no vehicle die
  p1: {play: [It = 18074 (piloting Tank), Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -, Fin = upgrade mod die 1MD 2RD 1Sh 1R 3ID - (on Tank)], pool: [Fin 1MD]}
  steps:
    - p1: [resolve Fin 1MD, pick Pawn2]
  expect: {p1: {resources: 0}}

- name: a die and its modifier pay once
  p1: {play: [It = 18074 (piloting Tank), Tank = support vehicle die 1MD +2MD 1Sh 1R 3ID - (dice 2)], pool: [Tank 1MD, Tank +2MD]}
  steps:
    - p1: [resolve Tank 1MD, pick Tank +2MD, pick Pawn2]
  expect: {p1: {resources: 1}, next: p2}

- name: two dice resolved by one effect pay once
  p1: {play: [It = 18074 (piloting Tank), Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID - (dice 2)], pool: [Tank 1MD, Tank 2RD], hand: ["Go = event; play: resolve any of you.pool"]}
  steps:
    - p1: [play Go, resolve Tank 1MD, pick Pawn2, resolve Tank 2RD, pick Pawn2]
  expect: {p1: {resources: 1}, next: p2}

- name: a vehicle die that only modifies another die pays too
  p1: {play: [Rebel Smuggler, Tank = support vehicle die +1RD +1RD +1RD +1RD +1RD +1RD]}
  luck: [Rebel Smuggler 1RD]
  steps:
    - p1: [activate Rebel Smuggler, "yes"]
    - p2: pass
    - p1: [resolve Rebel Smuggler 1RD, pick Tank +1RD, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {resources: 1}}
