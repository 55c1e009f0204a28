- name: a podracer is fetched
  p1: {deck: [A = support vehicle, B = support podracer], hand: [Start Your Engines!], resources: 9}
  steps:
    - p1: play Start Your Engines!
    - offers: [pick B, done]
    - p1: pick B
  expect:
    p1: {hand: [B]}
    p2: {sees: [B]}
