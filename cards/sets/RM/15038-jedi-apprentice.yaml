- name: only weapons outlive him
  p1: {play: [Jedi Apprentice (damage 6), B = character, Gun = upgrade weapon (on Jedi Apprentice), Kit = upgrade (on Jedi Apprentice)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Jedi Apprentice]
    - p1: "yes"
  expect: {Gun: on B, Kit: in discard}

- name: a weapon that has moved to another character loses redeploy
  p1: {play: [It = 15038 (damage 6), Pal = character jedi, W = upgrade weapon (on It)]}
  p2: {pool: [2MD]}
  turn: p2
  steps:
    - p2: [resolve 2MD, pick It]
    - p1: "yes"
  expect: {W: not Redeploy on Pal}
