- name: she turns a blue or red die of yours and any opposing die
  p1: {play: [Aayla Secura], pool: [Aayla Secura Sp, red 2R, yellow 1Sh]}
  p2: {pool: [3RD]}
  steps:
    - p1: resolve Aayla Secura Sp
    - offers: [pick Aayla Secura Sp, pick 2R]
    - p1: [pick 2R, side 1RD, side -]
  expect:
    p1: {pool: [1RD, 1Sh]}
    p2: {pool: ["-"]}

- name: a yellow die of yours is not offered, and an opponent's die still turns
  p1: {play: [It = 05029], pool: [It Sp, yellow support 2F]}
  p2: {pool: [A = 3RD]}
  steps:
    - p1: [resolve It Sp, side 2MD, side 1R]
  expect: {p2: {pool: [A 1R]}}

- name: the reprint cannot turn your yellow die, and turns an opposing one
  p1: {play: [It = 17010], pool: [It Sp, yellow support 1R]}
  p2: {pool: [2RD]}
  steps:
    - p1: [resolve It Sp, side 1MD, side 1R]
  expect: {p2: {pool: [1R]}}
