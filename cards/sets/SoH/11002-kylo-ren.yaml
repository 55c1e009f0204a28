- name: a shield moved to a hero deals one
  p1: {play: [Kylo Ren (shields 1), A = hero character]}
  steps:
    - p1: [use Kylo Ren, pick A, pick Pawn2]
  expect: {A: shields 1, Kylo Ren: shields 0, Pawn2: damage 1}

- name: moved to anyone else it does not
  p1: {play: [Kylo Ren (shields 1), A = villain character]}
  steps:
    - p1: [use Kylo Ren, pick A]
  expect: {A: shields 1, next: p2}

- name: the special deals two
  p1: {play: [Kylo Ren], pool: [Kylo Ren Sp]}
  steps:
    - p1: [resolve Kylo Ren Sp, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {pool: []}}

- name: a shield's block rerolls it
  p1: {play: [Kylo Ren], pool: [Kylo Ren Sp]}
  p2: {play: [B = character (shields 1)]}
  luck: [2MD]
  steps:
    - p1: [resolve Kylo Ren Sp, pick B]
  expect: {B: damage 1, p1: {pool: [Kylo Ren 2MD]}}

- name: so does a card's
  p1: {play: [Kylo Ren], pool: [Kylo Ren Sp]}
  p2: {play: [B = character, Riot Shield (on B)]}
  luck: [2MD]
  steps:
    - p1: [resolve Kylo Ren Sp, pick B]
    - p2: yes
  expect: {B: damage 0, p1: {pool: [Kylo Ren 2MD]}}

- name: a die that cannot be rerolled leaves the pool
  p1: {play: [Kylo = 11002, No Room For Failure], pool: [Kylo Sp]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [resolve Kylo Sp, pick Foe]
  expect:
    Foe: damage 1
    p1: {pool: []}

- name: an opposing hero with three shields can be given one
  p1: {play: ["11002 (shields 1)"]}
  p2: {play: [A = hero character (shields 3), B = character]}
  steps:
    - p1: [use Kylo Ren, pick A, pick B]
  expect: {Kylo Ren: shields 0, A: shields 3, B: damage 1}
