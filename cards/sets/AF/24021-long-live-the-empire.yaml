- name: an event pays for a harmless die
  p1: {hand: [Long Live The Empire, A = event, B = support]}
  p2: {pool: [2RD, 1R]}
  steps:
    - p1: [play Long Live The Empire, option 1]
  expect: {p1: {hand: [B]}, p2: {pool: [2RD]}}

- name: any other card pays for a damage die
  p1: {hand: [Long Live The Empire, A = event, B = support]}
  p2: {pool: [2RD, 1R]}
  steps:
    - p1: [play Long Live The Empire, option 2]
  expect: {p1: {hand: [A]}, p2: {pool: [1R]}}

- name: no fitting card, no removal
  p1: {hand: [Long Live The Empire, A = event]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Long Live The Empire, option 2]
  expect: {p2: {pool: [2RD]}}

- name: a damage modifier is damage, and your own die can be the one
  p1: {hand: [Long Live The Empire, B = upgrade], pool: [+2MD]}
  p2: {pool: [1R]}
  steps:
    - p1: [play Long Live The Empire, option 2]
  expect:
    p1: {pool: [], hand: []}
    p2: {pool: [1R]}
