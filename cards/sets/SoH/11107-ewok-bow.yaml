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

- name: once it has left the Ewok it does not redeploy again
  p1: {pool: [10RD, 11RD]}
  p2: {play: [E = ewok character, B = character, C = character, It = 11107 (on E)]}
  steps:
    - p1: [resolve 10RD, pick E]
    - p2: ["yes", pick B]
    - p1: [resolve 11RD, pick B]
  expect: {It: in discard}
