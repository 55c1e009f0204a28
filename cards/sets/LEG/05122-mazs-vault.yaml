- name: everyone gains three in the upkeep
  p1: {play: [Maz's Vault]}
  steps:
    - p1: pass
    - p2: pass
  expect:
    p1: {resources: 3}
    p2: {resources: 3}
