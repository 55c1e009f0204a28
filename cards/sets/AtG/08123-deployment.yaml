- name: unique characters stay behind
  p1: {play: [A = character, U = unique character, V = unique support die 1RD 2MD 1F 1Sh 1R -], hand: [Deployment], resources: 1}
  steps:
    - p1: [play Deployment]
    - offers: [pick A, pick V, done]
    - p1: [pick A, pick V]
  expect: {A: exhausted, V: exhausted}
