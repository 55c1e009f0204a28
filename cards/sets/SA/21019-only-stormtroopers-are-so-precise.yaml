- name: ranged damage passes shields
  p1: {hand: [Only Stormtroopers Are So Precise], pool: [trooper 2RD, weapon 1RD, 3RD, weapon 1MD]}
  p2: {play: [Foe = red character (shields 2)]}
  steps:
    - p1: play Only Stormtroopers Are So Precise
    - offers: [resolve 2RD, resolve 1RD]
    - p1: [resolve 2RD, pick Foe]
  expect: {Foe: damage 2 shields 2}

- name: a trooper support's die qualifies, a plain character's does not
  p1: {hand: ["21019"], pool: [support trooper 2RD, character 3RD, upgrade weapon 3MD]}
  p2: {play: [Foe = character (shields 3)]}
  steps:
    - p1: [play Only Stormtroopers Are So Precise, pick Foe]
  expect: {Foe: damage 2 shields 3}

- name: a die that may be resolved as ranged damage qualifies
  p1: {play: ["Drill = support; ongoing: you.pool showing shield can resolve as ranged"], hand: ["21019"], pool: [character trooper 2Sh]}
  p2: {play: [Foe = character (shields 3)]}
  steps:
    - p1: [play Only Stormtroopers Are So Precise, pick Foe]
  expect: {Foe: damage 2 shields 3}
