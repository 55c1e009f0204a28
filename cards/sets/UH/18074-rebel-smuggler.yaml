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
