- name: three cards are sorted, and a discard draws the new top one
  p1: {hand: [Digging For Answers, H = event], deck: [A = event, B = event, C = event, E = event]}
  steps:
    - p1: [play Digging For Answers, pick A, done, pick C, yes]
  expect: {H: in discard, p1: {hand: [B], deck: [C, E, A]}}

- name: the draw may be declined
  p1: {hand: [Digging For Answers, H = event], deck: [A = event]}
  steps:
    - p1: [play Digging For Answers, no]
  expect: {p1: {hand: [H]}}

- name: a short deck is not sorted, but the draw remains
  p1: {hand: [Digging For Answers, H = event], deck: [A = event, B = event]}
  steps:
    - p1: [play Digging For Answers, yes]
  expect: {p1: {hand: [A], deck: [B]}}
