- name: only namesakes ready together
  p1: {play: [2x 05038 (exhausted), B = character (exhausted), U = unique character (exhausted)], hand: [Attack of The Clones], resources: 5}
  steps:
    - p1: [play Attack of The Clones]
    - lacks: [pick U]
    - p1: [pick Clone Trooper]
    - lacks: [pick B]
    - p1: [pick Clone Trooper/2]
  expect: {Clone Trooper: ready, Clone Trooper/2: ready, B: exhausted}

- name: unique and opposing characters stay exhausted
  p1: {play: [A = 05038 (exhausted), U = unique character (exhausted)], hand: [08077], resources: 5}
  p2: {play: [C = 05038 (exhausted)]}
  steps:
    - p1: play Attack of The Clones
    - offers: [pick A, done]
