- name: two dice reroll, one resolves, and the plot's action costs nothing
  source: Clarifications, Trust Your Feelings
  p1: {play: [Ace = red character, Destroy the Death Star], hand: [Trust Your Feelings], pool: [pilot character 2Sh, vehicle support 2F, 3R]}
  luck: [1MD, 1RD]
  steps:
    - p1: [play Trust Your Feelings, done, "yes", resolve 3R, "yes"]
  expect: {winner: p1, p1: {resources: 3}}

- name: declining to resolve forgoes the plot's action
  p1: {play: [Ace = red character die 1RD 2RD 3RD 1Sh 1R -, Destroy the Death Star], hand: [Trust Your Feelings], pool: [Ace 1R]}
  p2: {pool: [2MD]}
  luck: [3RD]
  steps:
    - p1: play Trust Your Feelings
    - offers: [pick Ace 1R, done]
    - p1: [pick Ace 1R, "no"]
  expect: {p1: {pool: [Ace 3RD]}, next: p2}

- name: the plot must still be without shields
  p1: {play: [Ace = red character, Destroy the Death Star (shields 1)], hand: [Trust Your Feelings], pool: [pilot character 2Sh, vehicle support 2F, 3R]}
  steps:
    - p1: [play Trust Your Feelings, done, "yes", resolve 3R]
  expect: {p1: {pool: [2Sh, 2F]}, next: p2}

- name: with no die rerolled one may still be resolved
  p1: {hand: [It = 12063], pool: [2R]}
  steps:
    - p1: [play It, done, "yes"]
  expect: {p1: {resources: 2}, next: p2}
