- name: a matching pair removes a die and gains
  p1: {play: [A = red character, B = red character], hand: [It = 14061], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It]
  expect: {p1: {resources: 1}, p2: {pool: []}}

- name: no die means no gain
  p1: {play: [A = red character, B = red character], hand: [It = 14061], resources: 2}
  steps:
    - p1: [play It]
  expect: {p1: {resources: 0}}

- name: two colours do nothing
  p1: {play: [A = red character, B = blue character], hand: [It = 14061], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It]
  expect: {p2: {pool: 1}}

- name: Grogu pairs with a blue character
  p1: {play: [A = blue character, Grogu = 24077], hand: [It = 14061], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: play It
  expect: {p1: {resources: 1}, p2: {pool: []}}

- name: he is no yellow character
  p1: {play: [A = yellow character, Grogu = 24077], hand: [It = 14061], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: play It
  expect: {p1: {resources: 0}, p2: {pool: [2RD]}}
