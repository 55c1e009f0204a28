- name: any die is traded for a hunter's or a scoundrel's
  p1: {play: [Jabba The Hutt, Hunter = character bounty-hunter die 2RD 2RD 2RD 2RD 2RD 2RD, Ace = character die 1R 1R 1R 1R 1R 1R], pool: [1Sh]}
  steps:
    - p1: use Jabba The Hutt
    - offers: [pick Jabba The Hutt die, pick Hunter die]
    - p1: pick Hunter die
  expect:
    p1: {pool: [Hunter 2RD]}

- name: his own die can be removed and rolled back in
  p1: {play: ["22030"], pool: [Jabba The Hutt 1Dr]}
  luck: [2F]
  steps:
    - p1: use Jabba The Hutt
  expect:
    p1: {pool: [Jabba The Hutt 2F]}

- name: a die that is in the pool is not rerolled
  p1: {play: ["22030"], pool: [Jabba The Hutt 1Dr, 1MD]}
  steps:
    - p1: [use Jabba The Hutt, pick 1MD]
  expect:
    p1: {pool: [Jabba The Hutt 1Dr]}
