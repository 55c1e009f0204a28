- name: unique characters stay behind
  p1: {play: [A = character, U = unique character, V = unique support die 1RD 2MD 1F 1Sh 1R -], hand: [Deployment], resources: 1}
  steps:
    - p1: [play Deployment]
    - offers: [pick A, pick V, done]
    - p1: [pick A, pick V]
  expect: {A: exhausted, V: exhausted}

- name: a unique support is offered, and a diceless or exhausted one is not
  p1: {play: [A = character, U = unique support die 1MD 1R 1R 1R 1R 1R, Plain = support, Spent = character (exhausted)], hand: [It = 08123], resources: 1}
  steps:
    - p1: play It
    - offers: [pick A, pick U, done]

- name: the triggers of the activated cards go in the order that you choose
  p1: {play: ["A = character; after self is activated: gain 1 resource", "B = character; after self is activated: lose all resources"], hand: [It = 08123], resources: 1}
  steps:
    - p1: [play It, pick A, pick B, ability B]
  expect:
    p1: {resources: 1}
