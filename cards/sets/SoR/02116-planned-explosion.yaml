- name: the pool goes up in ten damage
  p1: {hand: [It = 02116], pool: [5R, 5Sh], play: [A = character]}
  p2: {play: [B = character health 12], pool: [1R]}
  steps:
    - p1: [play It, pick B]
  expect:
    B: damage 10
    p1: {pool: []}
    p2: {pool: [1R]}

- name: nine is too little
  p1: {hand: [It = 02116], pool: [5R, 4Sh], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: the damage is dealt though a resilient character keeps a die
  p1: {play: [Enfys = 23072 (elite)], hand: [It = 02116], pool: [Enfys Sp, Enfys Sp, 5MD, +5RD]}
  p2: {play: [B = character health 12]}
  steps:
    - p1: [play It, pick B]
  expect: {B: damage 10, p1: {pool: 1}}
