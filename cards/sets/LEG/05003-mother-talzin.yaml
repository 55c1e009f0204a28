- name: an odd cost turns one of that player's dice
  p1: {play: [Mother Talzin]}
  p2: {deck: [Top = event cost 3, Filler], pool: [3RD]}
  steps:
    - p1: [activate Mother Talzin, yes, pick p2, side -]
  expect:
    p2: {pool: ["-"], deck: 2}
    p1: {sees: [Top]}

- name: your own deck turns your own die
  luck: [1R]
  p1: {play: [Mother Talzin], deck: [Top = event cost 1]}
  p2: {pool: [3RD]}
  steps:
    - p1: [activate Mother Talzin, yes, pick p1, side 2RD]
  expect:
    p1: {pool: [Mother Talzin 2RD]}

- name: zero is even
  source: the FAQ
  p1: {play: [Mother Talzin], deck: [Top = event cost 0]}
  steps:
    - p1: [activate Mother Talzin, yes, pick p1]
  expect:
    p2: {sees: [Top]}
    next: p2

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 05003]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}

- name: among three players only the deck's owner has a die turned
  p1: {play: [It = 05003]}
  p2: {pool: [2MD]}
  p3: {deck: [A = event cost 3], pool: [3RD]}
  steps:
    - p1: [activate It, "yes", pick p3, side -]
  expect: {p2: {pool: [2MD]}, p3: {pool: ["-"]}}

- name: an opponent's odd card turns that opponent's die
  p1: {play: [Talzin = 05003]}
  p2: {deck: [X = event cost 3], pool: [3RD]}
  luck: [Talzin 1R]
  steps:
    - p1: [activate Talzin, "yes", pick p2, side -]
  expect: {p1: {pool: [Talzin 1R]}, p2: {pool: ["-"]}}
