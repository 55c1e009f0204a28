- name: a reroll, then a die resolves
  p1: {battlefield: Citadel Landing Zone, pool: [A = 2F]}
  p2: {pool: [3MD]}
  luck: [A 1R]
  steps:
    - p1: [claim, ability Citadel Landing Zone]
    - offers: [pick A 2F, done]
    - p1: [pick A 2F, yes]
  expect:
    p1: {resources: 1}

- name: no die need be rerolled
  p1: {battlefield: Citadel Landing Zone, pool: [2R]}
  steps:
    - p1: [claim, ability Citadel Landing Zone, done, yes]
  expect:
    p1: {resources: 2}
