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

- name: a mod on a support will do, and its die leaves the pool
  p1: {battlefield: It = 01172, play: [A = character, Tank = support vehicle, Gun = 08133 (on Tank)], pool: [Gun 2RD]}
  p2: {play: [B = character, Hat = upgrade (on B)]}
  steps:
    - p1: [claim, ability It]
  expect: {Hat: on B, p1: {hand: [Gun], pool: [], resources: 1}}

- name: L3-37 is set aside in place of returning, which earns nothing
  p1: {battlefield: It = 01172, play: [A = character, L3 = 08091 (damage 7), Ship = support vehicle]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick L3]
    - p1: [claim, ability It]
  expect: {L3: in aside, p1: {resources: 0}}
