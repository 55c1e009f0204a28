- name: a resource for each die rolled readies the card
  p1: {hand: [Through The Pass], resources: 4, play: [A = character die 1RD 2MD 1F 1Sh 1R -, Gun = upgrade die 1RD 2MD 1F 1Sh 1R - (on A), Old = upgrade die 1RD 2MD 1F 1Sh 1R - (on A), Jet = support die 1RD 2MD 1F 1Sh 1R -], pool: [Old 1R]}
  steps:
    - p1: play Through The Pass
    - offers: [pick A, pick Jet]
    - p1: [pick A, yes]
  expect: {A: ready, p1: {resources: 1, pool: 3}}

- name: too few resources leave it exhausted
  p1: {hand: [Through The Pass], resources: 1, play: [A = character die 1RD 2MD 1F 1Sh 1R -]}
  steps:
    - p1: play Through The Pass
  expect: {A: exhausted, next: p2}

- name: upgrade dice are paid for, and a die already in the pool is not
  p1: {hand: [Through The Pass], resources: 4, play: [A = character die 1RD 2RD 3MD 1Sh 1R - (elite), Gun = upgrade die 1RD 2RD 3MD 1Sh 1R - (on A)], pool: [A 1R]}
  steps:
    - p1: [play Through The Pass, "yes"]
  expect: {A: ready, p1: {resources: 1, pool: 3}}
