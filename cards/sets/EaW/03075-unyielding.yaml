- name: passes shields
  p1: {pool: [blue 2MD, 1RD, blue 1ID], play: [A = character], hand: [It = 03075], resources: 5}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [play It]
    - p1: [resolve 2MD, pick B, done]
  expect:
    B: damage 2 shields 2

- name: melee and ranged both resolve, and only a blue modifier joins in
  p1: {hand: [It = 03075], pool: [blue 2MD, blue +1MD, blue 1RD, red +2MD], resources: 1}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: play It
    - offers: [resolve 2MD, resolve 1RD, done]
    - p1: resolve 2MD
    - offers: [pick +1MD, done]
    - p1: [pick +1MD, pick B, resolve 1RD, pick B]
  expect: {B: damage 4 shields 3}

- name: indirect damage is damage too, and passes shields
  source: Rules Reference, Showing and Reminder Text
  p1: {hand: [It = 03075], pool: [blue 3ID], resources: 1}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: [play It, resolve 3ID]
  expect: {B: damage 3 shields 3}

- name: a blue die that may be resolved as melee passes shields too
  source: FAQ, Ataru Strike and Luke Skywalker
  p1: {play: [Luke = 07056], hand: [It = 03075], resources: 1, pool: [Luke 2Sh]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [play It, resolve Luke 2Sh as melee, pick B]
  expect: {B: damage 2 shields 2}
