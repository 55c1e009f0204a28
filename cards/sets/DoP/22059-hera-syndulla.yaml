- name: she marks a support, and a vehicle die discards it
  p1: {play: [Hera Syndulla], pool: [support vehicle 1Sh]}
  p2: {play: [Cart = support cost 1, Tank = support cost 2 (damage 1)]}
  steps:
    - p1: [activate Hera Syndulla, ability Hera Syndulla, yes, pick Cart]
    - p2: pass
    - p1: use Hera Syndulla
  expect:
    Cart: in discard
    Tank: in play
    p1: {pool: 1}
    Hera Syndulla: Piloting

- name: a support that costs nothing needs no damage
  p1: {play: [It = 22059], pool: [vehicle support 1RD]}
  p2: {play: [Free = support cost 0, Dear = support cost 2 (damage 1)]}
  steps:
    - p1: use It
  expect: {Free: in discard, Dear: in play, p1: {pool: []}}

- name: a lone MSE-6 Droid needs one damage
  p1: {play: [It = 22059], pool: [vehicle support 1RD]}
  p2: {play: [Mouse = 16023]}
  steps:
    - p1: use It
  expect: {Mouse: in play}
