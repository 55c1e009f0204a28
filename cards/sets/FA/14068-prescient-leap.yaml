- name: three blue dice in an action place one resource
  p1: {play: [A = character, It = 14068], pool: [blue 1R, blue 2R, blue 3R]}
  steps:
    - p1: [resolve 1R, resolve 2R, "yes", resolve 3R]
  expect: {It: resources 1, next: p2}

- name: dice in separate actions place none
  p1: {play: [A = character, It = 14068], pool: [blue 1R, blue 1ID], hand: ["Rush = event; play: gain 2 actions"]}
  steps:
    - p1: [play Rush, resolve 1R, resolve 1ID]
  expect: {It: resources 0, next: p2}

- name: it discards what its resources cover
  p1: {play: [A = character, It = 14068 (resources 2), Own = upgrade (on A)]}
  p2: {play: [Foe = character, Kit = upgrade cost 2 (on Foe), Big = upgrade cost 3 (on Foe), Hex = downgrade cost 1 (on A)]}
  steps:
    - p1: [use It]
    - offers: [pick Kit, pick Hex]
    - p1: [pick Kit]
  expect: {Kit: in discard, It: in discard}

- name: taken from play while its action waits, it cannot pay
  script: |
    card T1 "Order"
      plot
      action:
        waiting = you.supports + you.upgrades
        use the action or power action of waiting
        set aside waiting
  p1: {play: [It = 14068, Order]}
  p2: {play: [B = character, Gear = upgrade cost 0 (on B)]}
  steps:
    - p1: use Order
  expect: {It: in aside, Gear: on B, next: p2}

- name: a Blue die with a Blue modifier is two dice
  p1: {play: [It = 14068], pool: [blue 1R, blue +1R]}
  steps:
    - p1: [resolve 1R, pick +1R, yes]
  expect: {It: resources 1, next: p2}

- name: a die with two modifiers places one resource
  p1: {play: [It = 14068], pool: [blue 1R, blue +1R, blue +2R]}
  steps:
    - p1: [resolve 1R, pick +1R, pick +2R, yes]
  expect: {It: resources 1, next: p2}

- name: a die of another colour does not make the pair
  p1: {play: [It = 14068], pool: [blue 1R, red 2R]}
  steps:
    - p1: [resolve 1R, resolve 2R]
  expect: {It: resources 0, next: p2}

- name: two dice of one effect count, and an opponent's downgrade can go
  p1: {play: [It = 14068], hand: [08137], pool: [blue 1R, blue 2R]}
  p2: {play: [Curse = downgrade cost 1 (on Pawn1)]}
  steps:
    - p1: [play Cash Out, resolve 1R, resolve 2R, yes, use It]
  expect: {Curse: in discard, It: in discard}
