- name: he takes a non-ability upgrade from the fallen character, ahead of Redeploy
  p1: {play: [General Grievous], pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character, Gun = upgrade weapon; Redeploy (on A), Kit = upgrade equipment (on A), Knack = upgrade ability (on A), Hat = upgrade equipment (on B)]}
  steps:
    - p1: [resolve 1RD, pick A, yes]
    - offers: [pick Gun, pick Kit]
    - p1: pick Gun
  expect:
    Gun: controller p1, on General Grievous
    Kit: in discard
    Knack: in discard
    A: defeated
    next: p2

- name: he may leave it
  p1: {play: [General Grievous], pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character, Gun = upgrade weapon (on A)]}
  steps:
    - p1: [resolve 1RD, pick A, no]
  expect:
    Gun: in discard

- name: a fallen friend gives him nothing
  p1: {play: [General Grievous, A = character (damage 9), Gun = upgrade weapon (on A)], pool: [1RD]}
  steps:
    - p1: [resolve 1RD, pick A]
  expect:
    Gun: in discard
    next: p2

- name: he takes an upgrade from a character that falls together with him
  p1: {play: [General Grievous (damage 9), Pal = character, Flame Thrower (on Pal)], pool: [Flame Thrower Sp]}
  p2: {play: [Foe = character (damage 9), Other = character, Saber = 01059 (on Foe)]}
  steps:
    - p1: [resolve Flame Thrower Sp, pick General Grievous, pick Foe, done, "yes"]
    - offers: ["yes", "no"]

- name: nor does taking one with Grievous
  p1: {play: [G = 01003], pool: [2RD]}
  p2: {play: [A = character (damage 10), C = character, Plastoid Armor (on A), U = upgrade (on A)]}
  steps:
    - p1: [resolve 2RD, pick A, yes, pick Plastoid Armor]
  expect: {A: defeated, U: in discard, Plastoid Armor: on G, next: p2}

- name: an upgrade that he takes is still exhausted, its die leaves the pool, and a fourth forces a discard
  p1: {play: [G = 01003, U = upgrade cost 1 (on G), V = upgrade cost 2 (on G), W = upgrade cost 3 (on G)], pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character, Gun = upgrade weapon die 1RD 2RD 3RD 1Sh 1R - (exhausted on A)], pool: [Gun 3RD]}
  steps:
    - p1: [resolve 1RD, pick A, yes, pick U]
  expect: {Gun: exhausted controller p1 on G, U: in discard, p1: {pool: []}, p2: {pool: []}}
