- name: needs Blue
  p1: {hand: [It = 03050], resources: 5, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: draws and removes
  p1: {play: [A = blue character, It = 03050 (on A)], pool: [It Sp]}
  p2: {pool: [upgrade weapon 2RD, 3MD], play: [B = character]}
  steps:
    - p1: [resolve It Sp, yes]
  expect:
    p1: {hand: 2}
    p2: {pool: [3MD]}

- name: an opponent's equipment modifier counts, and may be left in the pool
  p1: {play: [A = blue character, It = 03050 (on A)], pool: [It Sp]}
  p2: {play: [B = character, Pack = 01066 (on B)], pool: [Pack +3RD]}
  steps:
    - p1: [resolve It Sp, no]
  expect: {p1: {hand: 3}, p2: {pool: [Pack +3RD]}}
