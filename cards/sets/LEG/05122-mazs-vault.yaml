- name: everyone gains three in the upkeep
  p1: {play: [Maz's Vault]}
  steps:
    - p1: pass
    - p2: pass
  expect:
    p1: {resources: 3}
    p2: {resources: 3}

- name: two of them add up for all three players, even when exhausted
  p1: {play: [A = character, Mine = 05122 (exhausted)], pool: [1R]}
  p2: {play: [B = character, Theirs = 05122], pool: [1R]}
  p3: {pool: [1R]}
  steps:
    - p1: pass
    - p2: pass
    - p3: pass
  expect: {round: 2, p1: {resources: 4}, p2: {resources: 4}, p3: {resources: 4}}
