- name: it draws for each matching die
  p1: {hand: [Seeking Answers], resources: 1, pool: [1MD]}
  p2: {pool: [2MD, +1MD, 1R]}
  steps:
    - p1: [play Seeking Answers, name melee]
  expect: {p1: {hand: 2}}

- name: three at most
  p1: {hand: [Seeking Answers], resources: 1}
  p2: {pool: [1MD, 2MD, 3MD, 4MD]}
  steps:
    - p1: [play Seeking Answers, name melee]
  expect: {p1: {hand: 3}}

- name: blanks can be named, and only one opponent's count
  p1: {hand: [Seeking Answers], resources: 1, pool: ["-"]}
  p2: {pool: ["-", "-"]}
  p3: {pool: ["-"]}
  steps:
    - p1: [play Seeking Answers, name blank, pick p2]
  expect: {p1: {hand: 2}}
