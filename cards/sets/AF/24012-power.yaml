- name: melee builds it up, and it removes a lower die
  p1: {play: [Power = 24012 (resources 2)], pool: [1MD, 4RD]}
  p2: {pool: [2R, 3R]}
  steps:
    - p1: [resolve 1MD, pick Pawn2]
    - p2: pass
    - p1: [resolve 4RD, pick Pawn2]
    - p2: pass
    - p1: use Power
  expect: {p2: {pool: [3R]}, Power: in discard}

- name: a modifier with no symbol is not showing melee damage
  p1: {play: [It = 24012, Lure = 02016 (on Pawn1)], pool: [1MD, Lure +2*]}
  steps:
    - p1: [resolve 1MD, pick Lure +2*, pick Pawn2]
  expect: {It: resources 1, Pawn2: damage 3}

- name: taken from play while its action waits, it cannot pay
  script: |
    card T1 "Order"
      plot
      action:
        waiting = you.supports + you.upgrades
        use the action or power action of waiting
        set aside waiting
  p1: {play: [It = 24012, Order]}
  steps:
    - p1: use Order
  expect: {It: in aside, next: p2}

- name: a melee modifier is a die of its own, and an opponent's die adds nothing
  p1: {play: [It = 24012], pool: [1MD, +1MD]}
  p2: {pool: [2MD]}
  steps:
    - p1: [resolve 1MD, pick +1MD, pick Pawn2, ability It]
    - p2: [resolve 2MD, pick Pawn1]
  expect: {It: resources 2}
