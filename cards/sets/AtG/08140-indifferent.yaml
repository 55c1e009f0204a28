- name: a neutral character removes any die
  p1: {hand: [Indifferent], resources: 1, play: [A = neutral character]}
  p2: {pool: [3RD]}
  steps:
    - p1: play Indifferent
  expect: {p2: {pool: []}}

- name: a hero does not
  p1: {hand: [Indifferent], resources: 1, play: [A = hero character]}
  p2: {pool: [3RD]}
  steps:
    - p1: play Indifferent
  expect: {p2: {pool: [3RD]}}

- name: a hero character is not neutral
  p1: {play: [A = hero yellow character, S = neutral support], hand: [It = 08140], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: [2RD]}

- name: an opposing neutral character cannot be spotted
  p1: {play: [A = villain character], hand: [It = 08140], resources: 1}
  p2: {play: [B = neutral character], pool: [2RD]}
  steps:
    - p1: play It
  expect: {p2: {pool: 1}}
