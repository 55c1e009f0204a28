- name: you get the claim's effect without claiming
  p1: {play: [Hero = character, Outpost], pool: [Outpost Sp]}
  p2: {battlefield: Command Center}
  steps:
    - p1: resolve Outpost Sp
    - offers: [ability Command Center, no]
    - p1: ability Command Center
  expect:
    p2: {deck: 8}
    p1: {deck: 10, claimed: false}
    battlefield: p2
