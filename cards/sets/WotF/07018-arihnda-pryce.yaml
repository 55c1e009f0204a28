- name: with the battlefield the turned die may resolve for one more
  p1: {play: [Arihnda Pryce], pool: [Arihnda Pryce Sp, 2RD], battlefield: Field = battlefield}
  steps:
    - p1: [resolve Arihnda Pryce Sp, side 1R, yes]
  expect:
    p1: {resources: 2, pool: []}

- name: without it the die is only turned
  p1: {play: [Arihnda Pryce], pool: [Arihnda Pryce Sp, 2RD]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [resolve Arihnda Pryce Sp, side 1R]
  expect:
    p1: {resources: 0, pool: [1R]}
    next: p2
