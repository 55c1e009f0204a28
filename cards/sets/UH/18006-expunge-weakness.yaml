- name: a blank of yours goes, and then an opposing die
  p1: {play: [A = blue character], hand: [Expunge Weakness], pool: ["-", 1R]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Expunge Weakness
  expect: {p1: {pool: [1R]}, p2: {pool: []}}

- name: with no blank of yours nothing goes
  p1: {play: [A = blue character], hand: [Expunge Weakness], pool: [1R]}
  p2: {pool: ["-"]}
  steps:
    - p1: play Expunge Weakness
  expect: {p2: {pool: 1}}

- name: without a blue character both dice stay
  p1: {hand: [It = 18006], pool: ["-"]}
  p2: {play: [B = blue character], pool: [2RD]}
  steps:
    - p1: play It
  expect: {p1: {pool: ["-"]}, p2: {pool: [2RD]}}
