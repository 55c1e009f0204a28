- name: an ability is played for two less, and its die is rolled
  p1: {play: [Vader = 15010B], pool: [Vader Sp], hand: [A = upgrade ability cost 2, Gun = upgrade weapon cost 1], discard: [B = upgrade ability cost 3 die 1RD 2RD 3RD 1Sh 1R -], resources: 1}
  luck: [3RD]
  steps:
    - p1: resolve Vader Sp
    - offers: [pick A, pick B]
    - p1: pick B
  expect: {B: on Vader, p1: {resources: 0, pool: [B 3RD]}}

- name: an ability from the discard pile may go on another character
  p1: {play: [It = 15010B, Pal = character], pool: [It Sp], discard: [A = upgrade ability cost 3 die 1RD 2RD 3RD 1Sh 1R -], resources: 1}
  luck: [3RD]
  steps:
    - p1: [resolve It Sp, pick Pal]
  expect: {A: on Pal, p1: {pool: [A 3RD], resources: 0}}

- name: the reprint plays an ability from the discard pile and rolls it
  p1: {play: [20220], pool: [Darth Vader Sp], resources: 1, discard: [Gift = upgrade ability cost 3 die 1RD 2RD 3RD 1Sh 1R -]}
  luck: [3RD]
  steps:
    - p1: resolve Darth Vader Sp
  expect: {p1: {pool: [Gift 3RD], resources: 0}}
