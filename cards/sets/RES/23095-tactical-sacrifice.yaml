- name: a support takes a card of no greater cost with it
  p1: {play: [Jeep = red support cost 2, Ship = red support cost 4, Den = yellow support cost 3], hand: [Sacrifice = 23095], resources: 1}
  p2: {play: [B = character, Gun = upgrade cost 2 (on B), Cart = support cost 1, Tank = support cost 3]}
  steps:
    - p1: play Sacrifice
    - offers: [pick Gun, pick Cart]
    - p1: pick Gun
  expect: {Jeep: in discard, Gun: in discard}

- name: the support given up sets the limit, and a downgrade can go
  p1: {play: [Pawn1 = character, Big = red support cost 3, Small = red support cost 2], hand: [Tactical Sacrifice], resources: 1}
  p2: {play: [Pawn2 = character, Curse = downgrade cost 3 (on Pawn1), Huge = support cost 4]}
  steps:
    - p1: [play Tactical Sacrifice, pick Big]
    - offers: [pick Small, pick Curse]
