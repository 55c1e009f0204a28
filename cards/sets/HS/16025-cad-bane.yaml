- name: he loots a weapon or equipment
  p1: {play: [Cad = 16025], pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character, Gun = upgrade weapon (on A), Kit = upgrade equipment (on A), Skill = upgrade ability (on A), Axe = upgrade weapon (on B)]}
  steps:
    - p1: [resolve 1RD, pick A, "yes"]
    - offers: [pick Gun, pick Kit]
    - p1: pick Gun
  expect: {Gun: on Cad, Kit: in discard}

- name: he takes a weapon ahead of Redeploy, and its die leaves their pool
  p1: {play: [Cad = 16025], pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character, Gun = 16095 (on A)], pool: [Gun 2RD]}
  rules: ffg-revised
  steps:
    - p1: [resolve 1RD, pick A, "yes"]
  expect: {Gun: controller p1 on Cad, p2: {pool: []}}
