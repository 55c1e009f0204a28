- name: a podracer is fetched
  p1: {deck: [A = support vehicle, B = support podracer], hand: [Start Your Engines!], resources: 9}
  steps:
    - p1: play Start Your Engines!
    - offers: [pick B, done]
    - p1: pick B
  expect:
    p1: {hand: [B]}
    p2: {sees: [B]}

- name: the search may find nothing
  p1: {hand: [It = 07137], deck: [P = support podracer, Q = support vehicle]}
  steps:
    - p1: play It
    - offers: [pick P, done]
    - p1: done
  expect: {p1: {hand: 0, deck: 2}}
