- name: it turns a die and becomes the mastery
  p1: {play: [A = blue character, B = blue character, It = 14070 (on A)], pool: [It Sp], discard: [Form = 14069]}
  p2: {pool: [3RD]}
  steps:
    - p1: [resolve It Sp, side 1R, "yes"]
  expect: {Form: on A, It: in discard, p2: {pool: [1R]}}

- name: it needs a blue host
  p1: {hand: [It = 14070], resources: 2}
  steps:
    - lacks: [play It]

- name: the mastery is played though no die shows damage
  p1: {play: [Jedi = blue character, It = 14070 (on Jedi)], pool: [It Sp], discard: [Shii-Cho Mastery]}
  steps:
    - p1: [resolve It Sp, "yes"]
  expect: {It: in discard, Shii-Cho Mastery: on Jedi}

- name: a die that shows damage on every side is not turned
  p1: {play: [Jedi = blue character, It = 14070 (on Jedi)], pool: [It Sp]}
  p2: {play: [Foe = character die 1MD 2MD 3MD 1RD 2RD 3RD], pool: [Foe 3MD]}
  steps:
    - p1: [resolve It Sp, "no"]
  expect: {p2: {pool: [Foe 3MD]}}
