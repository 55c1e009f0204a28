- name: the die resolves and stays
  p1: {play: [A = character, Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -], hand: [Pride = 12096], resources: 1, pool: [Ship 1R, 2R]}
  steps:
    - p1: play Pride
  expect: {p1: {resources: 1, pool: 2}}

- name: two vehicles forbid it
  p1: {play: [A = character, 2x Ship = support vehicle], hand: [Pride = 12096], resources: 1}
  steps:
    - lacks: [play Pride]

- name: a vehicle upgrade's die will do, and opposing vehicles do not count
  p1: {play: [A = support vehicle], hand: [Pride and Joy], resources: 1, pool: [upgrade vehicle 2R]}
  p2: {play: [B = support vehicle]}
  steps:
    - p1: play Pride and Joy
  expect: {p1: {resources: 2, pool: 1}}

- name: a special that would reroll its die leaves it as it is
  p1: {play: [01032], pool: [Black One Sp], hand: [Pride and Joy], resources: 1}
  steps:
    - p1: [play Pride and Joy, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {pool: [Black One Sp]}}
