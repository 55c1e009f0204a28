- name: indirect resolves as ranged
  p1: {play: [On The Mark], pool: [2ID]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [resolve 2ID as ranged, pick B]
  expect: {B: damage 2}

- name: it leaves with the action phase
  p1: {play: [On The Mark]}
  steps:
    - p1: [pass]
    - p2: [pass]
  expect: {On The Mark: in discard}
