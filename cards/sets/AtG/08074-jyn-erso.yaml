- name: she looks and discards
  p1: {play: [Jyn Erso]}
  p2: {deck: [A = event, B = event, C = event, Filler]}
  steps:
    - p1: [activate Jyn Erso, yes]
    - offers: [pick A, pick B, pick C]
    - p1: [pick B, pick A, yes]
  expect: {p2: {deck: [A, B, Filler], discard: [C]}, p1: {sees: 2}}
