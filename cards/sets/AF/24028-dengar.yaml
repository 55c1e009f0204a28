- name: a blank on his die deals one
  luck: ["-"]
  p1: {play: [Dengar]}
  steps:
    - p1: [activate Dengar, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: a blank on an upgrade does not
  luck: [Dengar 2MD]
  p1: {play: [Dengar, Gun = upgrade die - - - - - - (on Dengar)]}
  steps:
    - p1: activate Dengar
  expect: {next: p2}

- name: elite, he asks for a resource
  setup: true
  luck: [2MD, 2MD]
  p1: {play: [Dengar (elite), Ally = character]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, yes]
  expect: {Dengar: not defeated, p1: {resources: 1}}

- name: unpaid, he is defeated
  setup: true
  luck: [2MD, 2MD]
  p1: {play: [Dengar (elite), Ally = character]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, no]
  expect: {Dengar: defeated, p1: {resources: 2}}

- name: a blank counts though he is defeated before his ability resolves
  luck: ["-"]
  p1: {play: [Dengar (damage 10), Ally = character, "Ward = upgrade; ongoing: host gains Guardian (on Dengar)"]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Dengar, ability Dengar Guardian, pick 2RD, pick Pawn2]
  expect: {Dengar: defeated, Pawn2: damage 1}

- name: two blanks deal only one damage
  luck: ["-", "-"]
  p1: {play: [Dengar (elite)]}
  steps:
    - p1: [activate Dengar, pick Pawn2]
  expect: {Pawn2: damage 1, next: p2}
