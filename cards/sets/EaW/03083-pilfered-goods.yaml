- name: arms Yellow only
  p1: {play: [A = yellow character, C = character], hand: [It = 03083, U = upgrade cost 4], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [yes]
  expect:
    U: on A
    p1: {resources: 0}

- name: a yellow support that takes weapons like a character gets one too
  p1:
    play: [A = yellow character, Fighter = 22078, Cart = yellow support]
    hand: [It = 03083, Gun = upgrade weapon cost 4, Kit = upgrade cost 4]
    resources: 5
  steps:
    - p1: play It
    - offers: [pick A, pick Fighter]
    - p1: [pick Fighter, yes, yes]
  expect:
    Gun: on Fighter
    Kit: on A

- name: other yellow supports get nothing
  p1:
    play: [A = yellow character, Ship = yellow support vehicle, Pet = yellow support creature]
    hand: [It = 03083, Fin = upgrade weapon mod cost 4; modify vehicle support, Feral]
    resources: 5
  steps:
    - p1: play It
  expect:
    p1: {hand: 2}
    next: p2

- name: two copies of a unique upgrade cannot both end up in play
  p1: {play: [A = yellow character, B = yellow character], hand: [It = 03083, 2x Gun = unique upgrade cost 4], resources: 5}
  steps:
    - p1: [play It, pick A, yes, yes, pick Gun]
  expect: {p1: {play: 3}, next: p2}
