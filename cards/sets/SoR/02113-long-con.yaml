- name: only the other copies in your own pile count
  source: its erratum
  p1: {hand: [Long Con], discard: [Long Con, Filler]}
  p2: {discard: [Long Con]}
  steps:
    - p1: play Long Con
  expect:
    p1: {resources: 1}

- name: copies in hand or set aside give nothing
  p1: {hand: [2x 02113], aside: ["02113"]}
  steps:
    - p1: play Long Con
  expect:
    p1: {resources: 0}
