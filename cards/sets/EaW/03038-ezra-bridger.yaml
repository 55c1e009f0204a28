- name: wears Blue gear
  p1: {hand: [Force Throw], resources: 3, play: [A = character, It = 03038]}
  p2: {play: [B = character]}
  steps:
    - p1: [play Force Throw]
  expect:
    It: ready
    p1: {resources: 0, hand: []}

- name: steals
  p1: {pool: [It Sp], play: [A = character, It = 03038]}
  p2: {resources: 2, play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    p1: {resources: 1}
    p2: {resources: 1}

- name: an opponent with no resources is passed over for one who has some
  p1: {play: [It = 03038], pool: [It Sp]}
  p3: {resources: 2}
  steps:
    - p1: resolve It Sp
  expect: {p1: {resources: 1}, p3: {resources: 1}}

- name: a blue upgrade that needs a spot goes only on him, and a red restriction still holds
  p1: {play: [It = 03038, C = yellow character], hand: [Form = 02056, Orders = 01007], resources: 5}
  steps:
    - lacks: [play Orders]
    - p1: play Form
  expect: {Form: on It}
