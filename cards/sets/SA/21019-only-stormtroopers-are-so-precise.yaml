- name: ranged damage passes shields
  p1: {hand: [Only Stormtroopers Are So Precise], pool: [trooper 2RD, weapon 1RD, 3RD, weapon 1MD]}
  p2: {play: [Foe = red character (shields 2)]}
  steps:
    - p1: play Only Stormtroopers Are So Precise
    - offers: [resolve 2RD, resolve 1RD]
    - p1: [resolve 2RD, pick Foe]
  expect: {Foe: damage 2 shields 2}
