- name: three scoundrel dice of one symbol cost nothing
  p1: {play: [Enfys Nest], pool: [Enfys Nest 3MD1, scoundrel character 2MD1, scoundrel character 1MD, scoundrel character 4MD, character 5MD, scoundrel character 2RD]}
  steps:
    - p1: [use Enfys Nest, resolve Enfys Nest 3MD1, pick Pawn2]
    - offers: [resolve 2MD1, resolve 1MD, resolve 4MD, done]
    - p1: [resolve 2MD1, pick Pawn2, resolve 1MD, pick Pawn2]
  expect: {Pawn2: damage 6, next: p2}

- name: a scoundrel's modifier is one of the three, and another's cannot join
  p1: {play: [It = 09141], pool: [It 3MD1, scoundrel character +2MD1, upgrade +1MD]}
  steps:
    - p1: [use It, resolve It 3MD1]
    - offers: [pick +2MD1, done]
    - p1: [pick +2MD1, pick Pawn2]
  expect: {Pawn2: damage 5, next: p2}

- name: the first die fixes the symbol
  p1: {play: [Enfys Nest (elite)], pool: [Enfys Nest 2R1, Enfys Nest 3MD1]}
  steps:
    - p1: [use Enfys Nest, resolve Enfys Nest 2R1]
  expect: {p1: {resources: 2, pool: [Enfys Nest 3MD1]}}

- name: a blank or a lone modifier cannot be resolved
  p1: {play: [Enfys Nest], pool: [Enfys Nest -, yellow support scoundrel +2RD]}
  steps:
    - p1: use Enfys Nest
  expect: {p1: {pool: 2}, next: p2}
