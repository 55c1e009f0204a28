- name: a mission finds any card
  p1: {play: [A = character, Job = plot mission], hand: [Mission = 12119], resources: 1, deck: [B = event, C = support]}
  steps:
    - p1: [play Mission, pick A, pick C]
  expect: {A: shields 1, p1: {hand: [C]}}

- name: without one there is just the shield
  p1: {hand: [Mission = 12119], resources: 1}
  steps:
    - p1: [play Mission, pick Pawn1]
  expect: {Pawn1: shields 1, p1: {hand: 0}, next: p2}

- name: in the FFG editions a failed spot spoils the whole card
  rules: ffg-revised
  p1: {play: [A = character], hand: [Event = 12119], resources: 3}
  steps:
    - p1: play Event
  expect: {A: shields 0, Pawn2: shields 0, next: p2}

- name: neither an opponent's mission nor a mission that is no plot will do
  p1: {play: [A = character, Job = support mission], hand: [It = 12119], resources: 1}
  p2: {play: [Foe = character, Plan = plot mission]}
  steps:
    - p1: [play It, pick Foe]
  expect: {Foe: shields 1, p1: {hand: 0}, next: p2}
