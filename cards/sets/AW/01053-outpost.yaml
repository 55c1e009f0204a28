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

- name: it works after an opponent has claimed, and the upgrade's Ambush is not wasted
  p1: {play: [Hero = character, Outpost], pool: [Outpost Sp], hand: [Gun = upgrade cost 1; Ambush]}
  p2: {battlefield: Imperial Armory, claimed: true}
  steps:
    - p1: [resolve Outpost Sp, ability Imperial Armory]
  expect: {Gun: on Hero, battlefield: p2, next: p1 extra}
