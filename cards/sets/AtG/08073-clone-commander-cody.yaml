- name: he takes the battlefield and its claim
  p1: {play: [Clone Commander Cody], pool: [Clone Commander Cody Sp]}
  p2: {battlefield: "B = battlefield; claim: gain 2 resources"}
  steps:
    - p1: [resolve Clone Commander Cody Sp, ability B]
  expect: {battlefield: p1, p1: {resources: 2, claimed: false}}

- name: a power action is used again
  p1: {play: [Cody = 08073], pool: [Cody Sp], battlefield: "B = battlefield; power action: gain 1 resource"}
  steps:
    - p1: use B
    - p2: pass
    - p1: [resolve Cody Sp, ability B]
  expect: {p1: {resources: 2}}

- name: a used claim can be used again after the opponent has claimed
  p1: {play: [Cody = 08073], pool: [Cody Sp]}
  p2: {battlefield: "B = battlefield; claim: gain 2 resources", claimed: true}
  steps:
    - p1: [resolve Cody Sp, ability B]
  expect: {battlefield: p1, p1: {resources: 2}}
