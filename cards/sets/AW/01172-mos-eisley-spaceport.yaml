- name: takes back an upgrade for a resource
  p1: {battlefield: Mos Eisley Spaceport, play: [Ace = character, A = upgrade cost 1 (on Ace), B = upgrade cost 2 (on Ace), Car = support cost 1]}
  p2: {play: [Foe = character, C = upgrade cost 1 (on Foe)]}
  steps:
    - p1: [claim, ability Mos Eisley Spaceport]
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    p1: {hand: [B], resources: 1}

- name: no upgrade, no resource
  p1: {battlefield: Mos Eisley Spaceport}
  steps:
    - p1: claim
  expect:
    p1: {resources: 0}
    next: p2
