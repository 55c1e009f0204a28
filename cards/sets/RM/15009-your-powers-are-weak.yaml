- name: the named symbol goes and the rest turn blank
  p1: {play: [A = character sith], hand: [Your Powers Are Weak], resources: 2}
  p2: {pool: [2MD, 2RD, 3RD]}
  luck: [1Sh, 1R]
  steps:
    - p1: [play Your Powers Are Weak, name shield, pick 2MD, pick 2RD, done]
  expect: {p2: {pool: ["-", 3RD]}}

- name: it needs a sith or an inquisitor
  p1: {hand: [Your Powers Are Weak], resources: 2}
  p2: {pool: [2MD]}
  steps:
    - p1: play Your Powers Are Weak
  expect: {next: p2}
