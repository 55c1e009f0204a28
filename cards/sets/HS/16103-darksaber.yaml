- name: an effect cannot discard it
  p1: {play: ["Purge = support; action: discard upgrades"]}
  p2: {play: [A = character, Blade = 16103 (on A), Belt = upgrade (on A)]}
  steps:
    - p1: use Purge
  expect: {Blade: on A, Belt: in discard}

- name: the opponent who defeats its host may take it
  p1: {pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character, Blade = 16103 (on A)]}
  steps:
    - p1: [resolve 1RD, pick A, "yes"]
  expect: {Blade: controller p1 on Pawn1, A: defeated}

- name: if they leave it, it redeploys
  p1: {pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character, Blade = 16103 (on A)]}
  steps:
    - p1: [resolve 1RD, pick A, "no"]
    - p2: "yes"
  expect: {Blade: on B}

- name: uniqueness can discard it
  p1: {play: [Hero = character, Mine = 16103 (on Hero)], pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character, Blade = 16103 (on A)]}
  steps:
    - p1: [resolve 1RD, pick A, "yes", pick Mine]
  expect: {Mine: in discard, Blade: on Hero}

- name: an opponent's indirect damage lets them take it
  p1: {pool: [2ID]}
  p2: {play: [A = character (damage 9), B = character, Blade = 16103 (on A)]}
  steps:
    - p1: resolve 2ID
    - p2: 1 to A
    - p1: "yes"
  expect: {Blade: controller p1 on Pawn1, A: defeated}

- name: it can be taken onto a support that holds weapons like a character
  p1: {play: [Hero = character, Fighter = 22078], pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character, Blade = 16103 (on A)]}
  steps:
    - p1: [resolve 1RD, pick A, "yes", pick Fighter]
  expect: {Blade: controller p1 on Fighter}
