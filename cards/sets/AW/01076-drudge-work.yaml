- name: it and a ready character of yours exhaust for a resource, once
  p1: {play: [A = character, B = character, C = character (exhausted), Drudge Work]}
  steps:
    - p1: use Drudge Work
    - offers: [pick A, pick B]
    - p1: pick A
    - p2: pass
    - lacks: [use Drudge Work]
  expect:
    A: exhausted
    Drudge Work: exhausted
    p1: {resources: 1}

- name: it needs a ready character
  p1: {play: [A = character (exhausted), Drudge Work]}
  steps:
    - lacks: [use Drudge Work]

- name: the character that it exhausts is not activated
  p1: {play: [Luke = 01035, It = 01076]}
  p2: {play: [Jango = 01021]}
  steps:
    - p1: use It
  expect: {Luke: exhausted, Jango: ready, p1: {resources: 1, hand: 0, pool: []}, next: p2}
