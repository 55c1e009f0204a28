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

- name: a rolled blank is removed if blank was named
  p1: {play: [A = character inquisitor], hand: [It = 15009], resources: 2}
  p2: {pool: [X = 3RD, Y = 2MD]}
  luck: [X -]
  steps:
    - p1: [play It, name blank, pick X 3RD, done]
  expect: {p2: {pool: [Y 2MD]}}
