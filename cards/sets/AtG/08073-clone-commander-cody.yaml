- name: he takes the battlefield and its claim
  p1: {play: [Clone Commander Cody], pool: [Clone Commander Cody Sp]}
  p2: {battlefield: "B = battlefield; claim: gain 2 resources"}
  steps:
    - p1: [resolve Clone Commander Cody Sp, ability B]
  expect: {battlefield: p1, p1: {resources: 2, claimed: false}}
