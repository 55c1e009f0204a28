- name: two upgrades reroll two dice
  p1: {play: [H = character, Hat = upgrade (on H), Cape = upgrade (on H)], pool: [A = 2F], hand: [Stronger You Have Become]}
  p2: {play: [Foe = character, Belt = upgrade (on Foe)], pool: [B = 3MD, C = 2R]}
  luck: [A 1RD, B 1Sh]
  steps:
    - p1: [play Stronger You Have Become, pick A 2F, pick B 3MD]
  expect:
    p1: {pool: [A 1RD]}
    p2: {pool: [B 1Sh, C 2R]}

- name: a mod counts, but not a downgrade or an opposing upgrade
  p1: {play: [Car = support vehicle, M = upgrade mod (on Car), D = downgrade (on Pawn2)], hand: [It = 05132], pool: [1R]}
  p2: {play: [V = upgrade (on Pawn2)], pool: [Big = 3RD]}
  luck: [Big 1Sh]
  steps:
    - p1: [play It, pick Big 3RD]
  expect: {p2: {pool: [Big 1Sh]}, next: p2}
