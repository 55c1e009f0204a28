- name: a tie is enough, whatever the damage
  p1: {play: [A = character (damage 5)], hand: [Figure = 12076]}
  steps:
    - p1: play Figure
  expect: {p1: {resources: 1}}

- name: a larger foe denies it
  p1: {hand: [Figure = 12076]}
  p2: {play: [Foe = character health 11]}
  steps:
    - p1: play Figure
  expect: {p1: {resources: 0}}

- name: added health counts
  p1: {play: [A = character, "Armor = upgrade; ongoing: host gets +2 health (on A)"], hand: [Imposing Figure]}
  p2: {play: [B = character health 11]}
  steps:
    - p1: play Imposing Figure
  expect: {p1: {resources: 1}}
