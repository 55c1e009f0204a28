- name: a yellow character die turns to damage
  p1: {hand: [Nimble Fingers], pool: [yellow character 2R, yellow upgrade 3R, red character 2Sh]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Nimble Fingers
    - offers: [side 1MD, side 1RD]
    - p1: side 1RD
  expect: {p1: {pool: [1RD, 3R, 2Sh]}}

- name: equal counts forbid it
  p1: {hand: [Nimble Fingers], pool: [1MD]}
  p2: {pool: [2RD]}
  steps:
    - lacks: [play Nimble Fingers]

- name: one opponent must show more, not all together
  p1: {hand: [Nimble Fingers], pool: [yellow character 2RD]}
  p2: {pool: [2RD]}
  p3: {pool: [2MD]}
  steps:
    - lacks: [play Nimble Fingers]
