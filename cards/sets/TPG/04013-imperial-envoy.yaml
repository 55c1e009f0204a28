- name: an event and a support deal two
  p1: {hand: [Imperial Envoy], resources: 2}
  p2: {hand: [A = event, B = support]}
  steps:
    - p1: [play Imperial Envoy, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: one card is too few
  p1: {hand: [Imperial Envoy], resources: 2}
  p2: {hand: [A = event]}
  steps:
    - p1: [play Imperial Envoy]
  expect: {next: p2}

- name: an upgrade adds nothing, and only the chosen opponent's hand is seen
  p1: {hand: [Imperial Envoy], resources: 2}
  p2: {hand: [Hut = support, Shed = support]}
  p3: {hand: [Gun = upgrade, Trick = event]}
  steps:
    - p1: [play Imperial Envoy, pick p3]
    - offers: [pick Pawn1, pick Pawn2, pick Pawn3]
    - p1: pick Pawn2
  expect: {Pawn2: damage 1, p1: {sees: [Gun, Trick]}, next: p2}
