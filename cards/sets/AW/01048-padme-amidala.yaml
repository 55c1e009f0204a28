- name: the special mills one card for nothing
  p1: {play: [Padmé Amidala], pool: [Padmé Amidala Sp], resources: 1}
  p2: {deck: [X = event, Y = event, Z = event]}
  steps:
    - p1: [resolve Padmé Amidala Sp, option 1]
  expect:
    p1: {resources: 1}
    p2: {discard: [X]}

- name: or two for a resource
  p1: {play: [Padmé Amidala], pool: [Padmé Amidala Sp], resources: 1}
  p2: {deck: [X = event, Y = event, Z = event]}
  steps:
    - p1: [resolve Padmé Amidala Sp, option 2]
  expect:
    p1: {resources: 0}
    p2: {discard: [X, Y]}

- name: two cannot be had unpaid
  p1: {play: [Padmé Amidala], pool: [Padmé Amidala Sp]}
  steps:
    - p1: [resolve Padmé Amidala Sp, option 2]
  expect:
    p2: {deck: 10}

- name: her starship knows her by title and activates her
  p1: {play: [Queen = 01048, Ship = 09085]}
  steps:
    - p1: [activate Ship, yes]
  expect:
    Queen: shields 1 exhausted

- name: an opponent with no deck cannot be chosen over one with a single card
  p1: {play: [It = 01048], pool: [It Sp], resources: 1}
  p2: {deck: [], hand: [Filler]}
  p3: {deck: [Last = event cost 1], hand: [Filler]}
  steps:
    - p1: [resolve It Sp, option 2]
  expect: {p1: {resources: 0}, p3: {discard: [Last]}}
