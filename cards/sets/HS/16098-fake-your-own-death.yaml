- name: a wound sheds the bounties
  p1: {play: [A = character], hand: [Fake Your Own Death], pool: [2RD]}
  p2: {play: [Mark = downgrade bounty (on A), Curse = downgrade (on A)]}
  steps:
    - p1: play Fake Your Own Death
  expect: {A: damage 2, Mark: in discard, Curse: on A, p1: {hand: 1}}

- name: indirect damage works too
  p1: {play: [A = character], hand: [Fake Your Own Death], pool: [2ID]}
  steps:
    - p1: play Fake Your Own Death
  expect: {A: damage 2, Pawn2: damage 0, p1: {hand: 1}}

- name: it needs a damage die
  p1: {play: [A = character], hand: [Fake Your Own Death], pool: [2R]}
  p2: {play: [Mark = downgrade bounty (on A)]}
  steps:
    - p1: play Fake Your Own Death
  expect: {Mark: on A, p1: {hand: 0}}

- name: a support that takes damage like a character can take the wound
  p1: {play: [A = character, Guard = 25011], hand: [Fake Your Own Death], pool: [2RD]}
  steps:
    - p1: [play Fake Your Own Death, pick Guard]
  expect: {Guard: damage 2, A: damage 0, p1: {hand: 1}}

- name: the Outpost can take a ranged die, but not an indirect one
  p1: {play: [A = character, Post = 23023], hand: [Fake Your Own Death], pool: [2RD, 3ID]}
  steps:
    - p1: [play Fake Your Own Death, pick Post]
  expect: {Post: damage 2, A: damage 0, p1: {hand: 1, pool: [3ID]}}

- name: a damage die resolved against a character cannot be a shield
  p1: {play: [Luke = 07056, Rod = 07069 (on Luke)], hand: [Fake Your Own Death], pool: [Rod 2MD]}
  steps:
    - p1: play Fake Your Own Death
  expect: {Luke: damage 2}

- name: a blocked wound on a character with no bounty still leaves the others' bounties
  p1: {play: [A = character (shields 2), B = character], hand: [Fake Your Own Death], pool: [2RD]}
  p2: {play: [Foe = character, Price = downgrade bounty (on B), Hex = downgrade curse (on A)]}
  steps:
    - p1: [play Fake Your Own Death, pick A]
  expect: {A: damage 0 shields 0, Price: on B, Hex: on A}

- name: with only an indirect die, the Outpost cannot be chosen to avoid the wound
  p1: {play: [A = character, B = character, Post = 23023], hand: [Fake Your Own Death], pool: [2ID]}
  steps:
    - p1: play Fake Your Own Death
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {A: damage 2, p1: {hand: 1}}

- name: nor with a ranged die that cannot be resolved beside it
  p1: {play: [A = character, Post = 23023], hand: [Fake Your Own Death], pool: [2ID, +2RD, 3MD1]}
  steps:
    - p1: play Fake Your Own Death
  expect: {A: damage 2, p1: {hand: 1}}

- name: the Outpost can take a shield that is resolved as melee damage
  p1: {play: [Luke = 07056, Post = 23023], hand: [Fake Your Own Death], pool: [Luke 2Sh]}
  steps:
    - p1: [play Fake Your Own Death, pick Post]
  expect: {Post: damage 2, p1: {hand: 1}}
