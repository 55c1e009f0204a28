- name: the victim loses all its dice
  p1: {hand: [It = 02127], resources: 3, pool: [2MD, 1RD]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -, W = upgrade die 1MD 2RD 3ID 1Sh 1R - (on F)], pool: [F 1MD, W 2RD, 1R]}
  steps:
    - p1: [play It, pick F]
  expect:
    F: damage 2
    p2: {pool: [1R]}

- name: when the victim falls, the heir to its weapon keeps its dice
  p1: {hand: [It = 02127], resources: 3, pool: [2MD]}
  p2: {play: [F = character (damage 9), G = character die 1MD 2RD 2ID 1Sh 1R -, W = upgrade die 1MD 2RD 2ID 1Sh 1R -; Redeploy (on F)], pool: [G 1MD]}
  steps:
    - p1: [play It, pick F]
    - p2: yes
  expect:
    W: on G
    p2: {pool: [G 1MD]}

- name: damage that a Decoy replaces removes no dice
  source: Rules Reference, part 6, Damage, and part 7, Replacement effects
  p1: {hand: [It = 02127], resources: 3, pool: [2MD]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -, G = yellow character die 1MD 2RD 3ID 1Sh 1R -, 08105 (on G)], pool: [F 1MD, G 2RD]}
  steps:
    - p1: [play It, pick F]
    - p2: yes
  expect:
    G: damage 2
    p2: {pool: [F 1MD, G 2RD]}

- name: damage that is replaced removes nothing
  p1: {hand: [It = 02127], resources: 3, pool: [2MD]}
  p2: {play: [F = yellow character die 1MD 2RD 3ID 1Sh 1R -, 15033], pool: [F 1MD]}
  steps:
    - p1: [play It, pick F]
    - p2: yes
  expect:
    F: damage 0
    p2: {pool: [F 1MD]}

- name: damage that shields block was still dealt
  p1: {hand: [It = 02127], resources: 3, pool: [2MD]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R - (shields 2)], pool: [F 1MD]}
  steps:
    - p1: [play It, pick F]
  expect:
    p2: {pool: []}

- name: an earlier victim of the same action keeps its dice
  p1:
    play: ["P = character; action: play one of you.hand for free; before you act: resolve one of you.pool showing ranged"]
    hand: [It = 02127]
    pool: [2MD, 1RD]
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -, G = character die 1MD 2RD 3ID 1Sh 1R -], pool: [F 1MD, G 2RD]}
  turn: p2
  steps:
    - p2: pass
    - p1: [pick G, use P, pick F]
  expect:
    p2: {pool: [G 2RD]}

- name: striking a support removes no dice
  p1: {hand: [Decisive Blow], pool: [2MD], resources: 3}
  p2: {play: [B = character, Outpost = 23023], pool: [Outpost 1R]}
  steps:
    - p1: [play Decisive Blow, pick Outpost]
  expect: {Outpost: damage 2, p2: {pool: [Outpost 1R]}}
