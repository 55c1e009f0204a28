- name: an opposing droid's die cannot be focused
  p1: {play: [A = character droid], hand: [It = 14087], resources: 1}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -, Bot = support droid die 1RD 2RD 3RD 1Sh 1R -], pool: [Bot 1R, Foe 1R, 1F]}
  steps:
    - p1: [play It]
    - p2: [resolve 1F]
    - offers: [pick Foe 1R, done]
  expect: {It: on Bot}
- name: it goes on a droid support, but not on any other
  p1: {hand: [It = 14087], resources: 1}
  p2: {play: [A = character droid, B = character, S = support droid, V = support vehicle]}
  steps:
    - p1: [play It]
    - offers: [pick A, pick S]
