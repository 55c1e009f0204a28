- name: two losses pay two
  p1: {play: [A = character, B = character, C = character], hand: [Losses = 11055]}
  steps:
    - p1: [play Losses, pick A, pick B, done]
  expect: {A: defeated, B: defeated, p1: {resources: 2}}

- name: a character whose defeat is replaced earns nothing
  p1: {play: [A = yellow character (damage 6), B = character, C = character, Second Chance (on A)], hand: [It = 11055]}
  steps:
    - p1: [play It, pick A, pick B, done]
  expect: {A: damage 1, B: defeated, p1: {resources: 1}}
