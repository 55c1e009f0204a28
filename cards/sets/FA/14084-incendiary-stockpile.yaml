- name: a Yellow resource or disrupt die stocks it, and hits nothing else
  p1: {play: [Incendiary Stockpile], pool: [yellow 2R, yellow 1Dr, red 3R]}
  steps:
    - p1: resolve 2R as melee
    - offers: [resolve 1Dr as melee, done]
    - p1: resolve 1Dr as melee
  expect: {Incendiary Stockpile: damage 3, Pawn2: damage 0, p1: {resources: 0, pool: [3R]}}

- name: an ordinary melee die neither hits it nor takes a resource modifier
  p1: {play: [Incendiary Stockpile], pool: [yellow 2MD, yellow +1R]}
  steps:
    - p1: resolve 2MD
    - offers: [pick Pawn1, pick Pawn2]

- name: a Yellow modifier joins
  p1: {play: [Incendiary Stockpile], pool: [yellow 2R, yellow +1R]}
  steps:
    - p1: [resolve 2R as melee, pick +1R]
  expect: {Incendiary Stockpile: damage 3}

- name: either of two copies may be stocked
  p1: {play: [A = 14084, B = 14084 (damage 1)], pool: [yellow 2R]}
  steps:
    - p1: resolve 2R as melee
    - offers: [pick A, pick B]

- name: an opponent's dice have no such use
  p1: {pool: [yellow 2R]}
  p2: {play: [Incendiary Stockpile]}
  steps:
    - has: [resolve 2R]
    - lacks: [resolve 2R as melee]

- name: a trooper die turned to melee by another card hits characters
  p1: {play: [Incendiary Stockpile, 09018], pool: [yellow trooper 2RD]}
  steps:
    - p1: resolve 2RD as melee
    - offers: [pick Captain Phasma, pick Pawn2]

- name: the action deals what it holds
  p1: {play: [Incendiary Stockpile (damage 4)]}
  steps:
    - p1: use Incendiary Stockpile
  expect: {Pawn2: damage 4, Incendiary Stockpile: in discard}

- name: a resource read as melee for it cannot be read again as indirect
  p1: {play: [Incendiary Stockpile, Hero = character, Flame = 22042 (on Hero)], pool: [Flame 1R]}
  steps:
    - has: [resolve Flame 1R, resolve Flame 1R as melee]
    - lacks: [resolve Flame 1R as indirect]

- name: a die turned to melee by Sabine's Lightsaber hits characters
  p1: {play: [Incendiary Stockpile, Rebel = yellow character die 1MD 2RD 3ID 1Sh 1R -, Saber = 24080 (on Rebel)], pool: [Rebel 2RD]}
  steps:
    - p1: resolve Rebel 2RD as melee
    - offers: [pick Rebel, pick Pawn2]

- name: so does a blank turned to melee by Cara Dune's Blaster
  p1: {play: [Incendiary Stockpile, Rebel = character, Blaster = 16062 (on Rebel), Gun = yellow upgrade weapon die 1MD 2RD 3ID 1Sh 1R - (on Rebel)], pool: [Gun -]}
  steps:
    - p1: resolve Gun - as melee
    - offers: [pick Rebel, pick Pawn2]

- name: taken from play while its action waits, it cannot pay
  script: |
    card T1 "Order"
      plot
      action:
        waiting = you.supports + you.upgrades
        use the action or power action of waiting
        set aside waiting
  p1: {play: [It = 14084 (damage 2), Order]}
  steps:
    - p1: use Order
  expect: {It: in aside, Pawn2: damage 0, next: p2}

- name: without Captain Phasma, a trooper die that an effect reads as disrupt stocks it and hits nothing else
  p1: {play: [Incendiary Stockpile, 2x Guard = red character], hand: [Target Their Supplies], pool: [yellow trooper 2RD]}
  steps:
    - p1: [play Target Their Supplies, resolve 2RD as melee]
  expect: {Incendiary Stockpile: damage 2}

- name: so does a weapon die beside Cara Dune's Blaster, if it is no blank
  p1: {play: [Incendiary Stockpile, Rebel = red character, Mate = red character, Blaster = 16062 (on Rebel), Gun = yellow upgrade weapon die 1MD 2RD 3ID 1Sh 1R - (on Rebel)], hand: [Target Their Supplies], pool: [Gun 2RD]}
  steps:
    - p1: [play Target Their Supplies, resolve Gun 2RD as melee]
  expect: {Incendiary Stockpile: damage 2}

- name: a shield turned to melee by an ability learned from a master hits characters
  p1: {play: [Incendiary Stockpile, 24072], defeated: [07056], hand: [Learned From My Master], pool: [Sabine Wren 1Sh]}
  steps:
    - p1: play Learned From My Master
    - p2: pass
    - p1: resolve Sabine Wren 1Sh as melee
    - offers: [pick Sabine Wren, pick Pawn2]

- name: a die read as disrupt by an effect, and then as melee by the support, hits only the support
  p1: {play: [Incendiary Stockpile, Rebel = yellow character die 1MD 2RD 3ID 1Sh 1R -, 2x Guard = red character, Saber = 24080 (on Rebel)], hand: [Target Their Supplies], pool: [Rebel 3ID]}
  steps:
    - p1: [play Target Their Supplies, resolve Rebel 3ID as melee]
  expect: {Incendiary Stockpile: damage 3}

- name: a die that stocks it still pays its cost, and gains nothing
  p1: {play: [Incendiary Stockpile (damage 1)], pool: [yellow 3R1], resources: 1}
  steps:
    - p1: resolve 3R1 as melee
  expect: {Incendiary Stockpile: damage 4, p1: {resources: 0}}

- name: the reprint is stocked in the same action as a melee die that hits a character
  p1: {play: [It = 20216], pool: [2MD, yellow 2Dr]}
  p2: {resources: 2}
  steps:
    - p1: [resolve 2MD, pick Pawn2, resolve 2Dr as melee]
    - p2: pass
    - p1: use It
  expect: {It: in discard, Pawn2: damage 4, p2: {resources: 2}}
