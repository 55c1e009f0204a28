- name: a damage die destroys a weapon or equipment that costs no more
  p1: {hand: [Disarm], resources: 1, pool: [2RD, +1MD, 3R]}
  p2: {play: [Foe = character, Thug = character, A = upgrade weapon cost 2 (on Foe), B = upgrade equipment cost 1 (on Foe), C = upgrade weapon cost 3 (on Foe), D = upgrade ability cost 1 (on Thug), E = support weapon cost 2], pool: [4RD]}
  steps:
    - p1: play Disarm
    - offers: [pick 2RD, pick +1MD]
    - p1: pick 2RD
    - offers: [pick A, pick B, pick E]
    - p1: pick A
  expect:
    A: in discard
    p1: {pool: [+1MD, 3R]}

- name: without a damage die even a free weapon is safe
  p1: {hand: [Disarm], resources: 1, pool: [3R]}
  p2: {play: [Foe = character, A = upgrade weapon cost 0 (on Foe)]}
  steps:
    - p1: play Disarm
  expect:
    A: on Foe

- name: an X that counts the pool is read before the removal
  p1: {play: ["Swarm = support die XMD XMD XMD XMD XMD XMD; x count you.pool"], hand: [Disarm], resources: 1, pool: [Swarm XMD, 1R]}
  p2: {play: [Foe = character, A = upgrade weapon cost 2 (on Foe)]}
  steps:
    - p1: play Disarm
  expect:
    A: in discard

- name: a modifier or indirect damage pays, and your own weapon is a target
  source: Rules Reference, Showing and Reminder Text
  p1: {play: [A = character, Gun = upgrade weapon cost 2 (on A)], hand: [It = 01158], pool: [+2MD, 3ID], resources: 1}
  p2: {play: [B = character, Big = upgrade weapon cost 3 (on B)]}
  steps:
    - p1: play It
    - offers: [pick +2MD, pick 3ID]
    - p1: pick +2MD
  expect: {Gun: in discard, Big: in play, p1: {pool: [3ID]}}
