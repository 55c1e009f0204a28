- name: ranged or indirect but not melee
  p1: {hand: [The Force Is With Me], resources: 1}
  p2: {pool: [1MD, 2RD, 3ID]}
  steps:
    - p1: play The Force Is With Me
    - offers: [pick 2RD, pick 3ID]
    - p1: pick 3ID
  expect:
    p2: {pool: [1MD, 2RD]}

- name: modifiers and your own dice can be removed
  p1: {hand: ["05133"], resources: 1, pool: [+1ID]}
  p2: {pool: [+2RD, 2MD]}
  steps:
    - p1: play The Force Is With Me
    - offers: [pick +1ID, pick +2RD]
