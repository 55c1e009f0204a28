- name: a weapon comes from hand or discard pile
  p1: {hand: [Luke's Offer, Gun = upgrade weapon, Hat = upgrade], discard: [Axe = upgrade weapon cost 1]}
  steps:
    - p1: [play Luke's Offer, option 1]
    - offers: [pick Gun, pick Axe]
    - p1: pick Axe
  expect: {Axe: in play}

- name: one shield
  p1: {hand: [Luke's Offer]}
  steps:
    - p1: [play Luke's Offer, option 2, pick Pawn1]
  expect: {Pawn1: shields 1}

- name: two with yellow
  p1: {play: [Crook = yellow character], hand: [Luke's Offer]}
  steps:
    - p1: [play Luke's Offer, option 2, pick Crook]
  expect: {Crook: shields 2}

- name: a weapon that is a support can be played
  p1: {hand: [Luke's Offer], discard: [Gun = support weapon cost 2], resources: 1}
  steps:
    - p1: [play Luke's Offer, option 1]
  expect: {p1: {play: 2, resources: 0}}
