- name: it exhausts a support
  p1: {play: [P = character, T-47 Airspeeder], pool: [T-47 Airspeeder Sp]}
  p2: {play: [B = character, Tank = support]}
  steps:
    - p1: [resolve T-47 Airspeeder Sp, option 1]
    - offers: [pick T-47 Airspeeder, pick Tank]
    - p1: pick Tank
  expect:
    Tank: exhausted
    p1: {hand: 0}

- name: or draws two
  p1: {play: [P = character, T-47 Airspeeder], pool: [T-47 Airspeeder Sp]}
  steps:
    - p1: [resolve T-47 Airspeeder Sp, option 2]
  expect:
    p1: {hand: 2}

- name: an exhausted support is no choice, and one without a die is
  p1: {play: [A = character, It = 03045 (exhausted)], pool: [It Sp]}
  p2: {play: [B = character, Work = 01076]}
  steps:
    - p1: [resolve It Sp, option 1]
  expect: {Work: exhausted, p1: {hand: 0}}
