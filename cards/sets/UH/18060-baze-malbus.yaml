- name: a resource frees a modifier
  p1: {play: [Baze Malbus], resources: 1, pool: [Baze Malbus +3RD, 1RD]}
  steps:
    - p1: [use Baze Malbus, option 1, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0, pool: [1RD]}}

- name: his friend makes it free
  p1: {play: [Baze Malbus, Chirrut Îmwe = blue character], pool: [Baze Malbus +3RD]}
  steps:
    - p1: [use Baze Malbus, option 2, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: with neither nothing happens
  p1: {play: [Baze Malbus], pool: [Baze Malbus +3RD]}
  steps:
    - p1: [use Baze Malbus, option 1]
  expect: {p1: {pool: 1}, next: p2}

- name: he guards
  p1: {play: [Baze Malbus]}
  p2: {pool: [2MD]}
  steps:
    - p1: [activate Baze Malbus, pick 2MD]
  expect: {Baze Malbus: damage 2, p2: {pool: []}}

- name: the resource can be spent even beside his friend
  p1: {play: [Baze Malbus, Chirrut Îmwe = blue character], resources: 1, pool: [Baze Malbus +3RD]}
  steps:
    - p1: [use Baze Malbus, option 1, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0}}

- name: a modifier's own cost is paid on top
  p1: {play: [Baze = 18060], pool: [+3RD1], resources: 2}
  steps:
    - p1: [use Baze, option 1, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0}}
