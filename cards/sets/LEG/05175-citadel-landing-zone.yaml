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

- name: a die that was not rerolled may be the one resolved
  p1: {battlefield: Citadel Landing Zone, pool: [A = 2F, 2R]}
  luck: [A -]
  steps:
    - p1: [claim, ability Citadel Landing Zone, pick A 2F, done, yes]
  expect: {p1: {resources: 2, pool: [A -]}}

- name: a die that cannot be rerolled may still be resolved
  p1: {battlefield: Citadel Landing Zone, play: [A = character die 2R - - - - -, No Room For Failure], pool: [A 2R]}
  steps:
    - p1: [claim, ability Citadel Landing Zone, yes]
  expect: {p1: {resources: 2}}
