- name: only the other copies in your own pile count
  source: its erratum
  p1: {hand: [Long Con], discard: [Long Con, Filler]}
  p2: {discard: [Long Con]}
  steps:
    - p1: play Long Con
  expect:
    p1: {resources: 1}
