- name: a yellow die that rolls a resource pays one, and stays
  p1: {play: [Ace = character, Play the Odds], pool: [yellow 2RD, yellow 2MD, red 2Sh]}
  p2: {pool: [yellow 3RD]}
  luck: [1R]
  steps:
    - p1: use Play the Odds
    - offers: [pick 2RD, pick 2MD]
    - p1: pick 2RD
  expect:
    p1: {resources: 1, pool: [1R, 2MD, 2Sh]}
    Play the Odds: exhausted

- name: another symbol pays nothing
  p1: {play: [Ace = character, Play the Odds], pool: [yellow 2R]}
  luck: [1Sh]
  steps:
    - p1: use Play the Odds
  expect:
    p1: {resources: 0, pool: [1Sh]}
