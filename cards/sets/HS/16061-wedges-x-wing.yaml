- name: Wedge boards it for a shield
  p1: {play: [Wedge = 16053, Ship = 16061]}
  luck: [Wedge 1R, Ship 1Sh]
  steps:
    - p1: [activate Wedge, ability Wedge Piloting, "yes", "yes"]
  expect: {Wedge: shields 1}

- name: a blank marks a card, which its die then destroys
  p1: {play: [Ship = 16061]}
  p2: {play: [A = support cost 2, B = upgrade cost 1 (on Pawn2)]}
  luck: [Ship -]
  steps:
    - p1: [activate Ship, "yes"]
    - offers: [pick A, pick B]
    - p1: pick B
    - p2: pass
    - p1: use Ship
  expect: {B: in discard, p1: {pool: 0}}

- name: a card that costs nothing needs no damage
  p1: {play: [Ship = 16061], pool: [Ship 1RD]}
  p2: {play: [A = support cost 0, B = support cost 2 (damage 1)]}
  steps:
    - p1: use Ship
  expect: {A: in discard, B: in play}

- name: a reroll to a blank marks a card too
  p1: {play: [Ship = 16061], pool: [Ship 1RD], hand: [Filler]}
  p2: {play: [A = support cost 2]}
  luck: [Ship -]
  steps:
    - p1: [reroll with Filler, "yes"]
  expect: {A: damage 1}

- name: Wedge earns no second shield for staying aboard
  p1: {play: [Wedge = 16053, Ship = 16061, Leia = 01028], hand: [It = 01141], resources: 5}
  luck: [Wedge 1R, Ship 1Sh]
  steps:
    - p1: [activate Wedge, ability Wedge Piloting, "yes", "yes"]
    - p2: pass
    - p1: [play It]
    - p2: pass
    - p1: [activate Wedge, ability Wedge Piloting, "yes"]
  expect: {Wedge: shields 1}
