- name: a support die resolves as another symbol
  p1: {play: [A = yellow character], pool: [yellow support 3RD, red support 2RD, yellow upgrade 1RD], hand: [It = 14053], resources: 0}
  steps:
    - p1: [play It]
    - lacks: [name ranged, name blank]
    - p1: [name resource]
  expect: {p1: {resources: 3}}

- name: a red teammate forbids it
  p1: {play: [A = yellow character, B = red character], hand: [It = 14053], resources: 0}
  steps:
    - lacks: [play It]
