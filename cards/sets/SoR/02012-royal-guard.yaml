- name: blue abilities must go elsewhere
  p1: {play: [Royal Guard, A = character, B = character], hand: [Art = blue upgrade ability cost 0]}
  steps:
    - p1: play Art
    - offers: [pick A, pick B]

- name: other upgrades are welcome
  p1: {play: [Royal Guard], hand: [Art = blue upgrade ability cost 0, Drill = red upgrade ability cost 0, Pike = blue upgrade weapon cost 0]}
  steps:
    - has: [play Drill, play Pike]
    - lacks: [play Art]

- name: he guards
  p1: {play: [Royal Guard]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Royal Guard, pick 2RD]
  expect:
    Royal Guard: damage 2
    p2: {pool: []}

- name: the holocron can switch an ability onto him
  source: the FAQ
  p1: {play: [Royal Guard, Cube = 01016 (on Royal Guard)], pool: [Cube Sp], hand: [Art = blue upgrade ability cost 3]}
  steps:
    - p1: resolve Cube Sp
  expect:
    Art: on Royal Guard

- name: an effect cannot play a blue ability on him, even ignoring restrictions
  p1: {play: [Royal Guard], hand: [Lore = blue upgrade ability cost 0, "Gift = event cost 0; play: play one of you.hand upgrade ignoring restrictions"]}
  steps:
    - p1: play Gift
  expect: {Lore: in hand}
