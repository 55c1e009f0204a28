- name: it places a token on your Death Star plot
  p1: {play: [A = character, Plans = 12126 (on A), Star = plot death-star, Other = plot]}
  steps:
    - p1: [use Plans, option 1]
  expect: {Star: resources 1, Plans: exhausted}

- name: it strips two shields instead
  p1: {play: [A = character, Plans = 12126 (on A), Star = plot death-star (shields 3)]}
  steps:
    - p1: [use Plans, option 2]
  expect: {Star: shields 1}

- name: an opponent who deals its host damage may take it, even through shields
  source: Clarifications, Death Star Plans
  p1: {pool: [1RD]}
  p2: {play: [A = character (shields 1), Plans = 12126 (on A)]}
  steps:
    - p1: [resolve 1RD, pick A, "yes"]
  expect: {Plans: controller p1 on Pawn1}

- name: indirect damage counts, and your own damage does not
  p1: {pool: [1ID]}
  p2: {play: [A = character, Plans = 12126 (on A)], pool: [1RD]}
  steps:
    - p1: [resolve 1ID, "no"]
    - p2: [resolve 1RD, pick A]
  expect: {Plans: on A, next: p1}

- name: an opponent's card that deals the damage lets them take it
  p1: {play: [A = character, Death Star Plans (exhausted on A)]}
  p2: {play: [B = character], hand: ["Shot = event cost 0; play: deal 1 to opponent.characters"]}
  turn: p2
  steps:
    - p2: [play Shot, "yes"]
  expect: {Death Star Plans: controller p2 exhausted on B}

- name: damage that you deal it with an opponent's die gives them nothing
  p1: {play: [A = character, Death Star Plans (on A)], hand: ["Trick = event cost 0; play: resolve one of opponent.pool"]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Trick, pick A]
  expect: {A: damage 2, Death Star Plans: on A, next: p2}
