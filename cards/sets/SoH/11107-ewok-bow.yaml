- name: redeploys from an Ewok
  p1: {play: [A = character, X = character ewok health 1, It = 11107 (on X)], pool: [2RD]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve 2RD, pick X, "yes"]
  expect:
    It: on A

- name: not from anyone else
  p1: {play: [A = character, X = character health 1, It = 11107 (on X)], pool: [2RD]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve 2RD, pick X]
  expect:
    It: in discard
