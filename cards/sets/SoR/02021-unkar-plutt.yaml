- name: dice worth three discard a random card and earn its cost
  luck: [A]
  p1: {play: [Unkar Plutt], pool: [1RD, 2MD, 1R]}
  p2: {hand: [A = event cost 4, B = event cost 1]}
  steps:
    - p1: [use Unkar Plutt, pick 1RD]
    - offers: [pick 2MD, pick 1R]
    - p1: [pick 2MD, done]
  expect:
    p1: {pool: [1R], resources: 4}
    p2: {hand: [B]}

- name: more dice than needed may go
  p1: {play: [Unkar Plutt], pool: [3RD, "-"]}
  steps:
    - p1: [use Unkar Plutt, pick 3RD, pick -]
  expect:
    p1: {pool: [], resources: 0}

- name: two is too little
  p1: {play: [Unkar Plutt], pool: [1RD, 1R]}
  p2: {pool: [3RD]}
  steps:
    - lacks: [use Unkar Plutt]
