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
