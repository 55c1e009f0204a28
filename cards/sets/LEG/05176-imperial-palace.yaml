- name: you pick their discard
  p1: {battlefield: Imperial Palace}
  p2: {hand: [A = event, B = support]}
  steps:
    - p1: [claim, ability Imperial Palace, pick B]
  expect:
    B: in discard
    p1: {sees: [A]}
