- name: he takes no blue ability
  p1: {play: [Professor Huyang], hand: [A = blue upgrade ability, B = red upgrade ability]}
  steps:
    - has: [play B]
    - lacks: [play A]

- name: only a lightsaber die stores a resource
  p1: {play: [Professor Huyang, Old Lightsaber = upgrade die 1MD 2RD 3ID 1Sh 1R - (on Professor Huyang)], pool: [Old Lightsaber 1R, 2R]}
  steps:
    - p1: [resolve Old Lightsaber 1R, yes, resolve 2R]
  expect: {Professor Huyang: resources 1, next: p2}

- name: three of them give a unique lightsaber a second die
  p1: {play: [Professor Huyang (resources 3), Old Lightsaber = unique upgrade die 1MD 2RD 3ID 1Sh 1R - (on Professor Huyang), New Lightsaber = upgrade die 1MD 2RD 3ID 1Sh 1R - (on Professor Huyang), Gun = unique upgrade die 1MD 2RD 3ID 1Sh 1R - (on Professor Huyang)]}
  steps:
    - p1: use Professor Huyang
  expect: {Old Lightsaber: elite dice 2, Professor Huyang: resources 0}

- name: a lightsaber's modifier stores a resource too
  p1: {play: [It = 24046, L = 01059 (on It)], pool: [It 1MD, L +2MD]}
  steps:
    - p1: [resolve It 1MD, pick L +2MD, pick Pawn2, yes]
  expect: {It: resources 1}
