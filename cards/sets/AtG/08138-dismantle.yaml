- name: its cost discards it
  p1: {play: [A = yellow character], resources: 3, hand: [Dismantle]}
  p2: {play: [V = support cost 2, W = support vehicle, M = upgrade mod (on W)]}
  steps:
    - p1: [play Dismantle]
  expect: {V: in discard, p1: {resources: 1}}

- name: too few resources do nothing
  p1: {play: [A = yellow character], resources: 1, hand: [Dismantle]}
  p2: {play: [V = support cost 2]}
  steps:
    - p1: [play Dismantle]
  expect: {V: not in discard, p1: {resources: 1}}

- name: a mod that is a downgrade protects the support too
  p1: {play: [A = yellow character, Outdated Tech (on V)], hand: [Dismantle], resources: 1}
  p2: {play: [V = support vehicle cost 1]}
  steps:
    - p1: play Dismantle
  expect: {p1: {resources: 1}, p2: {discard: []}}

- name: your own free support can go for nothing
  p1: {play: [A = yellow character, Hut = support cost 0], hand: [It = 08138]}
  steps:
    - p1: play It
  expect: {Hut: in discard}
